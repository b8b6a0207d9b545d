package dev.everypath.dsl.internal.view;

import java.util.AbstractCollection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The storage of a multiset: a list that is kept in the canonical order. */
final class BagView extends AbstractCollection<@Nullable Object> {
    private final Codes codes;
    private final Elements elements;
    private final ListView list;

    BagView(Codes codes, Elements elements) {
        this.codes = codes;
        this.elements = elements;
        this.list = new ListView(codes, elements);
    }

    @Override
    public int size() {
        return codes.length();
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return list.contains(element);
    }

    @Override
    public boolean add(@Nullable Object element) {
        list.add(codes.indexFor(elements.encode(element), 1, elements), element);
        return true;
    }

    @Override
    public boolean remove(@Nullable Object element) {
        int index = list.indexOf(element);
        if (index >= 0) {
            list.removeRange(index, index + 1);
        }
        return index >= 0;
    }

    @Override
    public void clear() {
        list.clear();
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return list.iterator();
    }
}
