package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.internal.structure.Domain;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.Immutables;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Every tuple of arguments for a method, the last parameter changing fastest. Tuples are made as they are asked for. */
final class Combinations implements Iterator<List<Object>> {
    private final List<Domain> domains;
    private final BiFunction<Domain, List<Object>, @Nullable Object> sources;
    private final Deque<Iterator<?>> open = new ArrayDeque<>();
    private final List<Object> chosen = new ArrayList<>();
    private boolean complete;

    /**
     * Starts before the first tuple.
     *
     * @param sources gives the array or collection for a {@code @From}, given the earlier arguments
     */
    Combinations(List<Domain> domains, BiFunction<Domain, List<Object>, @Nullable Object> sources) {
        this.domains = domains;
        this.sources = sources;
        complete = domains.isEmpty();
        if (!complete) {
            open.push(values(domains.get(0)).iterator());
        }
    }

    @Override
    public boolean hasNext() {
        while (!complete && !open.isEmpty()) {
            chosen.subList(open.size() - 1, chosen.size()).clear();
            if (!open.element().hasNext()) {
                open.pop();
                continue;
            }
            chosen.add(open.element().next());
            complete = chosen.size() == domains.size();
            if (!complete) {
                open.push(values(domains.get(chosen.size())).iterator());
            }
        }
        return complete;
    }

    @Override
    public List<Object> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        complete = false;
        return List.copyOf(chosen);
    }

    private Iterable<?> values(Domain domain) {
        if (domain instanceof Domain.Fixed fixed) {
            return listOf((int) fixed.numbers().size(), position -> valueAt(fixed, position));
        } else if (domain instanceof Domain.Contents contents) {
            int count = (int) Math.pow(contents.cells().numbers().size(), contents.length());
            return listOf(count, position -> contentsAt(contents, position));
        }
        Class<?> type = domain instanceof Domain.OfField field ? field.type() : ((Domain.OfMethod) domain).type();
        return distinct(Objects.requireNonNull(sources.apply(domain, chosen)), type);
    }

    private static Object valueAt(Domain.Fixed domain, int position) {
        return Objects.requireNonNull(
                Scalars.value(domain.type(), domain.numbers().min() + position));
    }

    private static Object contentsAt(Domain.Contents domain, int position) {
        int radix = (int) domain.cells().numbers().size();
        Object array = Array.newInstance(domain.cells().type(), domain.length());
        int rest = position;
        for (int i = domain.length() - 1; i >= 0; i--) {
            Array.set(array, i, valueAt(domain.cells(), rest % radix));
            rest /= radix;
        }
        return array;
    }

    private static Set<Object> distinct(Object source, Class<?> type) {
        Iterable<?> elements = source instanceof Iterable<?> iterable
                ? iterable
                : listOf(Array.getLength(source), index -> Array.get(source, index));
        Set<Object> matching = new LinkedHashSet<>();
        for (Object element : elements) {
            if (element != null && (type.isPrimitive() || type.isInstance(element))) {
                matching.add(Objects.requireNonNull(Immutables.canonical(element)));
            }
        }
        return matching;
    }

    private static List<Object> listOf(int size, IntFunction<Object> element) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return element.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
