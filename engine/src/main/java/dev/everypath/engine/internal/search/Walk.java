package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.StateStore;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One traversal of the state graph. Subclasses choose the order, {@link Visitor}s examine the states, and this class
 * sees to what they find.
 */
abstract class Walk {
    static final int WHOLE_PATH = Integer.MAX_VALUE;

    /** The main walk is counted and audited, and its findings are final. A probe only looks for runs. */
    enum Role {
        MAIN,
        PROBE
    }

    final Setting setting;
    final Crew crew;
    final Graph graph;
    final Watch watch;
    final Audit audit;
    final Tally tally = new Tally();
    final int actions;

    private final Role role;
    private final @Nullable Visitor[] visitors;
    private final boolean[] isCurrent;

    Walk(Setting setting, Encoding encoding, Role role, Crew crew) {
        this.setting = setting;
        this.role = role;
        this.crew = crew;
        this.graph = new Graph(encoding, setting.options().budget().states(), setting.ledger(), crew);
        this.watch = new Watch(setting.agenda(), role == Role.MAIN);
        this.audit = new Audit(setting.space());
        this.actions = setting.space().actions().size();
        this.visitors = new Visitor[crew.size()];
        this.isCurrent = new boolean[crew.size()];
    }

    /** Takes in the initial states; call it once, before {@link #advance}. */
    abstract void start();

    /** Visits at least this many more states, if there are so many, and says whether any are left. */
    abstract boolean advance(int quota);

    abstract long visited();

    /** The last states, at most {@code limit}, of a path from an initial state to one that is being visited. */
    abstract long[] pathTo(long state, int limit);

    /** A state on the frontier, to which {@link #pathTo} knows the way. */
    abstract long latest();

    abstract boolean findsShortestRuns();

    /** Checks the states that were stored but will never be expanded. */
    void checkUnvisited() {}

    /** Repacks the store. */
    private void widen(Outgrown outgrown) {
        Arrays.fill(isCurrent, false);
        graph.widen(outgrown);
    }

    void release() {
        graph.store().release();
    }

    /** Only that worker may call this, so that what it makes lies apart from what other threads write to. */
    final Visitor visitor(int worker) {
        Visitor visitor = visitors[worker];
        if (visitor == null || !isCurrent[worker]) {
            Cursor cursor =
                    worker == Crew.LEADER ? graph.cursor() : graph.encoding().newCursor();
            visitor = new Visitor(this, cursor, visitor);
            visitors[worker] = visitor;
            isCurrent[worker] = true;
        }
        return visitor;
    }

    final long[] firings() {
        long[] sums = new long[actions];
        for (Visitor visitor : visitorsSoFar()) {
            Arrays.setAll(sums, action -> sums[action] + visitor.firings()[action]);
        }
        return sums;
    }

    final void reportMaxima() {
        watch.reportMaxima(visitorsSoFar().stream().map(Visitor::maxima).toList(), setting.findings());
    }

    /** Why a walk that ran out of states did or did not see the whole graph. */
    final Stop exhaustion() {
        if (tally.cutByDepth) {
            return Stop.DEPTH_BUDGET;
        }
        return tally.cutByModel ? Stop.MODEL_BOUNDS : Stop.COMPLETE;
    }

    final Successors initialStates() {
        while (true) {
            Successors initial = graph.newBuffer();
            try {
                graph.cursor().initialStates(initial);
            } catch (Outgrown outgrown) {
                widen(outgrown);
                continue;
            } catch (ModelFault fault) {
                throw new BrokenModel(replay(new long[0]).confirmModelError(List.of()));
            }
            noteFaults(StateStore.ABSENT, initial.takeFaults());
            if (initial.end() == 0) {
                throw BrokenModel.withoutInitialState();
            }
            return initial;
        }
    }

    /** Ends the search, or makes sure that the next visit of the state does not meet the same. */
    final void seeTo(Surprise surprise, long state) {
        if (surprise instanceof Surprise.Decides decides) {
            found(decides.item(), state);
        } else if (surprise instanceof Surprise.Deadlock) {
            watch.open(Goal.Kind.DEADLOCK).forEach(item -> found(item, state));
        } else if (surprise instanceof Surprise.Faults faults) {
            noteFaults(state, faults.bits());
        } else if (surprise instanceof Surprise.TooNarrow narrow) {
            widen(narrow.outgrown());
        } else {
            throw new BrokenModel(replayTo(state).confirmModelError(watch.atoms()));
        }
    }

    /** Holds the samples in the tally against the plain path. */
    final void auditSamples() {
        if (!tally.samples.isEmpty()) {
            if (role == Role.MAIN) {
                tally.samples.forEach(this::audit);
            }
            tally.samples.clear();
        }
    }

    /** Holds the first states against the plain path once more. */
    final void auditAgain() {
        Optional<Audit.Difference> difference = audit.revisit();
        if (difference.isPresent()) {
            throw replay(pathToVisited(difference.get().state())).diverged(difference.get());
        }
    }

    /** As {@link #pathTo}, for any state that was visited earlier. */
    long[] pathToVisited(long state) {
        return pathTo(state, WHOLE_PATH);
    }

    final Replay replay(long[] path) {
        return new Replay(setting.space(), graph.decode(path), findsShortestRuns(), setting.brake());
    }

    private List<Visitor> visitorsSoFar() {
        return Arrays.stream(visitors).filter(Objects::nonNull).toList();
    }

    private Replay replayTo(long state) {
        if (state == StateStore.ABSENT) {
            return replay(new long[0]);
        }
        long[] path = pathTo(state, WHOLE_PATH);
        return replay(findsShortestRuns() ? path : Shortcuts.shorten(path, graph, setting.brake()));
    }

    private void noteFaults(long state, int faults) {
        int firstSeen = watch.noteFaults(faults);
        if ((firstSeen & Fault.Kind.ASSERTION.bit()) != 0) {
            setting.findings().noteAssertionFailure();
        }
        for (Agenda.Item item : watch.violatedBy(firstSeen)) {
            found(item, state);
        }
    }

    private void found(Agenda.Item item, long state) {
        setting.findings().keep(item, replayTo(state).confirm(item));
        watch.drop(other -> other.number() == item.number());
        if (role == Role.MAIN) {
            setting.findings().announce(item);
            setting.haltIfSettled();
        }
    }

    private void audit(Tally.Sample sample) {
        long state = sample.state();
        List<PlainState> successors = graph.decode(sample.successors());
        PlainState plain = graph.decode(state);
        Optional<Audit.Difference> difference = audit.compare(state, plain, successors, sample.faults());
        if (difference.isPresent()) {
            throw replay(pathTo(state, WHOLE_PATH)).diverged(difference.get());
        } else if (!agreesOnAtoms(plain, graph.load(state))) {
            throw replayTo(state).diverged("a property gave two answers in the last state");
        }
    }

    private boolean agreesOnAtoms(PlainState plain, Cursor cursor) {
        try {
            return watch.atoms().stream().allMatch(atom -> plain.evaluate(atom) == cursor.evaluate(atom));
        } catch (ModelFault | Outgrown onlyThisTime) {
            return false;
        }
    }
}
