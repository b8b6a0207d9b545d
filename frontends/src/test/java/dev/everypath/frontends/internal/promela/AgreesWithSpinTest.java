package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.everypath.frontends.internal.promela.Answer.Outcome;
import dev.everypath.frontends.internal.promela.random.Construct;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the compiler and the interpreter against SPIN on random models. The system properties {@code spin.models} and
 * {@code spin.seed} set how many are compared and the first seed.
 */
class AgreesWithSpinTest {
    private static final int MODELS = Integer.getInteger("spin.models", 36);
    private static final long FIRST_SEED = Long.getLong("spin.seed", 1);

    /** A smaller model must agree too, but does not count. */
    private static final int FEWEST_STATES = 20;

    /** More than pan has room for. */
    private static final int MOST_STATES = 200_000;

    /** How many seeds are worked on side by side. */
    private static final int BATCH = 20;

    private record Agreement(Answer answer, Set<Construct> constructs) {}

    /** The models go on past their number until each construct has been in one that counts. */
    @Test
    void onVerdictsAndStateCounts(@TempDir Path folder) throws InterruptedException {
        Spin spin = Spin.installed(folder).orElseGet(() -> abort("this needs spin, and tcc or gcc"));
        Set<Construct> missing = EnumSet.allOf(Construct.class);
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        int counted = 0;
        long seed = FIRST_SEED;
        for (; seed < FIRST_SEED + 2L * MODELS + 1000 && (counted < MODELS || !missing.isEmpty()); seed += BATCH) {
            boolean enough = counted >= MODELS;
            List<Agreement> batch = LongStream.range(seed, seed + BATCH)
                    .parallel()
                    .filter(it ->
                            !enough || !Collections.disjoint(RandomModel.of(it).constructs(), missing))
                    .mapToObj(it -> compare(it, spin, folder.resolve(Long.toString(it % BATCH))))
                    .toList();
            for (Agreement agreement : batch) {
                outcomes.merge(agreement.answer().outcome(), 1, Integer::sum);
                if (agreement.answer().states() >= FEWEST_STATES) {
                    counted++;
                    missing.removeAll(agreement.constructs());
                }
            }
        }
        System.out.printf(
                "seeds %d to %d: %d models of at least %d states agree; SPIN's outcomes: %s%n",
                FIRST_SEED, seed - 1, counted, FEWEST_STATES, outcomes);
        assertThat(counted).as("models compared").isGreaterThanOrEqualTo(MODELS);
        assertThat(missing).as("constructs in no compared model").isEmpty();
    }

    private static Agreement compare(long seed, Spin spin, Path folder) {
        RandomModel model = RandomModel.of(seed);
        try {
            Files.writeString(Files.createDirectories(folder).resolve(RandomModel.HEADER), model.header());
            Answer expected = spin.in(folder).check(model.text(), model.definitions());
            if (expected.outcome() == Outcome.COMPLETE || expected.outcome() == Outcome.RUN_TIME_ERROR) {
                PromelaModel ours = Promela.read(model, folder);
                assertThat(List.of(Answer.compiled(ours, MOST_STATES), Answer.interpreted(ours, MOST_STATES)))
                        .as("compiled and interpreted, seed %d:%n%s", seed, model)
                        .containsOnly(expected);
            }
            return new Agreement(expected, model.constructs());
        } catch (IOException | InterruptedException | RuntimeException failure) {
            throw new AssertionError("seed " + seed + ":\n" + model, failure);
        }
    }
}
