package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An action of a Java model with its arguments. */
public record Call(String action, List<Argument> arguments) {
    /**
     * One argument. Two are equal if they read alike.
     *
     * @param name that of the parameter; empty for a lambda's
     * @param object the model's own value, which must not be changed
     */
    public record Argument(String name, String text, Object object) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Argument that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    /** As it would be written, such as {@code prepare(2)}; without arguments, just the name. */
    public String text() {
        if (arguments.isEmpty()) {
            return action;
        }
        StringJoiner call = new StringJoiner(", ", action + "(", ")");
        for (Argument argument : arguments) {
            call.add(argument.text());
        }
        return call.toString();
    }
}
