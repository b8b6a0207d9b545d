package dev.everypath.engine.internal.simulate;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.simulate.Simulation.End;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks until a property fails, the model ends or the plan does. Use an instance once. */
public final class Simulator {
    private static final int MOST_INITIAL_STATES = 100_000;

    /** A run keeps all its states, so a model with large ones gets a shorter run. */
    private static final long MOST_VALUES_KEPT = 50_000_000;

    private static final int STEPS_BETWEEN_WEIGHINGS = 64;

    private final Checkable model;
    private final List<Goal> goals;
    private final List<Goal> invariants = new ArrayList<>();
    private final Plan plan;
    private final Dice dice;
    private final Deque<String> guide;
    private final List<TraceStep> steps = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private volatile boolean cancelled;

    private @Nullable StepLabel start;
    private @Nullable PlainState first;
    private @Nullable PlainState current;
    private @Nullable Fault fault;
    private @Nullable Goal violated;
    private @Nullable String firstStepWarning;
    private List<Choice> choices = List.of();
    private List<Choice> rivals = List.of();
    private int hopsIntoMove;
    private long valuesKept;

    /** Of the goals, the walk watches those that a single finite run can violate. */
    public Simulator(Checkable model, List<Goal> goals, Plan plan) {
        this.model = model;
        this.goals = goals.stream().filter(goal -> goal.skipReason() == null).toList();
        this.goals.stream().filter(goal -> goal.kind() == Goal.Kind.INVARIANT).forEach(invariants::add);
        this.plan = plan;
        this.dice = new Dice(plan.seed().orElse(0));
        this.guide = new ArrayDeque<>(plan.guide());
    }

    public Simulation run() {
        StateSpace space = model.stateSpace(invariants.stream()
                .map(goal -> Objects.requireNonNull(goal.atom()))
                .toList());
        // Later, the space would also warn of the steps that were listed and not taken.
        List<String> ofTheStart = space.warnings();
        End end;
        try {
            end = begin(space);
            while (end == null) {
                end = step();
            }
        } catch (ModelFault failure) {
            end = invalid(failure.fault());
        }
        warnings.addAll(model.warnings());
        warnings.addAll(ofTheStart);
        if (firstStepWarning != null) {
            warnings.add(firstStepWarning);
        }
        space.doubts().forEach(doubt -> warnings.add("the model may not do the same twice: " + doubt));
        return new Simulation(
                model.info().name(),
                plan.seed(),
                new Trace(start, first, steps, fault, false),
                end,
                Optional.ofNullable(violated),
                List.copyOf(guide),
                enabled(),
                warnings);
    }

    /** Makes {@link #run} return after the step that it is taking. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    private @Nullable End begin(StateSpace space) {
        List<Move> starts = new ArrayList<>();
        for (Move move : space.initialMoves()) {
            if (starts.size() == MOST_INITIAL_STATES) {
                warnings.add("the walk chose among the first " + MOST_INITIAL_STATES + " initial states only");
                break;
            }
            starts.add(move);
        }
        if (!starts.isEmpty() && starts.get(0).hops().isEmpty()) {
            // A guide cannot name such a start, and the steps after it are meant for the first.
            Move move = starts.get(starts.size() > 1 && guide.isEmpty() ? dice.roll(starts.size()) : 0);
            first = move.target();
            return first == null ? invalid(Objects.requireNonNull(move.fault())) : arrive(first);
        }
        choices = Choice.among(starts, 0);
        return starts.isEmpty()
                ? invalid(new Fault(Fault.Kind.MODEL_ERROR, "the model has no initial state", null))
                : null;
    }

    /** Takes a step, or says why not. A guide may leave out a start, or part of an atomic sequence, that has no rival. */
    private @Nullable End step() {
        if (cancelled) {
            return End.CANCELLED;
        } else if (current != null && (steps.size() >= plan.steps() || outgrowsMemory())) {
            return End.STEP_LIMIT;
        }
        List<Choice> named = guide.isEmpty() ? List.of() : new StepName(guide.getFirst()).select(choices);
        if (named.stream().map(Choice::outcome).distinct().count() > 1) {
            rivals = named;
            return End.AMBIGUOUS;
        } else if (!named.isEmpty()) {
            guide.removeFirst();
            return take(named.get(0));
        } else if (choices.size() == 1 && (hopsIntoMove > 0 || current == null)) {
            return take(choices.get(0));
        } else if (!guide.isEmpty()) {
            return End.NO_MATCH;
        }
        return plan.seed().isPresent() ? take(choices.get(dice.roll(choices.size()))) : End.GUIDE_ENDED;
    }

    private @Nullable End take(Choice choice) {
        Choice.Outcome outcome = choice.outcome();
        if (current == null) {
            start = choice.label();
            first = outcome.after();
        } else {
            steps.add(new TraceStep(choice.label(), current, outcome.after()));
        }
        if (firstStepWarning == null) {
            firstStepWarning = choice.warning();
        }
        current = outcome.after();
        choices = List.of();
        boolean leadsOn = outcome.target() != null || !choice.moves().isEmpty();
        for (Fault failure : outcome.faults()) {
            if (failure.kind() == Fault.Kind.MODEL_ERROR) {
                return invalid(failure);
            }
            Goal goal = watched(failure.kind() == Fault.Kind.TRACE ? Goal.Kind.TRACE : Goal.Kind.ASSERT);
            // A Java action that throws leaves no state to go on from, so skipping 'assert' cannot pass over it.
            if (goal != null || (!leadsOn && outcome.faults().size() == 1)) {
                fault = failure;
                return violate(goal == null ? Goal.assertions() : goal);
            }
        }
        if (outcome.target() != null) {
            return arrive(outcome.target());
        }
        choices = Choice.among(choice.moves(), ++hopsIntoMove);
        return null;
    }

    /** Examines a state that a search would store. */
    private @Nullable End arrive(PlainState state) {
        current = state;
        hopsIntoMove = 0;
        for (int atom = 0; atom < invariants.size(); atom++) {
            if (state.evaluate(atom) == 0) {
                for (Move.Hop hop : state.stepAgainst(atom).map(Move::hops).orElse(List.of())) {
                    steps.add(new TraceStep(hop.label(), current, hop.after()));
                    current = hop.after();
                }
                return violate(invariants.get(atom));
            }
        }
        if (state.isCut()) {
            return End.MODEL_BOUNDS;
        }
        choices = Choice.among(state.moves(), 0);
        if (!choices.isEmpty()) {
            return null;
        }
        Goal deadlock = watched(Goal.Kind.DEADLOCK);
        return deadlock == null || state.isValidEnd() ? End.TERMINATED : violate(deadlock);
    }

    private boolean outgrowsMemory() {
        if (current != null && steps.size() % STEPS_BETWEEN_WEIGHINGS == STEPS_BETWEEN_WEIGHINGS - 1) {
            valuesKept += (long) STEPS_BETWEEN_WEIGHINGS * current.variables().size();
        }
        if (valuesKept > MOST_VALUES_KEPT) {
            warnings.add("the states of this model are too large to keep a longer run");
            return true;
        }
        return false;
    }

    private List<Simulation.Enabled> enabled() {
        Set<Choice> matching = Collections.newSetFromMap(new IdentityHashMap<>());
        matching.addAll(rivals);
        return choices.stream()
                .map(choice -> new Simulation.Enabled(
                        choice.label(), current, choice.outcome().after(), matching.contains(choice)))
                .toList();
    }

    private @Nullable Goal watched(Goal.Kind kind) {
        return goals.stream().filter(goal -> goal.kind() == kind).findFirst().orElse(null);
    }

    private End violate(Goal goal) {
        violated = goal;
        return End.VIOLATED;
    }

    private End invalid(Fault failure) {
        fault = failure;
        return End.INVALID_MODEL;
    }
}
