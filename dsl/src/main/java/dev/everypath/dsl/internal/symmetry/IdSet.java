package dev.everypath.dsl.internal.symmetry;

import java.util.List;

/**
 * Interchangeable ids. The ids of all sets are numbered in one sequence, and a renaming is an array over those numbers.
 *
 * @param name that of the enum or the array
 * @param constants those of the enum; none for the indices of an array
 */
record IdSet(String name, int first, int size, List<Enum<?>> constants) {
    boolean isEnum() {
        return !constants.isEmpty();
    }

    int end() {
        return first + size;
    }

    /** The id that a value with this {@linkplain Scalars number} is, or -1. */
    int idOf(long number) {
        long index = isEnum() ? number - 1 : number;
        return index >= 0 && index < size ? first + (int) index : -1;
    }

    String text(int id) {
        return isEnum() ? constants.get(id - first).name() : Integer.toString(id - first);
    }

    @Override
    public String toString() {
        return "the " + size + (isEnum() ? " constants of " + name : " indices of '" + name + "'");
    }
}
