package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/** What went wrong in a move. */
public record Fault(Kind kind, String message, @Nullable Origin origin) {
    /** What a fault means for the check. */
    public enum Kind {
        /** Violates the {@code assert} property; the search goes on. */
        ASSERTION(1),
        /** Violates the {@code trace} property, a rule on the order of channel operations; the search goes on. */
        TRACE(2),
        /** Makes the model invalid, and ends the search. */
        MODEL_ERROR(4);

        private final int bit;

        Kind(int bit) {
            this.bit = bit;
        }

        /** This kind's bit in a set of kinds. */
        public int bit() {
            return bit;
        }
    }

    /** The message, followed by the place if that is known. */
    public String describe() {
        return origin == null ? message : message + " (" + origin.fileAndLine() + ")";
    }
}
