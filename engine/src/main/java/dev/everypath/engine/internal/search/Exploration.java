package dev.everypath.engine.internal.search;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives the walks of one check until something ends it. One thread leads; others may read its counters. */
final class Exploration implements Expedition {
    private static final int QUOTA = 1024;

    private final Setting setting;
    private final Budget budget;
    private final Crew crew;
    private final GrowthWatch growth;
    private final @Nullable Probe probe;
    private volatile @Nullable Walk main;
    private volatile long statesWhenReleased = -1;

    Exploration(Setting setting) {
        this.setting = setting;
        this.budget = setting.options().budget();
        this.crew = new Crew(setting.options().workers());
        this.growth = new GrowthWatch(setting.space(), budget);
        this.probe = setting.options().order() == SearchOrder.AUTO ? new Probe(setting) : null;
    }

    @Override
    public Ending run() {
        try {
            return growth.explain(search());
        } catch (BrokenModel broken) {
            return Ending.invalid(broken.run());
        } catch (OutOfMemoryError error) {
            // The ledger saw room, so the model, a replay or the collector's own waste took it.
            releaseAll();
            return Ending.outOfHeap();
        } finally {
            crew.dismiss();
            releaseAll();
            setting.findings().announceAll();
        }
    }

    /** While the search runs, the figures may be a moment old and out of step with each other. */
    @Override
    public Counters counters(long millis) {
        Walk walk = main;
        if (walk == null) {
            return new Counters(0, 0, 0, millis, 0);
        }
        long stored = walk.graph.store().size();
        long states = statesWhenReleased >= 0 ? statesWhenReleased : stored;
        return new Counters(
                states,
                walk.tally.transitions,
                walk.tally.deepest,
                millis,
                setting.ledger().peak());
    }

    @Override
    public List<String> doubts() {
        return setting.space().doubts();
    }

    @Override
    public long[] firings() {
        Walk walk = main;
        return walk == null ? new long[0] : walk.firings();
    }

    @Override
    public int workers() {
        return crew.engaged();
    }

    @Override
    public int stateBytes() {
        Walk walk = main;
        return walk == null ? 0 : Long.BYTES * walk.graph.encoding().words();
    }

    private Ending search() {
        try {
            try {
                return concludeAt(walkToTheEnd());
            } catch (StoreFull full) {
                useWhatIsLeft(full.limit());
                return Ending.at(full.limit(), budget);
            }
        } catch (Halt halt) {
            if (probe != null) {
                probe.throwModelError();
            }
            boolean settled = halt.stop() == Stop.ALL_DECIDED || halt.stop() == Stop.FAIL_FAST;
            return settled ? concludeAt(halt.stop()) : Ending.of(halt.stop(), budget);
        }
    }

    private Stop walkToTheEnd() {
        Encoding encoding = Graph.firstEncoding(setting.space(), setting.brake());
        Walk walk = setting.options().order() == SearchOrder.DFS
                ? new DepthFirst(setting, encoding, Walk.Role.MAIN)
                : new BreadthFirst(setting, encoding, crew);
        main = walk;
        walk.start();
        while (walk.advance(QUOTA)) {
            if (probe != null) {
                probe.keepUpWith(walk);
            }
            growth.look(walk.visited(), length -> latestStretches(walk, length));
        }
        if (probe != null) {
            probe.throwModelError();
        }
        walk.reportMaxima();
        return walk.exhaustion();
    }

    private Stream<List<PlainState>> latestStretches(Walk walk, int length) {
        return Stream.concat(Stream.of(walk), probe == null ? Stream.empty() : probe.walk().stream())
                .map(each -> List.copyOf(each.graph.decode(each.pathTo(each.latest(), length))));
    }

    /** The last checks, before a stop from which something may be concluded. */
    private Ending concludeAt(Stop stop) {
        Walk walk = main;
        if (walk != null && statesWhenReleased < 0) {
            try {
                walk.auditAgain();
            } catch (Halt interrupted) {
                return Ending.of(interrupted.stop(), budget);
            }
        }
        List<String> doubts = setting.space().doubts();
        return doubts.isEmpty() || stop == Stop.DEPTH_BUDGET ? Ending.of(stop, budget) : Ending.doubtful(doubts);
    }

    private void useWhatIsLeft(StoreFull.Limit limit) {
        Walk walk = main;
        if (walk == null) {
            return;
        }
        if (limit == StoreFull.Limit.STATE_BUDGET) {
            walk.checkUnvisited();
        }
        if (probe != null) {
            releaseMain();
            probe.takeOver(walk.graph.encoding());
        }
    }

    private void releaseAll() {
        releaseMain();
        if (probe != null) {
            probe.retire();
        }
    }

    private void releaseMain() {
        Walk walk = main;
        if (walk != null && statesWhenReleased < 0) {
            statesWhenReleased = walk.graph.store().size();
            walk.release();
        }
    }
}
