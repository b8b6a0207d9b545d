package dev.everypath.frontends.internal.reduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

/** Random models, reduced and not. {@code -Deverypath.reductions=N} runs N of each kind, from {@code everypath.seed} on. */
class ReducedAgreesWithPlainTest {
    private static final int MODELS = Integer.getInteger("everypath.reductions", 600);
    private static final long FIRST_SEED = Long.getLong("everypath.seed", 0);

    /** Compiling a model costs far more than exploring it, so only some are. */
    private static final int COMPILED_EVERY = MODELS > 5000 ? 20 : 10;

    private static final int CHECKED_EVERY = 5 * COMPILED_EVERY;

    private int compared;
    private int muchReduced;
    private int withDeadValues;
    private int invalid;

    @Test
    void onPromela() {
        compare(LoosePromela::of);
        assertThat(withDeadValues).as("models with dead values").isGreaterThan(MODELS / 10);
        assertThat(invalid).as("invalid models").isGreaterThan(MODELS / 200);
    }

    /** These models seldom lose much, but between them they have every construct of the language. */
    @Test
    void onAllOfPromela() {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + MODELS / 10; seed++) {
            String text = RandomModel.of(seed).toString();
            Checkable model;
            try {
                model = Format.load(new Source("m.pml", text, ""));
            } catch (Rejection rejection) {
                assertThat(rejection).as("seed %d", seed).hasMessageContaining("leads round in a circle");
                continue;
            }
            Atom nothing = model.condition("true", "test");
            compare(new Subject(model, nothing, nothing, text), seed, false);
        }
        printTally(MODELS / 10);
        assertThat(muchReduced).as("models that lose a third of their states").isGreaterThan(MODELS / 500);
    }

    @Test
    void onPrograms() {
        compare(LoosePrograms::of);
        assertThat(withDeadValues).as("models with dead values").isGreaterThan(MODELS / 10);
        assertThat(invalid).as("invalid models").isGreaterThan(MODELS / 200);
    }

    @Test
    void onNets() {
        compare(LooseNets::of);
    }

    private void compare(LongFunction<Subject> models) {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + MODELS; seed++) {
            compare(models.apply(seed), seed, true);
        }
        printTally(MODELS);
        assertThat(compared).as("models that are small enough").isGreaterThan(MODELS * 3 / 4);
        assertThat(muchReduced).as("models that lose a third of their states").isGreaterThan(MODELS / 4);
    }

    private void printTally(int models) {
        System.out.printf(
                "%d of %d compared: %d much reduced, %d with dead values, %d invalid%n",
                compared, models, muchReduced, withDeadValues, invalid);
    }

    private void compare(Subject subject, long seed, boolean mayCheck) {
        try {
            compareOrFail(subject, seed, mayCheck);
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError("seed " + seed + ": " + failure + "\n" + subject.text(), failure);
        }
    }

    private void compareOrFail(Subject subject, long seed, boolean mayCheck) {
        GraphComparison graphs = new GraphComparison(subject);
        if (!graphs.isSmallEnough()) {
            return;
        }
        graphs.comparePlainPaths();
        if (seed % COMPILED_EVERY == 0) {
            graphs.compareFastPaths();
        }
        // Of a violation and a model error, either may be met first.
        if (mayCheck && seed % CHECKED_EVERY == 1 && !graphs.hasModelError()) {
            int turn = (int) (seed / CHECKED_EVERY);
            SearchOrder order = List.of(SearchOrder.values()).get(turn % 3);
            new CheckComparison(subject, turn % 5 == 0).compare(order, turn % 7 == 0 ? Strength.WEAK : Strength.NONE);
        }
        compared++;
        muchReduced += graphs.leavesOutMuch() ? 1 : 0;
        withDeadValues += graphs.hasDeadValues() ? 1 : 0;
        invalid += graphs.hasModelError() ? 1 : 0;
    }
}
