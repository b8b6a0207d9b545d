package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;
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
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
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

    private final StateSpace space;
    private final Conventions conventions;
    private final MemoryLedger ledger;
    private final Brake brake;
    private final Crew crew;
    private final Graph graph;
    private final Teams teams;
    private final Pace pace;
    private final EdgeTable edges;
    private final GraphAudit audit;
    private final Growth growth;
    private int initialStates;
    private int reachable = -1;
    private int firstUnexpanded;
    private long reachableTransitions;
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
        this.pace = new Pace(crew, space::isThreadSafe);
        this.edges = new EdgeTable(conventions.stuttering(), teams.matter(), ledger);
        this.audit = new GraphAudit(new Audit(space), graph, teams, this::replayTo);
        this.growth = new Growth(edges, audit, space.actions().size(), crew, pace, brake);
    }

    /** Stores the initial states, under the first numbers. */
    public void start() {
        try {
            growth.addListed(Cursor::initialStates);
        } catch (ModelFault fault) {
            throw BrokenModel.atTheStart(space, brake);
        }
        if (size() == 0 && conventions.start() == Conventions.Start.EVERY) {
            throw BrokenModel.withoutInitialState();
        }
        initialStates = size();
        pace.note(0);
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

    public Pace pace() {
        return pace;
    }

    public Teams teams() {
        return teams;
    }

    public int size() {
        return edges.states();
    }

    public int initialStates() {
        return initialStates;
    }

    /** The states from this number on, if any, are those that {@link #addListedStates} found unreachable. */
    public int reachableStates() {
        return reachable < 0 ? size() : reachable;
    }

    public long transitions() {
        return reachable < 0 ? growth.transitions() : reachableTransitions;
    }

    public long[] firings() {
        return growth.firings();
    }

    public int stateBytes() {
        return Long.BYTES * graph.encoding().words();
    }

    /** Whether every state has been expanded or found to be outside the model's bounds. */
    public boolean isWhole() {
        return growth.expanded() == size();
    }

    /** Whether a limit has stopped the graph from growing, for good. */
    public boolean isFull() {
        return full != null;
    }

    public boolean anyCut() {
        return growth.anyCut();
    }

    public boolean sawAssertionFail() {
        return (growth.faults() & Fault.Kind.ASSERTION.bit()) != 0;
    }

    public boolean isExpanded(int state) {
        return edges.kind(state) != EdgeTable.UNEXPANDED;
    }

    /** The questions about a state's edges may be asked after this. */
    public void expand(int state) {
        while (!isExpanded(state)) {
            grow(() -> growth.expandBatch(LongUnaryOperator.identity(), state, state + 1L));
        }
    }

    /** Expands the different states at so many positions of a list. */
    public void expandAll(LongUnaryOperator list, long count) {
        growth.useList(list);
        try {
            for (long position = 0; position < count; ) {
                long first = position;
                position = grow(() -> growth.expandSome(first, count));
            }
        } finally {
            growth.useList(LongUnaryOperator.identity());
        }
    }

    /** Expands some of the oldest states that are not yet expanded, and says whether any are left. */
    public boolean expandSome() {
        int before = growth.expanded();
        while (growth.expanded() == before && !isWhole()) {
            firstUnexpanded = (int) grow(() -> growth.expandSome(firstUnexpanded, size()));
        }
        return !isWhole();
    }

    /** Adds the states that a model lists although they are unreachable. The graph must be whole, and stays so. */
    public void addListedStates() {
        if (reachable < 0) {
            reachableTransitions = transitions();
            reachable = size();
            growth.addListed(Cursor::listedStates);
            while (!isWhole()) {
                expandSome();
            }
        }
    }

    public boolean isCut(int state) {
        return edges.kind(state) == EdgeTable.CUT;
    }

    public boolean isDeadEnd(int state) {
        return edges.kind(state) == EdgeTable.DEAD_END;
    }

    public long firstEdge(int state) {
        return edges.firstEdge(state);
    }

    public int degree(int state, boolean deadEndsRepeat) {
        return deadEndsRepeat || !isDeadEnd(state) ? edges.degree(state) : 0;
    }

    public int target(long edge) {
        return edges.target(edge);
    }

    public int team(long edge) {
        return edges.team(edge);
    }

    public PlainState decode(int state) {
        graph.requireWhole();
        return graph.decode(state);
    }

    /** The number of edges on the way by which the newest state was found. */
    public int depth() {
        return reachableStates() == 0 ? 0 : edges.firstPathTo(reachableStates() - 1, Integer.MAX_VALUE).length - 1;
    }

    /** The last states, at most so many, on the way by which the newest state was found. */
    public List<PlainState> latestStretch(int length) {
        graph.requireWhole();
        return List.copyOf(graph.decode(edges.firstPathTo(size() - 1, length)));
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
        audit.revisit();
    }

    public void release() {
        crew.dismiss();
        graph.store().release();
        edges.release();
    }

    boolean isDueForAudit(int state) {
        return audit.audit().isDue(state);
    }

    Expander expander(int worker) {
        graph.requireWhole();
        return growth.expander(worker);
    }

    Replay replayTo(int state) {
        long[] path = Shortcuts.shorten(edges.firstPathTo(state, Integer.MAX_VALUE), graph, brake);
        return new Replay(space, graph.decode(path), false, brake);
    }

    private long grow(LongSupplier expansion) {
        if (full != null) {
            throw full;
        }
        try {
            return expansion.getAsLong();
        } catch (StoreFull halfWay) {
            full = halfWay;
            throw halfWay;
        }
    }
}
