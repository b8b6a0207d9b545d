package dev.everypath.engine.internal.space;

/**
 * A variable's value.
 *
 * @param text how people read it
 * @param data how JSON carries it: a {@code Long}, a {@code Boolean} or a {@code String}
 */
public record Value(String text, Object data) {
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
