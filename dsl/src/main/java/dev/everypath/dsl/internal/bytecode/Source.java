package dev.everypath.dsl.internal.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a value may be, or may have been computed from.
 *
 * @param name the field, for the kinds that have one; a static is written {@code owner.name}
 * @param indices for an array or an object of the state, the {@linkplain Written selectors} that lead to it from its field
 */
record Source(Kind kind, String name, List<Integer> indices) {
    static final Source MODEL = of(Kind.MODEL, "");
    static final Source REPORTING = of(Kind.REPORTING, "");
    static final Source CONSTANT = of(Kind.CONSTANT, "");
    static final Source FRESH = of(Kind.FRESH, "");
    static final Source UNKNOWN = of(Kind.UNKNOWN, "");

    enum Kind {
        /** The model object. */
        MODEL,
        /** An array of the state. */
        ARRAY,
        /** A mutable object at any depth in a field of the state, or in the cell that the indices lead to. */
        OBJECT,
        /** A value of the state, or a view, which marks its slot itself when it is written to. */
        REPORTING,
        /** An object that a constant field holds, however deep. */
        CONSTANT,
        /** An object that a static field holds, however deep. */
        STATIC,
        /** Nothing that can be written to, but computed from a static field. */
        DERIVED,
        /** An object made during this call. */
        FRESH,
        /** Any object but the state, unless the state has escaped. */
        UNKNOWN
    }

    static Source of(Kind kind, String name) {
        return new Source(kind, name, List.of());
    }

    boolean isState() {
        return kind == Kind.MODEL || kind == Kind.ARRAY || kind == Kind.OBJECT;
    }

    boolean isFromStatic() {
        return kind == Kind.STATIC || kind == Kind.DERIVED;
    }

    Source at(int selector) {
        List<Integer> longer = new ArrayList<>(indices);
        longer.add(selector);
        return new Source(kind, name, longer);
    }

    // Written out, as linking a record's own methods adds tens of milliseconds to a short check.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source that
                && kind == that.kind
                && name.equals(that.name)
                && indices.equals(that.indices);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, name, indices);
    }
}
