package dev.everypath.dsl.internal.symmetry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a field's type has the indices of a symmetric array.
 *
 * @param set for an integer, the ids that it holds; for an array, those that index it
 * @param parts the same for an array's cells, or for each type argument
 */
record Marks(@Nullable IdSet set, List<Marks> parts) {
    static final Marks NONE = new Marks(null, List.of());

    Marks part(int position) {
        return position < parts.size() ? parts.get(position) : NONE;
    }

    boolean any() {
        return set != null || parts.stream().anyMatch(Marks::any);
    }
}
