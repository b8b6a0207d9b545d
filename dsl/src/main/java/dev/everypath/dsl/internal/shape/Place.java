package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.ValueText;
import org.jspecify.annotations.Nullable;

/**
 * The way from a field to something inside it, such as {@code nodes[0].log}. It is spelt out only when it is asked for.
 *
 * @param step a field's name, an index or a key
 */
public record Place(
        @Nullable Place parent, boolean isMember, @Nullable Object step) {
    public static Place of(String field) {
        return new Place(null, true, field);
    }

    public Place member(String field) {
        return new Place(this, true, field);
    }

    public Place at(@Nullable Object key) {
        return new Place(this, false, key);
    }

    @Override
    public String toString() {
        if (parent == null) {
            return String.valueOf(step);
        }
        return isMember ? parent + "." + step : parent + "[" + ValueText.of(step) + "]";
    }
}
