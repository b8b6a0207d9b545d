package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/** What went wrong in a move. */
public record Fault(Kind kind, String message, @Nullable Origin origin) {
    /** What a fault means for the check. */
    public enum Kind {
        /** Violates the {@code assert} property; the search goes on. */
        ASSERTION,
        /** Makes the model invalid, and ends the search. */
        MODEL_ERROR
    }

    /** The message, followed by the place if that is known. */
    public String describe() {
        return origin == null ? message : message + " (" + origin.fileAndLine() + ")";
    }
}
