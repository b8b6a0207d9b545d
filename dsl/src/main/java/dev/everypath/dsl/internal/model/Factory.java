package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.plain.Thrown;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * The user's way to construct a model.
 *
 * @param name what to call it at the start of a sentence
 */
record Factory(String name, Callable<?> code) {

    /** A constructed model, or a {@link Rejection}. */
    Object build() {
        Object built;
        try {
            built = code.call();
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            throw failed(Objects.requireNonNullElse(wrapper.getCause(), wrapper));
        } catch (Exception | AssertionError | LinkageError thrown) {
            throw failed(thrown);
        }
        if (built == null) {
            throw new Rejection("usage", null, name + " returned null");
        }
        return built;
    }

    private Rejection failed(Throwable thrown) {
        Optional<String> place = Thrown.origin(thrown).map(Origin::fileAndLine);
        Rejection rejection = new Rejection(
                "semantic",
                place.orElse(null),
                name + " threw " + Thrown.describe(thrown)
                        + place.map(line -> " (" + line + ")").orElse(""));
        rejection.initCause(thrown);
        return rejection;
    }
}
