package dev.everypath.dsl.internal.value;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The collections inside a canonical value. They cannot change, and are iterated in the canonical order. */
sealed interface Fixed {
    /** A list. */
    final class OfList extends AbstractList<@Nullable Object> implements Fixed, RandomAccess {
        private final @Nullable Object[] elements;

        OfList(@Nullable Object[] elements) {
            this.elements = elements;
        }

        @Override
        public @Nullable Object get(int index) {
            return elements[index];
        }

        @Override
        public int size() {
            return elements.length;
        }
    }

    /** A set. */
    final class OfSet<E extends @Nullable Object> extends AbstractSet<E> implements Fixed {
        private final List<E> elements;

        OfSet(List<E> elements) {
            this.elements = Collections.unmodifiableList(elements);
        }

        @Override
        public Iterator<E> iterator() {
            return elements.iterator();
        }

        @Override
        public boolean contains(@Nullable Object element) {
            return elements.contains(element);
        }

        @Override
        public int size() {
            return elements.size();
        }
    }

    /** A map. */
    final class OfMap extends AbstractMap<@Nullable Object, @Nullable Object> implements Fixed {
        private final Set<Map.Entry<@Nullable Object, @Nullable Object>> entries;

        OfMap(@Nullable Object[] pairs) {
            List<Map.Entry<@Nullable Object, @Nullable Object>> list = new ArrayList<>(pairs.length / 2);
            for (int i = 0; i < pairs.length; i += 2) {
                list.add(new SimpleImmutableEntry<@Nullable Object, @Nullable Object>(pairs[i], pairs[i + 1]));
            }
            entries = new OfSet<>(list);
        }

        @Override
        public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
            return entries;
        }
    }
}
