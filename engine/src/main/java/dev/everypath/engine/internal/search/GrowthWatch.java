package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.GrowthTest;
import java.util.List;
import java.util.Optional;

/** Asks now and then whether the model has infinitely many states, so that a search that cannot end stops early. */
final class GrowthWatch {
    /** Even an endless model is searched this far, for the violations that lie close. */
    private static final long MIN_VISITS = 100_000;

    private static final int MIN_STRETCH = 256;
    private static final int VISITS_PER_STRETCH_STATE = 1024;

    private final Optional<GrowthTest> test;
    private final boolean budgetEndsSearch;
    private long nextTest = 1;
    private Optional<String> proof = Optional.empty();

    GrowthWatch(Setting setting) {
        Budget budget = setting.options().budget();
        this.test = setting.space().growthTest();
        this.budgetEndsSearch = budget.states() != Budget.UNLIMITED || budget.depth() != Budget.UNLIMITED;
    }

    /** Throws {@link Halt} once growth is proved, unless the user has said how far to go. */
    void look(Walk main, Optional<Walk> probe) {
        if (test.isPresent() && proof.isEmpty() && main.visited() >= nextTest) {
            nextTest = 2 * main.visited();
            int length = MIN_STRETCH + (int) (main.visited() / VISITS_PER_STRETCH_STATE);
            proof = explain(main, length);
            if (proof.isEmpty() && probe.isPresent()) {
                proof = explain(probe.get(), length);
            }
        }
        if (proof.isPresent() && !budgetEndsSearch && main.visited() >= MIN_VISITS) {
            throw new Halt(Stop.UNBOUNDED);
        }
    }

    /** Adds the proof to the reason for any stop that it explains. */
    Ending explain(Ending ending) {
        if (proof.isEmpty()) {
            return ending;
        }
        return switch (ending.stop()) {
            case UNBOUNDED -> new Ending(Stop.UNBOUNDED, proof.get(), null);
            case STATE_BUDGET, DEPTH_BUDGET, TIME_BUDGET, MEMORY_BUDGET ->
                new Ending(ending.stop(), ending.text() + "; " + proof.get(), null);
            default -> ending;
        };
    }

    private Optional<String> explain(Walk walk, int length) {
        return test.orElseThrow().explain(List.copyOf(walk.graph.decode(walk.pathTo(walk.latest(), length))));
    }
}
