package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.saved.Replayed.Outcome;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a path shows about the property that it was saved for; without one, about any that a finite run can break. */
final class Judge {
    private final String model;
    private final StoredRun saved;
    private final @Nullable Goal goal;
    private final List<Goal> watched;
    private final List<Goal> conditions;
    private final StateSpace space;
    private final @Nullable RunFormula formula;

    Judge(Checkable model, StoredRun saved, @Nullable Goal goal, List<Goal> others, Strength fairness) {
        this.model = model.info().name();
        this.saved = saved;
        this.goal = goal;
        watched = (goal == null ? others.stream().filter(other -> other.kind() != Goal.Kind.REACH) : Stream.of(goal))
                .filter(one -> one.skipReason() == null)
                .toList();
        conditions = watched.stream()
                .filter(one -> one.kind() == Goal.Kind.INVARIANT || one.kind() == Goal.Kind.REACH)
                .toList();
        Temporal temporal = goal != null && goal.kind() == Goal.Kind.LTL ? goal.temporal() : null;
        formula = temporal == null ? null : new RunFormula(model, temporal, fairness);
        space = formula == null
                ? model.stateSpace(conditions.stream()
                        .map(one -> Objects.requireNonNull(one.atom()))
                        .toList())
                : formula.space();
    }

    StateSpace space() {
        return space;
    }

    Replayed failedStart(Fault fault) {
        return ending(Outcome.INVALID_MODEL, new Trace(null, null, List.of(), fault, false), goal, "");
    }

    Replayed noStart() {
        return new Replayed(
                model,
                saved,
                Outcome.DOES_NOT_APPLY,
                new Trace(null, null, List.of(), null, false),
                goal,
                "the model has no initial state "
                        + (saved.start().action().isEmpty()
                                ? "at all"
                                : "from " + saved.start().text()),
                OptionalInt.of(0),
                List.of());
    }

    Replayed cancelled(Spot end) {
        return ending(Outcome.INCONCLUSIVE, Retraced.of(end.path(), saved).run(), goal, "the replay was cancelled");
    }

    Replayed judge(Spot end) {
        List<Spot> path = end.path();
        return judge(path).along(path);
    }

    private Replayed judge(List<Spot> path) {
        Retraced walked = Retraced.of(path, saved);
        for (int steps = 0; steps < path.size(); steps++) {
            Optional<Replayed> decided = at(path.get(steps), walked, steps, steps + 1 == path.size());
            if (decided.isPresent()) {
                return decided.get();
            }
        }
        boolean isWhole = walked.run().steps().size() == saved.steps().size();
        if (formula != null && !(isWhole && saved.loopStart().isPresent()) && formula.isBrokenBy(path)) {
            return ending(Outcome.VIOLATED, walked.run(), goal, "");
        }
        return isWhole ? afterEveryStep(path, walked) : stuck(path.get(path.size() - 1), walked.run());
    }

    private Optional<Replayed> at(Spot spot, Retraced walked, int steps, boolean isLast) {
        Choice.Outcome outcome = spot.arrival().outcome();
        boolean leadsOn = spot.stored() != null || !spot.arrival().moves().isEmpty();
        for (Fault fault : outcome.faults()) {
            if (fault.kind() == Fault.Kind.MODEL_ERROR) {
                return Optional.of(ending(Outcome.INVALID_MODEL, walked.upTo(steps, List.of(), fault), goal, ""));
            }
            Optional<Goal> broken = watched(fault.kind() == Fault.Kind.TRACE ? Goal.Kind.TRACE : Goal.Kind.ASSERT);
            if (broken.isPresent() || (!leadsOn && outcome.faults().size() == 1)) {
                return Optional.of(ending(
                        Outcome.VIOLATED,
                        walked.upTo(steps, List.of(), fault),
                        broken.orElseGet(Goal::assertions),
                        ""));
            }
        }
        PlainState state = spot.stored();
        try {
            return state == null ? Optional.empty() : in(state, walked, steps, isLast);
        } catch (ModelFault failure) {
            return Optional.of(ending(Outcome.INVALID_MODEL, walked.upTo(steps, List.of(), failure.fault()), goal, ""));
        }
    }

    private Optional<Replayed> in(PlainState state, Retraced walked, int steps, boolean isLast) {
        for (int atom = 0; atom < conditions.size(); atom++) {
            Goal condition = conditions.get(atom);
            boolean isReach = condition.kind() == Goal.Kind.REACH;
            if ((state.evaluate(atom) != 0) == isReach) {
                List<Move.Hop> against = isReach
                        ? List.of()
                        : state.stepAgainst(atom).map(Move::hops).orElse(List.of());
                return Optional.of(ending(
                        isReach ? Outcome.PASSED : Outcome.VIOLATED, walked.upTo(steps, against, null), condition, ""));
            }
        }
        return watched(Goal.Kind.DEADLOCK)
                .filter(deadlock -> isLast && !state.isCut() && state.moves().isEmpty() && !state.isValidEnd())
                .map(deadlock -> ending(Outcome.VIOLATED, walked.run(), deadlock, ""));
    }

    private Replayed afterEveryStep(List<Spot> path, Retraced walked) {
        Trace run = walked.run();
        if (goal == null) {
            return ending(Outcome.PASSED, run, null, "");
        } else if (goal.skipReason() != null) {
            return ending(Outcome.INCONCLUSIVE, run, goal, goal.skipReason());
        } else if (formula != null && saved.loopStart().isPresent()) {
            return lasso(formula, path, walked, saved.loopStart().getAsInt());
        }
        return switch (goal.kind()) {
            case CTL, MAXIMUM ->
                ending(Outcome.INCONCLUSIVE, run, goal, "it speaks of all paths, and only a check can decide it");
            case REACH -> ending(Outcome.INCONCLUSIVE, run, goal, "the run no longer reaches it, but another may");
            default -> ending(Outcome.PASSED, run, goal, "");
        };
    }

    private Replayed lasso(RunFormula ltl, List<Spot> path, Retraced walked, int loopStart) {
        PlainState knot = path.get(loopStart).stored();
        if (knot == null || !knot.equals(path.get(path.size() - 1).stored())) {
            return new Replayed(
                    model,
                    saved,
                    Outcome.DOES_NOT_APPLY,
                    walked.run(),
                    goal,
                    "it no longer leads back to the state before step " + (loopStart + 1)
                            + ", so the steps form no loop",
                    OptionalInt.of(path.size() - 1),
                    List.of());
        }
        RunFormula.Lap lap = ltl.judge(path, loopStart);
        Trace run = walked.looping(lap.loop());
        return lap.excuse() == null
                ? ending(Outcome.VIOLATED, run, goal, "")
                : ending(Outcome.PASSED, run, goal, lap.excuse());
    }

    private Replayed stuck(Spot end, Trace run) {
        int failed = run.steps().size();
        StoredStep step = saved.steps().get(failed);
        List<Simulation.Enabled> enabled = end.choices(null).stream()
                .map(choice -> new Simulation.Enabled(
                        choice.label(), end.state(), choice.outcome().after(), false))
                .toList();

        String reason = step.isPause()
                ? "the run stopped there for ever, but now the model can go on"
                : step.unknownTo(space.actions()).orElse(step.text() + " is not enabled");
        return new Replayed(
                model, saved, Outcome.DOES_NOT_APPLY, run, goal, reason, OptionalInt.of(failed + 1), enabled);
    }

    private Optional<Goal> watched(Goal.Kind kind) {
        return watched.stream().filter(one -> one.kind() == kind).findFirst();
    }

    private Replayed ending(Outcome outcome, Trace run, @Nullable Goal about, String reason) {
        return new Replayed(model, saved, outcome, run, about, reason, OptionalInt.empty(), List.of());
    }
}
