package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A path as a run to show, with a note where its values first differ from the saved ones. */
record Retraced(Trace run) {
    static Retraced of(List<Spot> path, StoredRun saved) {
        Spot first = path.get(0);
        List<TraceStep> steps = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            steps.add(new TraceStep(
                    path.get(i).arrival().label(),
                    path.get(i - 1).state(),
                    path.get(i).state()));
        }
        StepLabel start = first.arrival().label();
        Trace run = new Trace(start.equals(Spot.NO_CHOICE) ? null : start, first.state(), steps, null, false);
        List<Trace.Remark> remarks = path.get(path.size() - 1).misfit() == 0
                ? List.of()
                : firstDifference(run, saved).stream().toList();
        return new Retraced(new Trace(run.start(), run.first(), steps, null, false, null, remarks));
    }

    /** A variable that the model no longer has makes no difference. */
    private static Optional<Trace.Remark> firstDifference(Trace run, StoredRun saved) {
        Set<String> gone = new HashSet<>(saved.start().changes().keySet());
        gone.removeAll(run.initialState().keySet());
        for (int taken = 0; taken <= run.steps().size(); taken++) {
            Map<String, String> now =
                    taken == 0 ? run.initialState() : run.steps().get(taken - 1).changedValues();
            StoredStep step = taken == 0 ? saved.start() : saved.steps().get(taken - 1);
            for (Map.Entry<String, String> then : step.changes().entrySet()) {
                if (!gone.contains(then.getKey()) && !then.getValue().equals(now.get(then.getKey()))) {
                    String subject = taken == 0 ? "the saved run started with " : "in the saved run, that step set ";
                    return Optional.of(new Trace.Remark(taken, subject + then.getKey() + " = " + then.getValue()));
                }
            }
        }
        return Optional.empty();
    }

    /** The first steps, and then these hops. */
    Trace upTo(int count, List<Move.Hop> more, @Nullable Fault fault) {
        List<TraceStep> steps = new ArrayList<>(run.steps().subList(0, count));
        for (Move.Hop hop : more) {
            PlainState before = steps.isEmpty()
                    ? Objects.requireNonNull(run.first())
                    : steps.get(steps.size() - 1).after();
            steps.add(new TraceStep(hop.label(), before, hop.after()));
        }
        List<Trace.Remark> remarks =
                run.remarks().stream().filter(remark -> remark.steps() <= count).toList();
        return new Trace(run.start(), run.first(), steps, fault, false, null, remarks);
    }

    Trace looping(Trace.Loop loop) {
        return new Trace(run.start(), run.first(), run.steps(), null, false, loop, run.remarks());
    }
}
