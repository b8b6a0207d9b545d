package dev.everypath.engine.internal.space;

import dev.everypath.engine.InputException;
import org.jspecify.annotations.Nullable;

/** Refused input, with the parts that a JSON error document gives separately. */
public final class Rejection extends InputException {
    private final String kind;
    private final @Nullable String path;

    /**
     * Describes one refusal.
     *
     * @param kind the class of fault, such as {@code syntax}, {@code semantic}, {@code schema} or {@code usage}
     * @param path where it is: {@code file:line:column}, or a path into a JSON document
     * @param message the whole text for people, the place included
     */
    public Rejection(String kind, @Nullable String path, String message) {
        super(message);
        this.kind = kind;
        this.path = path;
    }

    public String kind() {
        return kind;
    }

    public @Nullable String path() {
        return path;
    }
}
