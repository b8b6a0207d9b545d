package dev.everypath.engine.internal.estimate;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Runs a breadth-first search without properties for a given time, and notes its levels. Use an instance once. */
public final class Estimator {
    /** A model that counts has millions of levels, so only this many are kept from each end. */
    private static final int LEVELS_AT_EACH_END = 1000;

    private final List<Estimate.Level> early = new ArrayList<>();
    private final long[] latest = new long[LEVELS_AT_EACH_END];
    private final OptionalLong targetDepth;
    private final Verification search;
    private OptionalLong statesAtTarget = OptionalLong.empty();
    private long levels;

    public Estimator(Checkable model, long millis, OptionalLong targetDepth) {
        this(model, new Budget(Budget.UNLIMITED, Budget.UNLIMITED, millis, Budget.UNLIMITED), targetDepth);
    }

    public Estimator(Checkable model, Budget budget, OptionalLong targetDepth) {
        this.targetDepth = targetDepth;
        SearchOptions options = new SearchOptions(SearchOrder.BFS, budget, true, false, 1, false);
        this.search = new Verification(model, List.of(), options, new SearchListener() {
            @Override
            public void levelStored(long states) {
                note(states);
            }
        });
    }

    public Estimate run() {
        Report report = search.run();
        List<Estimate.Level> kept = new ArrayList<>(early);
        for (long depth = Math.max(early.size(), levels - latest.length); depth < levels; depth++) {
            kept.add(new Estimate.Level(depth, latest[(int) (depth % latest.length)]));
        }
        return new Estimate(report, kept, targetDepth, statesAtTarget);
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void cancel() {
        search.cancel();
    }

    private void note(long states) {
        if (levels < LEVELS_AT_EACH_END) {
            early.add(new Estimate.Level(levels, states));
        }
        if (targetDepth.orElse(-1) == levels) {
            statesAtTarget = OptionalLong.of(states);
        }
        latest[(int) (levels++ % latest.length)] = states;
    }
}
