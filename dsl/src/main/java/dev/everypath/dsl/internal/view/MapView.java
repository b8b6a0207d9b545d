package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.shape.Standin;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Behaves as a {@code TreeMap} in the canonical order. Each key's code is followed by that of its value. */
final class MapView extends AbstractMap<@Nullable Object, @Nullable Object> implements Standin {
    private final Codes codes;
    private final Elements keys;
    private final Elements values;
    private final Entries entries = new Entries();

    MapView(Codes codes, Elements keys, Elements values) {
        this.codes = codes;
        this.keys = keys;
        this.values = values;
    }

    @Override
    public int size() {
        return codes.length() / 2;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return indexOf(key) >= 0;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return valueAt(indexOf(key));
    }

    @Override
    public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        int code = keys.encode(key);
        int index = codes.indexOf(code, 2);
        Object old = valueAt(index);
        if (index < 0) {
            keys.admit(key);
            index = codes.indexFor(code, 2, keys);
            codes.insert(index, code);
            codes.insert(index + 1, 0);
        }
        values.admit(value);
        codes.set(index + 1, values.encode(value));
        return old;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        int index = indexOf(key);
        Object old = valueAt(index);
        if (index >= 0) {
            codes.remove(index, index + 2);
        }
        return old;
    }

    @Override
    public void clear() {
        codes.remove(0, codes.length());
    }

    @Override
    public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return entries;
    }

    private int indexOf(@Nullable Object key) {
        return codes.indexOf(keys.find(key), 2);
    }

    private @Nullable Object valueAt(int indexOfKey) {
        return indexOfKey < 0 ? null : values.decode(codes.get(indexOfKey + 1));
    }

    private final class Entries extends AbstractSet<Map.Entry<@Nullable Object, @Nullable Object>> {
        @Override
        public int size() {
            return codes.length() / 2;
        }

        @Override
        public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
            return new SortedWalk<>(codes, 2, index -> new LiveEntry(codes.get(index), valueAt(index)));
        }
    }

    /** Reads and writes the map for as long as its key is there. */
    private final class LiveEntry implements Map.Entry<@Nullable Object, @Nullable Object> {
        private final int key;
        private @Nullable Object lastValue;

        LiveEntry(int key, @Nullable Object value) {
            this.key = key;
            this.lastValue = value;
        }

        @Override
        public @Nullable Object getKey() {
            return keys.decode(key);
        }

        @Override
        public @Nullable Object getValue() {
            int index = codes.indexOf(key, 2);
            return index < 0 ? lastValue : valueAt(index);
        }

        @Override
        public @Nullable Object setValue(@Nullable Object value) {
            Object old = getValue();
            lastValue = value;
            if (codes.indexOf(key, 2) >= 0) {
                put(getKey(), value);
            }
            return old;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Map.Entry<?, ?> that
                    && Objects.equals(getKey(), that.getKey())
                    && Objects.equals(getValue(), that.getValue());
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
        }

        @Override
        public String toString() {
            return getKey() + "=" + getValue();
        }
    }
}
