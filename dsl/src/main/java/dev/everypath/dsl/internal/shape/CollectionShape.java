package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.Multiset;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.value.CanonicalOrder;
import dev.everypath.dsl.internal.value.Immutables;
import dev.everypath.dsl.internal.value.JavaType;
import dev.everypath.dsl.internal.value.ValueTypes;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A collection, whose parts are its elements, or a map, whose parts are each key and then its value. */
public final class CollectionShape extends Composite {
    private static final Field MULTISET_STORAGE = multisetStorage();

    private final CollectionKind kind;
    private final int maxSize;

    CollectionShape(JavaType type, CollectionKind kind, List<Shape> parts, int maxSize) {
        super(type, parts);
        this.kind = kind;
        this.maxSize = maxSize;
    }

    /** A multiset that keeps its elements in this collection. */
    public static Object multisetIn(Collection<@Nullable Object> storage) {
        Multiset<Object> multiset = new Multiset<>();
        Instances.set(MULTISET_STORAGE, multiset, storage);
        return multiset;
    }

    public CollectionKind kind() {
        return kind;
    }

    /** What its {@code @MaxSize} says. */
    public OptionalInt maxSize() {
        return maxSize == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(maxSize);
    }

    @Override
    public boolean reportsChanges() {
        return kind != CollectionKind.ENUM_SET
                && kind != CollectionKind.ENUM_MAP
                && parts().stream().allMatch(ValueShape.class::isInstance);
    }

    @Override
    public boolean isOverfull(int length) {
        return length / parts().size() > maxSize;
    }

    @Override
    public @Nullable Object[] read(Object live, @Nullable Object[] spare) {
        if (kind.isMap()) {
            return CanonicalOrder.sorted((Map<?, ?>) live);
        }
        Collection<?> elements = (Collection<?>) live;
        return kind.isSequence() || live instanceof EnumSet<?>
                ? elements.toArray(new Object[0])
                : CanonicalOrder.sorted(elements);
    }

    @Override
    @SuppressWarnings({"rawtypes", "unchecked"}) // the enum is known only by its class
    public Object create(int length, Object model) {
        Class key = type().argument(0).raw();
        return switch (kind) {
            case LIST -> new ArrayList<>();
            case DEQUE, QUEUE -> new ArrayDeque<>();
            case SET -> new TreeSet<>(CanonicalOrder.INSTANCE);
            case MULTISET -> multisetIn(new SortedBag());
            case MAP -> new TreeMap<>(CanonicalOrder.INSTANCE);
            case ENUM_SET -> EnumSet.noneOf(key);
            case ENUM_MAP -> new EnumMap<>(key);
        };
    }

    @Override
    @SuppressWarnings("unchecked") // the parts came from a collection of the same type
    public void fill(Object live, @Nullable Object[] wanted, @Nullable Object @Nullable [] present) {
        if (present != null && areIdentical(wanted, present)) {
            return;
        } else if (kind.isMap()) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) live;
            map.clear();
            for (int i = 0; i < wanted.length; i += 2) {
                map.put(wanted[i], wanted[i + 1]);
            }
        } else {
            Collection<@Nullable Object> elements = (Collection<@Nullable Object>) live;
            elements.clear();
            elements.addAll(kind == CollectionKind.SET ? new Presorted(wanted) : Arrays.asList(wanted));
        }
    }

    @Override
    @Nullable
    String flaw(Object live) {
        if (kind.isSequence()
                && kind != CollectionKind.LIST
                && ((Collection<?>) live).stream().anyMatch(Objects::isNull)) {
            return "holds null, which a queue may not";
        } else if (live instanceof Standin
                || live instanceof EnumSet<?>
                || kind.implementations().contains(live.getClass())
                || Immutables.isImmutableCollection(live)
                || isInCanonicalOrder(live)) {
            return null;
        }
        String advised = kind.implementations().get(0).getSimpleName();
        if (live.getClass()
                .getName()
                .matches("java\\.util\\..*\\$(KeySet|Values|SubList|ArrayList|Unmodifiable\\w+)")) {
            return "is a view of another collection; copy it into a new " + advised;
        }
        String lost = live instanceof LinkedHashSet<?> || live instanceof LinkedHashMap<?, ?>
                ? "whose order of insertion would be lost; use a " + advised + ", or a List if the order matters"
                : "which may have an order or a limit of its own; use a new " + advised;
        return "is a " + live.getClass().getName() + ", " + lost;
    }

    @Override
    Place placeOf(int index, @Nullable Object[] found, Place whole) {
        if (kind.isMap()) {
            return index % 2 == 0 ? whole : whole.at(found[index - 1]);
        }
        return kind.isSequence() ? whole.at(index) : whole;
    }

    @Override
    String text(List<String> texts) {
        String members = String.join(", ", members(texts));
        return kind.isSequence() ? "[" + members + "]" : "{" + members + "}";
    }

    /** The text of each element or entry, given that of each part. */
    private List<String> members(List<String> texts) {
        return kind.isMap()
                ? IntStream.range(0, texts.size() / 2)
                        .mapToObj(i -> texts.get(2 * i) + "=" + texts.get(2 * i + 1))
                        .toList()
                : texts;
    }

    private boolean isInCanonicalOrder(Object live) {
        if (live.getClass() != TreeSet.class && live.getClass() != TreeMap.class) {
            return false;
        }
        Comparator<?> order = live instanceof TreeSet<?> set ? set.comparator() : ((TreeMap<?, ?>) live).comparator();
        return order == null ? ValueTypes.isSimple(type().argument(0).raw()) : order instanceof CanonicalOrder;
    }

    private static boolean areIdentical(@Nullable Object[] first, @Nullable Object[] second) {
        boolean identical = first.length == second.length;
        for (int i = 0; identical && i < first.length; i++) {
            identical = first[i] == second[i];
        }
        return identical;
    }

    /** A {@code TreeSet} takes the elements of a sorted set in linear time, and without comparing them. */
    private static final class Presorted extends TreeSet<@Nullable Object> {
        private static final long serialVersionUID = 1;
        private final transient List<@Nullable Object> elements;

        Presorted(@Nullable Object[] elements) {
            super(CanonicalOrder.INSTANCE);
            this.elements = Arrays.asList(elements);
        }

        @Override
        public int size() {
            return elements.size();
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            return elements.iterator();
        }
    }

    private static Field multisetStorage() {
        try {
            Field field = Multiset.class.getDeclaredField("elements");
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }
}
