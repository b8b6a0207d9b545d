package dev.everypath.engine.internal.result;

import dev.everypath.engine.Run;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run that the plain path has replayed.
 *
 * @param start how the initial state was chosen, where the model has more to say than "it is the one"
 * @param first null if the model failed before it had an initial state
 * @param fault what went wrong in the last step, or in the state after it
 */
public record Trace(
        @Nullable StepLabel start,
        @Nullable PlainState first,
        List<TraceStep> steps,
        @Nullable Fault fault,
        boolean isShortest)
        implements Run {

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
