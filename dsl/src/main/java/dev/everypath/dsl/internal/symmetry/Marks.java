package dev.everypath.dsl.internal.symmetry;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a field's type has the indices of a symmetric array.
 *
 * @param set for an integer, the ids that it holds; for an array, those that index it
 * @param parts the same for an array's cells, or for each type argument
 * @param members the same for those fields of a library class, by name, which a user cannot annotate
 */
record Marks(@Nullable IdSet set, List<Marks> parts, Map<String, Marks> members) {
    static final Marks NONE = new Marks(null, List.of());

    Marks(@Nullable IdSet set, List<Marks> parts) {
        this(set, parts, Map.of());
    }

    static Marks ofElements(Marks elements) {
        return new Marks(null, List.of(elements));
    }

    static Marks ofMembers(Map<String, Marks> members) {
        return new Marks(null, List.of(), members);
    }

    Marks part(int position) {
        return position < parts.size() ? parts.get(position) : NONE;
    }

    boolean any() {
        return set != null
                || parts.stream().anyMatch(Marks::any)
                || members.values().stream().anyMatch(Marks::any);
    }
}
