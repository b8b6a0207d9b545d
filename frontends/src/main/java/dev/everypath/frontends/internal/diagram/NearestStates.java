package dev.everypath.frontends.internal.diagram;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.store.Heap;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The states nearest to the start, with what is wrong in each. It is found on the plain path, with no reduction. */
public final class NearestStates {
    /** In the place of a state's number: where the steps into initial states begin. */
    static final int BEFORE_START = -1;

    /** In the place of a state's number: where a step ends that fails and leaves no state. */
    static final int NOWHERE = -2;

    private final StateSpace space;
    private final List<Goal> invariants;
    private final Set<Goal.Kind> watched = EnumSet.noneOf(Goal.Kind.class);
    private final long budget;
    private final Map<PlainState, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private boolean isOverBudget;
    private @Nullable Fault modelError;
    private volatile boolean isCancelled;

    /** Why a state has no arrow out, or fewer than it has steps. */
    enum Ending {
        NONE,
        PROPER,
        DEADLOCK,
        BEYOND_BOUNDS,
        NOT_EXPLORED
    }

    /** A state, and what exploring it has shown. */
    static final class Vertex {
        final PlainState state;
        final List<String> violations = new ArrayList<>();
        Ending ending = Ending.NOT_EXPLORED;
        boolean isInitial;
        int stepsNotDrawn;

        Vertex(PlainState state) {
            this.state = state;
        }
    }

    /** A move, with what fails in it. */
    record Link(int from, int to, List<StepLabel> steps, List<String> failures) {}

    /** Marks violations of those goals that a single state or step can show. */
    public NearestStates(Checkable model, List<Goal> goals, long budget) {
        List<Goal> checked =
                goals.stream().filter(goal -> goal.skipReason() == null).toList();
        checked.forEach(goal -> watched.add(goal.kind()));
        this.invariants = checked.stream()
                .filter(goal -> goal.kind() == Goal.Kind.INVARIANT)
                .toList();
        this.space = model.stateSpace(invariants.stream()
                .map(goal -> Objects.requireNonNull(goal.atom()))
                .toList());
        this.budget = budget;
    }

    /** Breadth first, so that a budget keeps the states nearest to the start. Call it once. */
    public NearestStates explore() {
        Iterator<Move> initial = space.initialMoves().iterator();
        while (!isOverBudget && !isCancelled && initial.hasNext()) {
            int to = follow(BEFORE_START, initial.next(), List.of());
            if (to >= 0) {
                vertices.get(to).isInitial = true;
            }
        }
        for (int number = 0; number < vertices.size() && !isCancelled; number++) {
            try {
                expand(number);
            } catch (ModelFault failure) {
                vertices.get(number).ending = Ending.NONE;
                vertices.get(number).violations.add(describe(failure.fault()));
            }
        }
        return this;
    }

    /** Ends the exploration soon, from any thread. */
    public void cancel() {
        isCancelled = true;
    }

    /** The first failure of the model itself. */
    public Optional<Fault> modelError() {
        return Optional.ofNullable(modelError);
    }

    /** What has come to light about the model on the way. */
    public List<String> warnings() {
        return Stream.concat(space.warnings().stream(), space.doubts().stream()).toList();
    }

    List<Vertex> vertices() {
        return vertices;
    }

    List<Link> links() {
        return links;
    }

    boolean isOverBudget() {
        return isOverBudget;
    }

    boolean isCancelled() {
        return isCancelled;
    }

    private void expand(int number) {
        Vertex vertex = vertices.get(number);
        PlainState state = vertex.state;
        Map<List<Move.Hop>, List<String>> brokenBySteps = new HashMap<>();
        for (int atom = 0; atom < invariants.size(); atom++) {
            if (state.evaluate(atom) == 0) {
                state.stepAgainst(atom)
                        .map(step -> brokenBySteps.computeIfAbsent(step.hops(), hops -> new ArrayList<>()))
                        .orElse(vertex.violations)
                        .add("violates " + invariants.get(atom).id());
            }
        }
        if (state.isCut()) {
            vertex.ending = Ending.BEYOND_BOUNDS;
            return;
        }
        List<Move> moves = state.moves();
        vertex.ending = !moves.isEmpty()
                ? Ending.NONE
                : watched.contains(Goal.Kind.DEADLOCK) && !state.isValidEnd() ? Ending.DEADLOCK : Ending.PROPER;
        for (Move move : moves) {
            follow(
                    number,
                    move,
                    brokenBySteps.isEmpty() ? List.of() : brokenBySteps.getOrDefault(move.hops(), List.of()));
        }
    }

    /** Returns the number of the move's target, or {@link #NOWHERE}. */
    private int follow(int from, Move move, List<String> brokenRules) {
        PlainState target = move.target();
        int to = target == null ? NOWHERE : number(target);
        List<String> failures = new ArrayList<>(brokenRules);
        Stream.concat(move.hops().stream().flatMap(hop -> hop.faults().stream()), Stream.ofNullable(move.fault()))
                .filter(fault -> target == null
                        || watched.contains(fault.kind() == Fault.Kind.TRACE ? Goal.Kind.TRACE : Goal.Kind.ASSERT))
                .map(this::describe)
                .distinct()
                .forEach(failures::add);
        if (to != NOWHERE || !failures.isEmpty()) {
            links.add(
                    new Link(from, to, move.hops().stream().map(Move.Hop::label).toList(), failures));
            Heap.keepRoom(links.size());
        } else if (from != BEFORE_START) {
            vertices.get(from).stepsNotDrawn++;
        }
        return to;
    }

    private int number(PlainState state) {
        Integer known = numbers.get(state);
        if (known != null) {
            return known;
        } else if (vertices.size() >= budget) {
            isOverBudget = true;
            return NOWHERE;
        }
        numbers.put(state, vertices.size());
        vertices.add(new Vertex(state));
        return vertices.size() - 1;
    }

    private String describe(Fault fault) {
        if (fault.kind() != Fault.Kind.MODEL_ERROR) {
            return fault.message();
        }
        modelError = modelError == null ? fault : modelError;
        return "the model fails: " + fault.message();
    }
}
