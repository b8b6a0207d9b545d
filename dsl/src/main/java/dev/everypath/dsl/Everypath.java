package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Path;
import java.util.Objects;
import java.util.StringJoiner;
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
     * @param factory makes a new instance in the same state each time. It is not called before the check runs, and then
     *     several times and on any thread.
     */
    public static Check model(Supplier<?> factory) {
        Objects.requireNonNull(factory, "factory");
        return new Check(() -> JavaModels.of(factory));
    }

    /** Starts a check of a Kripke structure. It has no properties of its own, so add at least one. */
    public static Check model(KripkeStructure structure) {
        Objects.requireNonNull(structure, "structure");
        return Check.of(structure.model());
    }

    /** Starts a check of a transition system. */
    public static Check model(TransitionSystem<?> system) {
        return Check.of(Objects.requireNonNull(system, "system").model());
    }

    /** Starts a check of a system of processes. */
    public static Check model(ProcessSystem system) {
        return Check.of(Objects.requireNonNull(system, "system").model());
    }

    /** Starts a check of a Petri net. */
    public static Check model(PetriNet net) {
        return Check.of(Objects.requireNonNull(net, "net").model());
    }

    /**
     * Starts a check of a model in a file. The extension selects the format, or else the content does.
     *
     * @throws dev.everypath.engine.InputException if the file cannot be read, or is not a valid model
     */
    public static Check load(Path file) {
        Checkable model = Format.load(Source.read(file, Format.maxBytes(file.toString())));
        return Check.of(model);
    }

    /**
     * A result for people to read: each violation with its run, then every verdict and how the search went. The wording
     * may change, so a program should read the {@link Result} itself.
     *
     * @param result one that a check has returned
     */
    public static String explain(Result result) {
        Report report = (Report) Objects.requireNonNull(result, "result");
        Explanation explanation = new Explanation(Audience.TEST);
        StringJoiner text = new StringJoiner("\n\n");
        for (Verdict verdict : report.properties()) {
            if (verdict.status() == Status.VIOLATED) {
                text.add(explanation.violation(verdict));
            }
        }
        explanation.modelError(report).ifPresent(text::add);
        return text.add(explanation.summary(report)).toString();
    }
}
