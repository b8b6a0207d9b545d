package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a check's run again in the explorer's own copy of the model, so that a person can leave it anywhere. */
final class Retracer {
    private static final int MOST_RIVALS = 1000;

    private record Trail(@Nullable Trail before, Position position) {}

    private Retracer() {}

    /** The positions of the run, without its pauses. Steps that read alike may differ, so all that fit are followed. */
    static List<Position> retrace(Trace run, List<Position> starts) {
        List<Trail> trails = likest(
                starts.stream()
                        .filter(start -> Objects.equals(start.label(), run.start()))
                        .map(start -> new Trail(null, start)),
                run.first());
        for (TraceStep step : run.steps()) {
            if (!step.label().equals(StepLabel.PAUSE)) {
                trails = likest(
                        trails.stream()
                                .flatMap(trail -> trail.position().next().stream()
                                        .filter(next -> step.label().equals(next.label()))
                                        .map(next -> new Trail(trail, next))),
                        step.after());
            }
        }
        Deque<Position> positions = new ArrayDeque<>();
        for (Trail trail = bestEnd(trails, run); trail != null; trail = trail.before()) {
            positions.addFirst(trail.position());
        }
        return List.copyOf(positions);
    }

    /** Ends with the same values can still differ in where their processes stand. */
    private static Trail bestEnd(List<Trail> trails, Trace run) {
        return trails.stream()
                .filter(trail -> trail.position().state().waiting().equals(run.waiting()))
                .findFirst()
                .orElse(trails.get(0));
    }

    /** Those with the expected values; or all, as a reduction may have blanked a value that no longer matters. */
    private static List<Trail> likest(Stream<Trail> fitting, @Nullable PlainState expected) {
        Set<Object> seen = new HashSet<>();
        List<Trail> trails =
                fitting.filter(trail -> seen.add(trail.position().identity())).toList();
        if (trails.isEmpty() || expected == null) {
            throw new Refusal(422, "This run cannot be explored: its start or one of its steps is not on offer here.");
        } else if (trails.size() == 1) {
            return trails;
        }
        Map<String, String> values = texts(expected);
        List<Trail> alike = trails.stream()
                .filter(trail -> texts(trail.position().state()).equals(values))
                .toList();
        return (alike.isEmpty() ? trails : alike).stream().limit(MOST_RIVALS).toList();
    }

    private static Map<String, String> texts(PlainState state) {
        Map<String, String> texts = new HashMap<>();
        state.variables().forEach((name, value) -> texts.put(name, value.text()));
        return texts;
    }
}
