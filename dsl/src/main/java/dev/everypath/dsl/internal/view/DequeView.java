package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.shape.Standin;
import java.util.AbstractQueue;
import java.util.Deque;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Behaves as an {@code ArrayDeque}. */
final class DequeView extends AbstractQueue<@Nullable Object> implements Deque<@Nullable Object>, Standin {
    private final ListView list;

    DequeView(ListView list) {
        this.list = list;
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return list.iterator();
    }

    @Override
    public Iterator<@Nullable Object> descendingIterator() {
        ListIterator<@Nullable Object> walk = list.listIterator(size());
        return new Iterator<@Nullable Object>() {
            @Override
            public boolean hasNext() {
                return walk.hasPrevious();
            }

            @Override
            public @Nullable Object next() {
                return walk.previous();
            }

            @Override
            public void remove() {
                walk.remove();
            }
        };
    }

    @Override
    public boolean contains(@Nullable Object element) {
        return list.contains(element);
    }

    @Override
    public void clear() {
        list.clear();
    }

    @Override
    public boolean removeIf(Predicate<? super @Nullable Object> filter) {
        return list.removeIf(filter);
    }

    @Override
    public void addFirst(@Nullable Object element) {
        list.add(0, Objects.requireNonNull(element));
    }

    @Override
    public void addLast(@Nullable Object element) {
        list.add(size(), Objects.requireNonNull(element));
    }

    @Override
    public @Nullable Object peekFirst() {
        return isEmpty() ? null : list.get(0);
    }

    @Override
    public @Nullable Object peekLast() {
        return isEmpty() ? null : list.get(size() - 1);
    }

    @Override
    public @Nullable Object pollFirst() {
        return isEmpty() ? null : list.remove(0);
    }

    @Override
    public @Nullable Object pollLast() {
        return isEmpty() ? null : list.remove(size() - 1);
    }

    @Override
    public boolean removeFirstOccurrence(@Nullable Object element) {
        return removeAt(list.indexOf(element));
    }

    @Override
    public boolean removeLastOccurrence(@Nullable Object element) {
        return removeAt(list.lastIndexOf(element));
    }

    @Override
    public boolean offerFirst(@Nullable Object element) {
        addFirst(element);
        return true;
    }

    @Override
    public boolean offerLast(@Nullable Object element) {
        addLast(element);
        return true;
    }

    @Override
    public Object getFirst() {
        return present(peekFirst());
    }

    @Override
    public Object getLast() {
        return present(peekLast());
    }

    @Override
    public Object removeFirst() {
        return present(pollFirst());
    }

    @Override
    public Object removeLast() {
        return present(pollLast());
    }

    @Override
    public boolean offer(@Nullable Object element) {
        return offerLast(element);
    }

    @Override
    public @Nullable Object peek() {
        return peekFirst();
    }

    @Override
    public @Nullable Object poll() {
        return pollFirst();
    }

    @Override
    public void push(@Nullable Object element) {
        addFirst(element);
    }

    @Override
    public Object pop() {
        return removeFirst();
    }

    @Override
    public boolean remove(@Nullable Object element) {
        return removeFirstOccurrence(element);
    }

    private boolean removeAt(int index) {
        if (index >= 0) {
            list.removeRange(index, index + 1);
        }
        return index >= 0;
    }

    private static Object present(@Nullable Object element) {
        if (element == null) {
            throw new NoSuchElementException();
        }
        return element;
    }
}
