package dev.everypath.engine.internal.space;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable's value.
 *
 * @param text how people read it
 * @param data how JSON carries it: a {@code Long}, a {@code Boolean}, a {@code String} or {@link Messages}
 * @param members those of a collection in a Java model; of one that is listed by its parts, its size has just the kind
 */
public record Value(String text, Object data, @Nullable Collected members) {
    public Value(String text, Object data) {
        this(text, data, null);
    }

    /** The contents of a channel, oldest first. */
    public record Messages(List<List<Long>> messages) {}

    public static Value of(long number) {
        return new Value(Long.toString(number), number);
    }

    public static Value of(boolean truth) {
        return new Value(Boolean.toString(truth), truth);
    }

    public static Value of(String text) {
        return new Value(text, text);
    }
}
