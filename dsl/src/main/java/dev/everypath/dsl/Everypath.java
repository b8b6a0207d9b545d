package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The way to check a model from code.
 *
 * <pre>{@code
 * Result result = Everypath.model(() -> new TwoPhaseCommit(5)).check();
 * }</pre>
 *
 * <p>Checks share nothing, so any number may run side by side.
 *
 * @since 0.1
 */
@CheckReturnValue
public final class Everypath {
    private Everypath() {}

    /**
     * Starts a check of a class annotated with {@code @Model}.
     *
     * @param factory makes a new instance in the same state each time; it is called more than once
     */
    public static Check model(Supplier<?> factory) {
        Objects.requireNonNull(factory, "factory");
        return new Check(() -> JavaModels.of(factory));
    }

    /** Starts a check of a Kripke structure. It has no properties of its own, so add at least one. */
    public static Check model(KripkeStructure structure) {
        Objects.requireNonNull(structure, "structure");
        return new Check(structure::model);
    }

    /**
     * Starts a check of a model in a file. The extension selects the format, or else the content does.
     *
     * @throws dev.everypath.engine.InputException if the file cannot be read, or is not a valid model
     */
    public static Check load(Path file) {
        Checkable model = Format.load(Source.read(file, Format.maxBytes(file.toString())));
        return new Check(() -> model);
    }
}
