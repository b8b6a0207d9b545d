package dev.everypath.engine.internal.result;

import dev.everypath.engine.Step;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One step of a {@link Trace}. Its changes are worked out on demand, as a long run is mostly never printed. */
public record TraceStep(StepLabel label, PlainState before, PlainState after) implements Step {
    /** A variable that the step changed; {@code before} is null if the step created it. */
    public record Change(String variable, @Nullable Value before, Value after) {}

    public List<Change> changes() {
        Map<String, Value> old = before.variablesUnlike(after);
        List<Change> changes = new ArrayList<>();
        after.variablesUnlike(before).forEach((name, value) -> {
            Value previous = old.get(name);
            if (previous == null || !previous.text().equals(value.text())) {
                changes.add(new Change(name, previous, value));
            }
        });
        return changes;
    }

    @Override
    public String action() {
        return label.command();
    }

    @Override
    public Optional<String> source() {
        return Optional.ofNullable(label.origin()).map(Origin::fileAndLine);
    }

    @Override
    public Map<String, String> changedValues() {
        Map<String, String> values = new LinkedHashMap<>();
        for (Change change : changes()) {
            values.put(change.variable(), change.after().text());
        }
        return Collections.unmodifiableMap(values);
    }

    @Override
    public String toString() {
        return action();
    }
}
