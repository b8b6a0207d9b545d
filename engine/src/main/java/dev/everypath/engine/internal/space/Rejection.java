package dev.everypath.engine.internal.space;

import dev.everypath.engine.InputException;
import org.jspecify.annotations.Nullable;

/** Refused input, with the parts that a JSON error document gives separately. */
public final class Rejection extends InputException {
    /**
     * The parts of a message about a condition, for telling it again of a text that contains the condition.
     *
     * @param at an offset into the condition, in code points from 0
     */
    public record Detail(int at, String cause) {}

    private final String kind;
    private final @Nullable String path;
    private final transient @Nullable Detail detail;

    /**
     * Describes one refusal.
     *
     * @param kind the class of fault, such as {@code syntax}, {@code semantic}, {@code schema} or {@code usage}
     * @param path where it is: {@code file:line:column}, or a path into a JSON document
     * @param message the whole text for people, the place included
     */
    public Rejection(String kind, @Nullable String path, String message) {
        this(kind, path, message, null);
    }

    public Rejection(String kind, @Nullable String path, String message, @Nullable Detail detail) {
        super(message);
        this.detail = detail;
        this.kind = kind;
        this.path = path;
    }

    public @Nullable Detail detail() {
        return detail;
    }

    public String kind() {
        return kind;
    }

    public @Nullable String path() {
        return path;
    }
}
