package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Asks now and then whether the model has infinitely many states, so that a search that cannot end stops early. */
public final class GrowthWatch {
    /** Even an endless model is searched this far, for the violations that lie close. */
    private static final long MIN_VISITS = 100_000;

    private static final int MIN_STRETCH = 256;
    private static final int VISITS_PER_STRETCH_STATE = 1024;

    private final Optional<GrowthTest> test;
    private final boolean budgetEndsSearch;
    private long nextTest = 1;
    private Optional<String> proof = Optional.empty();

    public GrowthWatch(StateSpace space, Budget budget) {
        this.test = space.growthTest();
        this.budgetEndsSearch = budget.states() != Budget.UNLIMITED || budget.depth() != Budget.UNLIMITED;
    }

    /**
     * Throws {@link Halt} once growth is proved, unless the user has said how far to go.
     *
     * @param stretches gives the ends, of at most this length, of some paths to the search's frontier
     */
    public void look(long visited, IntFunction<Stream<List<PlainState>>> stretches) {
        if (test.isPresent() && proof.isEmpty() && visited >= nextTest) {
            nextTest = 2 * visited;
            proof = stretches
                    .apply(MIN_STRETCH + (int) (visited / VISITS_PER_STRETCH_STATE))
                    .flatMap(stretch -> test.get().explain(stretch).stream())
                    .findFirst();
        }
        if (proof.isPresent() && !budgetEndsSearch && visited >= MIN_VISITS) {
            throw new Halt(Stop.UNBOUNDED);
        }
    }

    /** Adds the proof to the reason for any stop that it explains. */
    public Ending explain(Ending ending) {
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
}
