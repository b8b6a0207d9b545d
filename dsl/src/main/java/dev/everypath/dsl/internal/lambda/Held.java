package dev.everypath.dsl.internal.lambda;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value, with the fingerprint that it had when it arrived. Two are one state if both agree.
 *
 * @param isFixed whether its types rule out any change, however deep
 */
record Held(Object value, long fingerprint, boolean isFixed) {

    boolean hasChanged() {
        try {
            return !isFixed && Fingerprint.take(value).fingerprint != fingerprint;
        } catch (Fingerprint.NoValue nowUnfit) {
            return true;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Held that && fingerprint == that.fingerprint && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }
}
