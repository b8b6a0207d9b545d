package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.shape.Standin;
import java.util.AbstractSet;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Behaves as a {@code TreeSet} in the canonical order. */
public final class SetView extends AbstractSet<@Nullable Object> implements Standin {
    private final Codes codes;
    private final Elements elements;

    SetView(Codes codes, Elements elements) {
        this.codes = codes;
        this.elements = elements;
    }

    /** The element at this position in the order. */
    public @Nullable Object get(int index) {
        return elements.decode(codes.get(index));
    }

    @Override
    public int size() {
        return codes.length();
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return codes.length() > 0 && codes.contains(elements.find(element));
    }

    @Override
    public boolean add(@Nullable Object element) {
        int code = elements.encode(element);
        if (codes.contains(code)) {
            return false;
        }
        elements.admit(element);
        codes.insert(codes.indexFor(code, 1, elements), code);
        return true;
    }

    @Override
    public boolean remove(@Nullable Object element) {
        int index = codes.indexOf(elements.find(element), 1);
        if (index >= 0) {
            codes.remove(index, index + 1);
        }
        return index >= 0;
    }

    @Override
    public void clear() {
        codes.remove(0, codes.length());
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return new SortedWalk<@Nullable Object>(codes, 1, this::get);
    }
}
