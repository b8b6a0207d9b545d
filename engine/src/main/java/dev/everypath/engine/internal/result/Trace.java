package dev.everypath.engine.internal.result;

import dev.everypath.engine.Run;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A run that the plain path has replayed.
 *
 * @param start how the initial state was chosen, where the model has more to say than "it is the one"
 * @param first null if the model failed before it had an initial state
 * @param fault what went wrong in the last step, or in the state after it
 * @param loop how the run goes on for ever, if it does
 */
public record Trace(
        @Nullable StepLabel start,
        @Nullable PlainState first,
        List<TraceStep> steps,
        @Nullable Fault fault,
        boolean isShortest,
        @Nullable Loop loop,
        List<Remark> remarks)
        implements Run {

    /**
     * The steps from {@code start} on lead back to where they began.
     *
     * @param isDeadEnd whether the model has no step there, so that the loop is one pause
     * @param hasActors whether anyone that could be owed fairness moves in it
     * @param starved those that could move during the loop, and never do
     */
    public record Loop(int start, boolean isDeadEnd, boolean hasActors, List<Starved> starved) {}

    /** An actor, and the least fairness to it that would rule the loop out. */
    public record Starved(String name, Strength remedy) {}

    /** Something to know about the state after so many steps. */
    public record Remark(int steps, String text) {}

    public Trace(
            @Nullable StepLabel start,
            @Nullable PlainState first,
            List<TraceStep> steps,
            @Nullable Fault fault,
            boolean isShortest) {
        this(start, first, steps, fault, isShortest, null, List.of());
    }

    /** The same run, for a search that did not see the whole model. */
    public Trace notKnownShortest() {
        return new Trace(start, first, steps, fault, false, loop, remarks);
    }

    @Override
    public OptionalInt loopStart() {
        return loop == null ? OptionalInt.empty() : OptionalInt.of(loop.start());
    }

    /** How many steps the run has, with those that are left out of {@link #steps}. */
    public long length() {
        return steps.stream()
                .mapToLong(step -> Math.max(1, step.label().leftOut()))
                .sum();
    }

    public long stepsLeftOut() {
        return steps.stream().mapToLong(step -> step.label().leftOut()).sum();
    }

    public Map<String, Value> initialValues() {
        return first == null ? Map.of() : first.variables();
    }

    public Map<String, Value> finalValues() {
        PlainState last = last();
        return last == null ? Map.of() : last.variables();
    }

    /** What each process is waiting for at the end of the run. */
    public List<StepLabel> waiting() {
        PlainState last = last();
        return last == null ? List.of() : last.waiting();
    }

    @Override
    public Map<String, String> initialState() {
        return texts(initialValues());
    }

    @Override
    public Map<String, String> finalState() {
        return texts(finalValues());
    }

    @Override
    public String toString() {
        return steps.toString();
    }

    private @Nullable PlainState last() {
        return steps.isEmpty() ? first : steps.get(steps.size() - 1).after();
    }

    private static Map<String, String> texts(Map<String, Value> values) {
        Map<String, String> texts = new LinkedHashMap<>();
        values.forEach((name, value) -> texts.put(name, value.text()));
        return Collections.unmodifiableMap(texts);
    }
}
