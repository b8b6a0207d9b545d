package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The approximate search for the safety goals of a check, or for one formula: one large search, or a swarm. */
final class Hunt {
    /** The share of the heap that all tables together may take, in percent. */
    private static final int HEAP_PERCENT = 80;

    /** A bit table takes half of the memory, and a stack a third. The rest is slack, and for replaying a run. */
    private static final int TABLE_SHARE = 2;

    private static final int STACK_SHARE = 3;

    /** Searches breadth first. */
    @FunctionalInterface
    interface Flooder {
        void flood(Crew crew, Encoding encoding, Table table, Tally tally);
    }

    private final StateSpace space;
    private final SearchOptions options;
    private final MemoryLedger ledger;
    private final Brake brake;
    private final Terrain.Maker terrain;
    private final Crew crew;
    private final long memory;
    private volatile Supplier<Tally> tally = () -> new Tally(0);
    private volatile Approximation approximation = Approximation.UNFINISHED;

    Hunt(StateSpace space, SearchOptions options, MemoryLedger ledger, Brake brake, Terrain.Maker terrain) {
        this.space = space;
        this.options = options;
        this.ledger = ledger;
        this.brake = brake;
        this.terrain = terrain;
        // What makes a model doubtful, such as a mutable static, would make threads disturb each other.
        this.crew = new Crew(space.isThreadSafe() ? options.workers() : 1);
        this.memory =
                Math.min(options.budget().memoryBytes(), Runtime.getRuntime().maxMemory() / 100 * HEAP_PERCENT);
    }

    /** Searches once, and depth first unless there is a flooder. */
    Ending run(@Nullable Flooder flooder) {
        try {
            Encoding encoding = Graph.firstEncoding(space, brake);
            approximation = options.hashing().isSwarm() ? swarm(encoding) : searchOnce(encoding, flooder);
            return Ending.of(tally().cutByDepthBudget ? Stop.DEPTH_BUDGET : Stop.APPROXIMATE, options.budget());
        } catch (Halt halt) {
            return halt.ending(options.budget());
        } catch (BrokenModel broken) {
            return Ending.invalid(broken.run());
        } catch (StoreFull full) {
            return Ending.at(full.limit(), options.budget());
        } catch (OutOfMemoryError error) {
            return Ending.outOfHeap();
        } finally {
            crew.dismiss();
        }
    }

    Tally tally() {
        return tally.get();
    }

    Counters counters(long millis) {
        Tally counted = tally();
        return new Counters(counted.states, counted.transitions, counted.deepest, millis, ledger.peak());
    }

    Approximation approximation() {
        return tally().cutByModel ? approximation.withinBounds() : approximation;
    }

    int workers() {
        return crew.engaged();
    }

    private Approximation searchOnce(Encoding encoding, @Nullable Flooder flooder) {
        Sortie sortie = new Sortie(encoding, space.actions().size());
        tally = sortie::tally;
        boolean isBitstate = options.hashing().store() == Store.BITSTATE;
        if (flooder != null && options.order() != SearchOrder.DFS) {
            try {
                return sortie.run(
                        newTable(isBitstate), (fitting, table, counts) -> flooder.flood(crew, fitting, table, counts));
            } catch (StoreFull full) {
                // A bit table is never full, so it was the queue. A stack can stop growing, and the search go on.
                if (!isBitstate || options.order() == SearchOrder.BFS) {
                    throw full;
                }
            }
        }
        Tactic tactic = Tactic.plain(options.hashing().firstSeed());
        return sortie.run(newTable(isBitstate), dive(tactic, memory, brake::haltIfRequested));
    }

    private Table newTable(boolean isBitstate) {
        return isBitstate ? new BitTable(memory / TABLE_SHARE, ledger, crew) : new FingerprintTable(ledger, crew);
    }

    private Approximation swarm(Encoding encoding) {
        Swarm swarm = new Swarm(
                options.hashing(), crew, memory, encoding, space.actions().size());
        tally = swarm::tally;
        return swarm.run(brake, this::member);
    }

    private Approximation member(Sortie sortie, long seed, long share, Runnable checkpoint) {
        Tactic tactic = Tactic.drawn(seed);
        Table table = new BitTable(Math.min(tactic.tableBytes, share / TABLE_SHARE), ledger, Crew.alone());
        return sortie.run(table, dive(tactic, share, checkpoint));
    }

    private Sortie.Pass dive(Tactic tactic, long share, Runnable checkpoint) {
        Dive.Orders orders = new Dive.Orders(tactic, options.budget(), share / STACK_SHARE, ledger, checkpoint);
        return (encoding, table, counts) -> new Dive(orders, terrain, encoding, table, counts).run();
    }
}
