package dev.everypath.dsl.internal.view;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Iterates over a set or a map as a {@code TreeMap} does: it decides at each step whether there will be another. */
final class SortedWalk<T extends @Nullable Object> implements Iterator<T> {
    private final Codes codes;
    private final int stride;
    private final IntFunction<T> elementAt;
    private int next;
    private int version;
    private boolean hasNext;
    private boolean canRemove;

    SortedWalk(Codes codes, int stride, IntFunction<T> elementAt) {
        this.elementAt = elementAt;
        this.codes = codes;
        this.stride = stride;
        this.version = codes.version();
        this.hasNext = codes.length() > 0;
    }

    @Override
    public boolean hasNext() {
        return hasNext;
    }

    @Override
    public T next() {
        if (!hasNext) {
            throw new NoSuchElementException();
        }
        requireUnchanged();
        next += stride;
        hasNext = next < codes.length();
        canRemove = true;
        return elementAt.apply(next - stride);
    }

    @Override
    public void remove() {
        if (!canRemove) {
            throw new IllegalStateException();
        }
        requireUnchanged();
        codes.remove(next - stride, next);
        next -= stride;
        version = codes.version();
        canRemove = false;
    }

    private void requireUnchanged() {
        if (version != codes.version()) {
            throw new ConcurrentModificationException();
        }
    }
}
