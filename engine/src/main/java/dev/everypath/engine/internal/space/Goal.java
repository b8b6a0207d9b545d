package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * A property to decide.
 *
 * @param text the condition as the user wrote it, or empty
 * @param atom what an invariant, a reachability property or a maximum evaluates
 * @param skipReason why the property cannot be checked; it is then reported as not executed
 * @param temporal what an LTL or CTL goal says
 */
public record Goal(
        String id,
        Kind kind,
        String text,
        @Nullable Atom atom,
        @Nullable String skipReason,
        @Nullable Temporal temporal) {
    public Goal(String id, Kind kind, String text, @Nullable Atom atom, @Nullable String skipReason) {
        this(id, kind, text, atom, skipReason, null);
    }

    /** Reports spell a kind in lower case. */
    public enum Kind {
        DEADLOCK,
        ASSERT,
        TRACE,
        INVARIANT,
        REACH,
        /** The largest value that the atom takes in any reachable state. */
        MAXIMUM,
        LTL,
        CTL
    }

    /** The same question under another id and text. */
    public Goal renamed(String otherId, String otherText) {
        return new Goal(otherId, kind, otherText, atom, skipReason, temporal);
    }

    public static Goal deadlock() {
        return new Goal("deadlock", Kind.DEADLOCK, "", null, null);
    }

    public static Goal assertions() {
        return new Goal("assert", Kind.ASSERT, "", null, null);
    }

    public static Goal invariant(String id, String text, Atom condition) {
        return new Goal(id, Kind.INVARIANT, text, condition, null);
    }

    public static Goal reach(String id, String text, Atom condition) {
        return new Goal(id, Kind.REACH, text, condition, null);
    }

    public static Goal maximum(String id, String text, Atom quantity) {
        return new Goal(id, Kind.MAXIMUM, text, quantity, null);
    }

    public static Goal temporal(String id, Kind kind, String text, Temporal temporal) {
        return new Goal(id, kind, text, null, null, temporal);
    }

    public static Goal skipped(String id, Kind kind, String text, String reason) {
        return new Goal(id, kind, text, null, reason);
    }
}
