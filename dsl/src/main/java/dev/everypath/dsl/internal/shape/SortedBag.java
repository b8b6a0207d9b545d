package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.CanonicalOrder;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The storage of a multiset on the plain path: its elements in the canonical order. */
final class SortedBag extends AbstractCollection<@Nullable Object> {
    private final List<@Nullable Object> elements = new ArrayList<>();

    @Override
    public boolean add(@Nullable Object element) {
        int found = Collections.binarySearch(elements, element, CanonicalOrder.INSTANCE);
        elements.add(found < 0 ? -found - 1 : found, element);
        return true;
    }

    @Override
    public void clear() {
        elements.clear();
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return elements.iterator();
    }

    @Override
    public int size() {
        return elements.size();
    }
}
