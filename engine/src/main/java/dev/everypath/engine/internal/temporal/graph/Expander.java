package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.search.Replay;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.StateStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/** Asks the fast path for successors and their teams, and holds a sample of its answers against the plain path. */
final class Expander implements Credits {
    private final Graph graph;
    private final Teams teams;
    private final long[] firings;
    private final boolean credits;
    private final Audit audit;
    private final IntFunction<Replay> replayTo;
    private Successors buffer;
    private int[] teamOf = new int[StateStore.BATCH];
    private int loaded = -1;
    private int faults;
    private long expansions;
    private long nextAudit;

    Expander(Graph graph, Teams teams, long[] firings, Audit audit, IntFunction<Replay> replayTo) {
        this.graph = graph;
        this.teams = teams;
        this.firings = firings;
        this.credits = teams.matter();
        this.audit = audit;
        this.replayTo = replayTo;
        this.buffer = graph.newBuffer();
    }

    Successors buffer() {
        return buffer;
    }

    /** How many states the buffer holds. */
    int count() {
        return buffer.end() / buffer.width();
    }

    int team(int successor) {
        return successor < teamOf.length ? teamOf[successor] : Teams.NOBODY;
    }

    /** The kinds of all faults so far, as bits. */
    int faults() {
        return faults;
    }

    long expansions() {
        return expansions;
    }

    void clear() {
        if (credits) {
            Arrays.fill(teamOf, 0, Math.min(count(), teamOf.length), Teams.NOBODY);
        }
        buffer.truncate(0);
    }

    /** Loading can cost as much as expanding, so a state that has just been labelled is not loaded again. */
    Cursor load(int state) {
        if (state != loaded) {
            loaded = state;
            return graph.load(state);
        }
        return graph.cursor();
    }

    void unload() {
        loaded = -1;
    }

    /** Leaves in the buffer, alone, the states that a cursor gives without standing on one. */
    void list(BiConsumer<Cursor, Successors> source) {
        while (true) {
            clear();
            unload();
            try {
                source.accept(graph.cursor(), buffer);
                faults |= buffer.takeFaults();
                return;
            } catch (Outgrown outgrown) {
                widen(outgrown);
            }
        }
    }

    /** Appends a state's successors, unless it is outside the model's bounds. After an exception nothing was added. */
    boolean append(int state) {
        int from = buffer.end();
        buffer.countInto(firings);
        try {
            Cursor cursor = load(state);
            if (cursor.isCut()) {
                return false;
            } else if (credits) {
                cursor.successors(buffer, this);
            } else {
                cursor.successors(buffer);
            }
        } catch (ModelFault | Outgrown failure) {
            Graph.uncount(graph.store(), graph.cursor(), state, state + 1L, firings);
            unload();
            buffer.truncate(from);
            buffer.takeFaults();
            Arrays.fill(teamOf, Math.min(count(), teamOf.length), teamOf.length, Teams.NOBODY);
            throw failure;
        }
        int faultsHere = buffer.takeFaults();
        faults |= faultsHere;
        if (expansions++ >= nextAudit) {
            nextAudit = audit.next(expansions - 1);
            audit(state, from, faultsHere);
        }
        return true;
    }

    /** Repacks the store, and empties the buffer. */
    void widen(Outgrown outgrown) {
        clear();
        unload();
        graph.widen(outgrown);
        buffer = graph.newBuffer();
    }

    @Override
    public void credit(int actor, boolean isPassive, int fromOffset, int toOffset) {
        int end = toOffset / buffer.width();
        if (end > teamOf.length) {
            teamOf = Arrays.copyOf(teamOf, 2 * end);
        }
        for (int successor = fromOffset / buffer.width(); successor < end; successor++) {
            teamOf[successor] = teams.with(teamOf[successor], actor, isPassive);
        }
    }

    void auditAgain() {
        audit.revisit().ifPresent(this::fail);
    }

    private void audit(int state, int from, int faultsHere) {
        List<PlainState> targets = new ArrayList<>();
        Set<Map.Entry<PlainState, Integer>> credited = new HashSet<>();
        for (int offset = from; offset < buffer.end(); offset += buffer.width()) {
            PlainState target = graph.encoding().decode(buffer.words(), offset);
            targets.add(target);
            credited.add(Map.entry(target, team(offset / buffer.width())));
        }
        PlainState plain = graph.decode(state);
        audit.compare(state, plain, targets, faultsHere).ifPresent(this::fail);
        if (credits && !credited.equals(creditedMoves(plain))) {
            throw replayTo.apply(state).diverged("a step from the last state was not taken by the same actors");
        }
        unload();
    }

    private Set<Map.Entry<PlainState, Integer>> creditedMoves(PlainState state) {
        Set<Map.Entry<PlainState, Integer>> credited = new HashSet<>();
        for (Move move : state.moves()) {
            PlainState target = move.target();
            if (target != null) {
                credited.add(Map.entry(target, teams.of(move)));
            }
        }
        return credited;
    }

    private void fail(Audit.Difference difference) {
        throw replayTo.apply((int) difference.state()).diverged(difference);
    }
}
