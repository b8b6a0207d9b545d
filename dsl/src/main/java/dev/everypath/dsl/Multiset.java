package dev.everypath.dsl;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A collection that has no order and may hold an element several times, such as the messages in flight.
 * {@link #remove} takes away one copy. Two multisets are equal if they hold each element equally often.
 * In the state of a model it is iterated in sorted order, as a set is.
 *
 * @param <E> an immutable type, such as a record
 * @since 0.1
 */
public final class Multiset<E> extends AbstractCollection<E> {
    /** A check puts storage of its own here. */
    private final Collection<E> elements = new ArrayList<>();

    /** Makes an empty one. */
    public Multiset() {}

    /** Makes one that holds each of these elements as often as it occurs. */
    public Multiset(Collection<? extends E> elements) {
        this.elements.addAll(elements);
    }

    /** How many copies of the element there are. */
    public int count(@Nullable Object element) {
        return Collections.frequency(elements, element);
    }

    @Override
    public boolean add(E element) {
        return elements.add(element);
    }

    @Override
    public boolean addAll(Collection<? extends E> added) {
        return super.addAll(new ArrayList<>(added));
    }

    @Override
    public boolean remove(@Nullable Object element) {
        return elements.remove(element);
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return elements.contains(element);
    }

    @Override
    public void clear() {
        elements.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return elements.iterator();
    }

    @Override
    public int size() {
        return elements.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Multiset<?> that) || size() != that.size()) {
            return false;
        }
        for (E element : elements) {
            if (count(element) != that.count(element)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int sum = 0;
        for (E element : elements) {
            sum += Objects.hashCode(element);
        }
        return sum;
    }
}
