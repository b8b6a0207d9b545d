package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.search.Replay;
import dev.everypath.engine.internal.search.Shortcuts;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.store.StateStore;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A model's states, numbered, with the edges of those that have been expanded. Each state is expanded once, however
 * many automaton states and formulas meet it.
 *
 * <p>A dead end has one edge, to itself, which a search may ignore. In a stuttering model every state has one.
 */
public final class StateGraph {
    /** The most states that a graph can number. */
    public static final int MAX_STATES = Integer.MAX_VALUE - 8;

    private static final int UNEXPANDED = 0;
    private static final int LIVE = 1;
    private static final int DEAD_END = 2;
    private static final int CUT = 3;
    private static final int KIND_BITS = 2;

    private static final int FIRST_EDGE_AND_KIND = 0;
    private static final int PARENT_AND_DEGREE = 1;
    private static final int NO_PARENT = -1;

    private final StateSpace space;
    private final Conventions conventions;
    private final MemoryLedger ledger;
    private final Brake brake;
    private final Crew crew;
    private final Graph graph;
    private final Teams teams;
    private final long[] firings;
    private final Expander expander;
    private final Rows headers;
    private final IntPages targets;
    private final IntPages edgeTeams;
    private final int[] batchEnds = new int[StateStore.BATCH];
    private int[] numbers = new int[StateStore.BATCH];
    private int initialStates;
    private int expanded;
    private int reachable = -1;
    private int firstUnexpanded;
    private boolean anyCut;
    private long edges;
    private long transitions;
    private @Nullable StoreFull full;
    private @Nullable BrokenModel postponed;

    /** Call {@link #start} before anything else. */
    public StateGraph(
            StateSpace space, Conventions conventions, SearchOptions options, MemoryLedger ledger, Brake brake) {
        this.space = space;
        this.conventions = conventions;
        this.ledger = ledger;
        this.brake = brake;
        this.crew = new Crew(options.workers());
        this.graph = new Graph(
                Graph.firstEncoding(space, brake), Math.min(options.budget().states(), MAX_STATES), ledger, crew);
        this.teams = new Teams(space, options.fairness());
        this.firings = new long[space.actions().size()];
        this.expander = new Expander(graph, teams, firings, newAudit(), this::replayTo);
        this.headers = new Rows(2, ledger);
        this.targets = new IntPages(ledger);
        this.edgeTeams = new IntPages(ledger);
    }

    /** Stores the initial states, under the first numbers. */
    public void start() {
        try {
            expander.list(Cursor::initialStates);
        } catch (ModelFault fault) {
            throw new BrokenModel(new Replay(space, List.of(), true, brake).confirmModelError(List.of()));
        }
        if (expander.count() == 0 && conventions.start() == Conventions.Start.EVERY) {
            throw BrokenModel.withoutInitialState();
        }
        numberBuffer();
        initialStates = size();
    }

    public Conventions conventions() {
        return conventions;
    }

    public MemoryLedger ledger() {
        return ledger;
    }

    public Brake brake() {
        return brake;
    }

    public Crew crew() {
        return crew;
    }

    public Teams teams() {
        return teams;
    }

    public int size() {
        return (int) headers.size();
    }

    public int initialStates() {
        return initialStates;
    }

    /** The states from this number on, if any, are those that {@link #addListedStates} found unreachable. */
    public int reachableStates() {
        return reachable < 0 ? size() : reachable;
    }

    public long transitions() {
        return transitions;
    }

    public long[] firings() {
        return firings.clone();
    }

    public int stateBytes() {
        return Long.BYTES * graph.encoding().words();
    }

    /** Whether every state has been expanded or found to be outside the model's bounds. */
    public boolean isWhole() {
        return expanded == size();
    }

    /** Whether a limit has stopped the graph from growing, for good. */
    public boolean isFull() {
        return full != null;
    }

    public boolean anyCut() {
        return anyCut;
    }

    public boolean sawAssertionFail() {
        return (expander.faults() & Fault.Kind.ASSERTION.bit()) != 0;
    }

    /** The questions about a state's edges may be asked after this. */
    public void expand(int state) {
        while (kind(state) == UNEXPANDED) {
            expandFrom(state, state + 1);
        }
    }

    /** Expands a batch of the oldest states that are not yet expanded, and says whether any are left. */
    public boolean expandSome() {
        while (firstUnexpanded < size() && kind(firstUnexpanded) != UNEXPANDED) {
            firstUnexpanded++;
        }
        if (firstUnexpanded < size()) {
            expandFrom(firstUnexpanded, (int) Math.min(size(), (long) firstUnexpanded + StateStore.BATCH));
        }
        return !isWhole();
    }

    /** As {@link #expandSome}, for about so many states. */
    public void expandAbout(int count) {
        long enough = (long) expanded + count;
        while (expanded < enough && !isWhole()) {
            expandSome();
        }
    }

    /** Adds the states that a model lists although they are unreachable. The graph must be whole, and stays so. */
    public void addListedStates() {
        if (reachable < 0) {
            reachable = size();
            expander.list(Cursor::listedStates);
            numberBuffer();
            while (!isWhole()) {
                expandSome();
            }
        }
    }

    public boolean isCut(int state) {
        return kind(state) == CUT;
    }

    public boolean isDeadEnd(int state) {
        return kind(state) == DEAD_END;
    }

    public long firstEdge(int state) {
        return headers.get(state, FIRST_EDGE_AND_KIND) >>> KIND_BITS;
    }

    public int degree(int state, boolean deadEndsRepeat) {
        return deadEndsRepeat || !isDeadEnd(state) ? (int) headers.get(state, PARENT_AND_DEGREE) : 0;
    }

    public int target(long edge) {
        return targets.get(edge);
    }

    public int team(long edge) {
        return edgeTeams.get(edge);
    }

    public PlainState decode(int state) {
        graph.requireWhole();
        return graph.decode(state);
    }

    /** The number of edges on the way by which the newest state was found. */
    public int depth() {
        return reachableStates() == 0 ? 0 : firstPathTo(reachableStates() - 1, Integer.MAX_VALUE).length - 1;
    }

    /** The last states, at most so many, on the way by which the newest state was found. */
    public List<PlainState> latestStretch(int length) {
        graph.requireWhole();
        return List.copyOf(graph.decode(firstPathTo(size() - 1, length)));
    }

    /** A replay that stands in an initial state. */
    public Replay replayFrom(int initial) {
        return new Replay(space, List.of(decode(initial)), false, brake);
    }

    /** Keeps a failure of the model that a search has gone on past. */
    public void postpone(BrokenModel broken) {
        postponed = Objects.requireNonNullElse(postponed, broken);
    }

    public void throwPostponed() {
        if (postponed != null) {
            throw postponed;
        }
    }

    /** Holds the first states against the plain path once more. */
    public void auditAgain() {
        expander.auditAgain();
    }

    public void release() {
        crew.dismiss();
        graph.store().release();
        headers.release();
        targets.release();
        edgeTeams.release();
    }

    Audit newAudit() {
        return new Audit(space);
    }

    Cursor load(int state) {
        graph.requireWhole();
        return expander.load(state);
    }

    void unload() {
        expander.unload();
    }

    Replay replayTo(int state) {
        expander.unload();
        long[] path = Shortcuts.shorten(firstPathTo(state, Integer.MAX_VALUE), graph, brake);
        return new Replay(space, graph.decode(path), false, brake);
    }

    private long[] firstPathTo(int state, int limit) {
        LongStream.Builder backwards = LongStream.builder();
        int current = state;
        for (int length = 0; length < limit && current != NO_PARENT; length++) {
            backwards.add(current);
            current = (int) (headers.get(current, PARENT_AND_DEGREE) >> Integer.SIZE);
        }
        return Shortcuts.reversed(backwards.build().toArray());
    }

    private int kind(int state) {
        return (int) headers.get(state, FIRST_EDGE_AND_KIND) & ((1 << KIND_BITS) - 1);
    }

    /** Expands a run of states in one batch. It may stop early, even before the first if the encoding is too narrow. */
    private void expandFrom(int first, int limit) {
        brake.haltIfRequested();
        if (full != null) {
            throw full;
        }
        try {
            expandBatch(first, limit);
        } catch (StoreFull halfWay) {
            full = halfWay;
            throw halfWay;
        }
    }

    private void expandBatch(int first, int limit) {
        expander.clear();
        int state = first;
        try {
            for (; state < limit && expander.count() < StateStore.BATCH && kind(state) == UNEXPANDED; state++) {
                batchEnds[state - first] = expander.append(state) ? expander.count() : -1;
            }
            keepBatch(first, state);
        } catch (Outgrown outgrown) {
            keepBatch(first, state);
            expander.widen(outgrown);
        } catch (ModelFault fault) {
            keepBatch(first, state);
            throw new BrokenModel(replayTo(state).confirmModelError(List.of()));
        }
    }

    private void keepBatch(int first, int end) {
        int known = size();
        numberBuffer();
        int from = 0;
        for (int state = first; state < end; state++) {
            int to = batchEnds[state - first];
            if (to < 0) {
                anyCut = true;
                headers.set(state, FIRST_EDGE_AND_KIND, CUT);
            } else {
                known = keepEdges(state, from, to, known);
                from = to;
            }
            expanded++;
        }
    }

    /** New states are numbered in order, so {@code known} tells which of them this state is the first to reach. */
    private int keepEdges(int state, int from, int to, int known) {
        int next = known;
        long first = edges;
        for (int successor = from; successor < to; successor++) {
            int target = numbers[successor];
            if (target == next) {
                headers.set(next++, PARENT_AND_DEGREE, (long) state << Integer.SIZE);
            }
            if (expander.team(successor) != Teams.NOBODY) {
                edgeTeams.set(edges, expander.team(successor));
            }
            targets.set(edges++, target);
        }
        if (from == to || conventions.stuttering()) {
            targets.set(edges++, state);
        }
        transitions += reachable < 0 ? to - from : 0;
        headers.set(state, PARENT_AND_DEGREE, headers.get(state, PARENT_AND_DEGREE) | (edges - first));
        headers.set(state, FIRST_EDGE_AND_KIND, first << KIND_BITS | (from == to ? DEAD_END : LIVE));
        return next;
    }

    private void numberBuffer() {
        if (expander.count() > numbers.length) {
            numbers = new int[2 * expander.count()];
        }
        StateStore store = graph.store();
        store.numberAll(expander.buffer().words(), expander.count(), numbers);
        while (headers.size() < store.size()) {
            long state = headers.append();
            headers.set(state, FIRST_EDGE_AND_KIND, UNEXPANDED);
            headers.set(state, PARENT_AND_DEGREE, (long) NO_PARENT << Integer.SIZE);
        }
    }
}
