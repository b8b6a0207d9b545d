package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;
import dev.everypath.engine.internal.parallel.PerWorker;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Rounds;
import dev.everypath.engine.internal.store.StateStore;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;

/** Expands the states of a {@link StateGraph}: in batches on one worker, or in {@link Rounds} on all. */
final class Growth implements Rounds.Work {
    private static final int SUCCESSORS_IN_A_BATCH = StateStore.BATCH / 16 * 15;

    private final Graph graph;
    private final StateStore store;
    private final EdgeTable edges;
    private final GraphAudit audit;
    private final Brake brake;
    private final Pace pace;
    private final Rounds rounds;
    private final int actions;
    private final PerWorker<long[]> firings;
    private final PerWorker<Expander> expanders;
    private final Expansions batch = new Expansions();
    private final Expansions[] pieces;
    private LongUnaryOperator stateAt = LongUnaryOperator.identity();
    private int expanded;
    private long transitions;
    private boolean anyCut;
    private int faults;

    Growth(EdgeTable edges, GraphAudit audit, int actions, Crew crew, Pace pace, Brake brake) {
        this.graph = audit.graph();
        this.store = graph.store();
        this.edges = edges;
        this.audit = audit;
        this.brake = brake;
        this.pace = pace;
        this.rounds = new Rounds(store, crew, pace);
        this.actions = actions;
        this.firings = new PerWorker<>(crew, worker -> new long[actions]);
        this.expanders = new PerWorker<>(
                crew,
                worker -> new Expander(store, graph.encoding(), audit.teams(), firings.get(worker), audit.audit()));
        this.pieces = new Expansions[pace.mostPieces()];
    }

    int expanded() {
        return expanded;
    }

    long transitions() {
        return transitions;
    }

    boolean anyCut() {
        return anyCut;
    }

    /** The kinds of all faults so far, as bits. */
    int faults() {
        return faults;
    }

    long[] firings() {
        long[] sums = new long[actions];
        for (long[] counts : firings.all()) {
            Arrays.setAll(sums, action -> sums[action] + counts[action]);
        }
        return sums;
    }

    Expander expander(int worker) {
        return expanders.get(worker);
    }

    /** Adds the states that a cursor gives without standing on one. */
    void addListed(BiConsumer<Cursor, Successors> source) {
        while (true) {
            Successors listed = graph.newBuffer();
            try {
                source.accept(graph.cursor(), listed);
                faults |= listed.takeFaults();
                store.addAll(listed.words(), listed.end());
                edges.addStatesUpTo(store.size(), pace.crew());
                return;
            } catch (Outgrown outgrown) {
                widen(outgrown);
            }
        }
    }

    /** Says which state lies at each position, for {@link #expandSome}. No state may lie at two. */
    void useList(LongUnaryOperator list) {
        stateAt = list;
        rounds.restart();
    }

    /** Expands the states at some positions from the first on, perhaps none, and returns where it has stopped. */
    long expandSome(long first, long end) {
        pace.note(expanded);
        if (!rounds.shares(first, end)) {
            return expandBatch(stateAt, first, end);
        }
        long reached = rounds.run(first, end, this);
        if (reached > first) {
            keepRound(Arrays.asList(pieces).subList(0, rounds.pieces()));
        }
        return reached;
    }

    /** As {@link #expandSome}, on the leader alone. */
    long expandBatch(LongUnaryOperator list, long first, long end) {
        Expander expander = expander(Crew.LEADER);
        // A batch that overruns the state budget is lost, so the last ones hold one state each.
        long limit = store.room() < 2L * StateStore.BATCH ? first + 1 : Math.min(end, first + StateStore.BATCH);
        long position = first;
        batch.clear();
        expander.buffer.truncate(0);
        try {
            for (; position < limit && batch.successors < SUCCESSORS_IN_A_BATCH; position++) {
                expandIfNew((int) list.applyAsLong(position), expander, batch);
            }
            keepBatch(expander.buffer);
        } catch (Outgrown outgrown) {
            keepBatch(expander.buffer);
            widen(outgrown);
        } catch (ModelFault fault) {
            keepBatch(expander.buffer);
            throw new BrokenModel(
                    audit.replayTo().apply((int) list.applyAsLong(position)).confirmModelError(List.of()));
        }
        return position;
    }

    @Override
    public Rounds.Outcome expand(int worker, int index, long first, long end) {
        if (pieces[index] == null) {
            pieces[index] = new Expansions();
        }
        Expansions piece = pieces[index];
        Expander expander = expander(worker);
        piece.clear();
        try {
            for (long position = first; position < end; ) {
                int offered = piece.successors;
                expander.buffer.truncate(0);
                for (; position < end && piece.successors - offered < SUCCESSORS_IN_A_BATCH; position++) {
                    expandIfNew((int) stateAt.applyAsLong(position), expander, piece);
                }
                long[] words = expander.buffer.words();
                if (!rounds.intake().offer(worker, index, words, piece.successors - offered, piece.numbers, offered)) {
                    return Rounds.Outcome.OUT_OF_ROOM;
                }
            }
            return Rounds.Outcome.DONE;
        } catch (ModelFault | Outgrown failure) {
            return Rounds.Outcome.UNUSUAL;
        }
    }

    @Override
    public void undo(int worker, int index) {
        Expansions piece = pieces[index];
        for (int i = 0; i < piece.size; i++) {
            expander(worker).uncount(piece.states[i]);
        }
    }

    private void expandIfNew(int state, Expander expander, Expansions into) {
        brake.haltIfRequested();
        if (edges.kind(state) == EdgeTable.UNEXPANDED) {
            expander.expand(state, into);
        }
    }

    private void keepBatch(Successors successors) {
        long firstNew = store.size();
        store.numberAll(successors.words(), batch.successors, batch.numbers);
        edges.addStatesUpTo(store.size(), pace.crew());
        edges.makeRoom(batch);
        edges.keep(batch, firstNew);
        count(batch);
        audit.compare(batch);
    }

    private void keepRound(List<Expansions> round) {
        edges.addStatesUpTo(store.size(), pace.crew());
        round.forEach(edges::makeRoom);
        pace.crew().run(round.size(), (worker, index) -> {
            Expansions piece = pieces[index];
            for (int i = 0; i < piece.successors; i++) {
                piece.numbers[i] = rounds.intake().numberOf(piece.numbers[i]);
            }
            edges.keep(piece, rounds.intake().firstNumber(index));
        });
        round.forEach(this::count);
        round.forEach(audit::compare);
    }

    private void count(Expansions kept) {
        expanded += kept.size;
        transitions += kept.successors;
        anyCut |= kept.cuts > 0;
        faults |= kept.faults;
    }

    private void widen(Outgrown outgrown) {
        expanders.clear();
        graph.widen(outgrown);
    }
}
