package dev.everypath.engine.internal.search;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One traversal of the state graph. Subclasses choose the order; this class examines each state that they pick. */
abstract class Walk {
    static final int WHOLE_PATH = Integer.MAX_VALUE;

    /** The main walk is counted and audited, and its findings are final. A probe only looks for runs. */
    enum Role {
        MAIN,
        PROBE
    }

    final Setting setting;
    final Graph graph;
    final Watch watch;
    final long[] firings;
    Successors buffer;

    private final Role role;
    private final Audit audit;
    private long nextAudit;
    private long visited;
    private long transitions;
    private long deepest;
    private boolean cutByDepth;
    private boolean cutByModel;
    private int faultsSeen;

    Walk(Setting setting, Encoding encoding, Role role) {
        this.setting = setting;
        this.role = role;
        this.graph = new Graph(encoding, setting.options().budget().states(), setting.ledger());
        this.watch = new Watch(setting.agenda(), role == Role.MAIN);
        this.firings = new long[setting.space().actions().size()];
        this.buffer = graph.newBuffer();
        this.audit = new Audit(setting.space());
        this.nextAudit = role == Role.MAIN ? 0 : Long.MAX_VALUE;
    }

    /** Takes in the initial states; call it once, before {@link #advance}. */
    abstract void start();

    /** Visits about this many more states, and says whether any are left. */
    abstract boolean advance(int quota);

    /** The last states, at most {@code limit}, of a path from an initial state to one that is being visited. */
    abstract long[] pathTo(long state, int limit);

    /** A state on the frontier, to which {@link #pathTo} knows the way. */
    abstract long latest();

    abstract boolean findsShortestRuns();

    /** Checks the states that were stored but will never be expanded. */
    void checkUnvisited() {}

    void release() {
        graph.store().release();
    }

    final long visited() {
        return visited;
    }

    final long transitions() {
        return transitions;
    }

    final long deepest() {
        return deepest;
    }

    /** Why a walk that ran out of states did or did not see the whole graph. */
    final Stop exhaustion() {
        if (cutByDepth) {
            return Stop.DEPTH_BUDGET;
        }
        return cutByModel ? Stop.MODEL_BOUNDS : Stop.COMPLETE;
    }

    /** Leaves the initial states in the buffer. */
    final void bufferInitialStates() {
        while (true) {
            try {
                graph.cursor().initialStates(buffer);
                break;
            } catch (Outgrown outgrown) {
                widen(outgrown);
            } catch (ModelFault fault) {
                throw new BrokenModel(replay(new long[0]).confirmModelError(List.of()));
            }
        }
        noteFaults(StateStore.ABSENT, buffer.takeFaults());
        if (buffer.end() == 0) {
            throw BrokenModel.withoutInitialState();
        }
    }

    /**
     * Checks a state and appends its successors to the buffer. After an {@link Outgrown}, the buffer is as it was, and
     * the state must be visited again.
     */
    final void visit(long state, long depth) {
        setting.brake().haltIfRequested();
        int from = buffer.end();
        try {
            Cursor cursor = check(state);
            if (cursor.isCut()) {
                cutByModel = true;
            } else if (depth > setting.options().budget().depth()) {
                cutByDepth = true;
            } else {
                deepest = Math.max(deepest, depth);
                buffer.countInto(firings);
                cursor.successors(buffer);
                examineSuccessors(state, from);
            }
            visited++;
        } catch (ModelFault fault) {
            throw brokenAt(state);
        } catch (Outgrown outgrown) {
            buffer.truncate(from);
            buffer.takeFaults();
            graph.uncount(state, firings);
            throw outgrown;
        }
    }

    /** Evaluates the open conditions on a state, and leaves the cursor there. */
    final Cursor check(long state) {
        Cursor cursor = graph.load(state);
        for (Agenda.Item item = watch.firstDecided(cursor); item != null; item = watch.firstDecided(cursor)) {
            found(item, state);
            cursor = graph.load(state);
        }
        watch.measure(cursor);
        return cursor;
    }

    final BrokenModel brokenAt(long state) {
        return new BrokenModel(replayTo(state).confirmModelError(watch.atoms()));
    }

    /** Repacks the store, and empties the buffer. */
    final void widen(Outgrown outgrown) {
        graph.widen(outgrown);
        buffer = graph.newBuffer();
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

    private Replay replayTo(long state) {
        if (state == StateStore.ABSENT) {
            return replay(new long[0]);
        }
        long[] path = pathTo(state, WHOLE_PATH);
        return replay(findsShortestRuns() ? path : Shortcuts.shorten(path, graph, setting.brake()));
    }

    private void examineSuccessors(long state, int from) {
        transitions += (buffer.end() - from) / buffer.width();
        int faults = buffer.takeFaults();
        if (visited >= nextAudit) {
            audit(state, from, faults);
        }
        if (faults != 0) {
            noteFaults(state, faults);
        } else if (buffer.end() == from
                && watch.wantsDeadlock()
                && !graph.cursor().isValidEnd()) {
            for (Agenda.Item item : watch.open(Goal.Kind.DEADLOCK)) {
                found(item, state);
            }
        }
    }

    private void noteFaults(long state, int faults) {
        int firstSeen = faults & ~faultsSeen;
        if (firstSeen == 0) {
            return;
        }
        faultsSeen |= firstSeen;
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

    private void audit(long state, int from, int faults) {
        nextAudit = audit.next(visited);
        List<PlainState> successors = new ArrayList<>();
        for (int offset = from; offset < buffer.end(); offset += buffer.width()) {
            successors.add(graph.encoding().decode(buffer.words(), offset));
        }
        PlainState plain = graph.decode(state);
        Optional<Audit.Difference> difference = audit.compare(state, plain, successors, faults);
        if (difference.isPresent()) {
            throw replay(pathTo(state, WHOLE_PATH)).diverged(difference.get());
        }
        for (int atom : watch.atoms()) {
            if (plain.evaluate(atom) != graph.cursor().evaluate(atom)) {
                throw replayTo(state).diverged("a property gave two answers in the last state");
            }
        }
    }
}
