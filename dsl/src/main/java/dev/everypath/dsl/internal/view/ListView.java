package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.shape.Standin;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Behaves as an {@code ArrayList}. */
final class ListView extends AbstractList<@Nullable Object> implements RandomAccess, Standin {
    private final Codes codes;
    private final Elements elements;

    ListView(Codes codes, Elements elements) {
        this.codes = codes;
        this.elements = elements;
    }

    @Override
    public int size() {
        return codes.length();
    }

    @Override
    public @Nullable Object get(int index) {
        return elements.decode(codes.get(index));
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object element) {
        Object old = get(index);
        elements.admit(element);
        codes.set(index, elements.encode(element));
        return old;
    }

    @Override
    public void add(int index, @Nullable Object element) {
        elements.admit(element);
        codes.insert(index, elements.encode(element));
        modCount++;
    }

    /** The inherited ones fail if the argument is this list, or a part of it. */
    @Override
    public boolean addAll(Collection<?> added) {
        return addAll(size(), added);
    }

    @Override
    public boolean addAll(int index, Collection<?> added) {
        return super.addAll(index, Arrays.asList(added.toArray()));
    }

    @Override
    public @Nullable Object remove(int index) {
        Object old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    /** As an {@code ArrayList} does, this tests every element before it removes any. */
    @Override
    public boolean removeIf(Predicate<? super @Nullable Object> filter) {
        BitSet removed = new BitSet();
        int index = 0;
        for (Object element : this) {
            removed.set(index++, filter.test(element));
        }
        for (int i = removed.length() - 1; i >= 0; i = removed.previousSetBit(i - 1)) {
            removeRange(i, i + 1);
        }
        return !removed.isEmpty();
    }

    @Override
    protected void removeRange(int from, int to) {
        codes.remove(from, to);
        modCount++;
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return codes.contains(elements.find(element));
    }

    @Override
    public int indexOf(@Nullable Object element) {
        return codes.indexOf(elements.find(element), 1);
    }

    @Override
    public @Nullable Object[] toArray() {
        @Nullable Object[] array = new Object[size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = get(i);
        }
        return array;
    }
}
