package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.everypath.frontends.internal.promela.Answer.Outcome;
import dev.everypath.frontends.internal.promela.random.Construct;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** The models go on past their number until each construct has been in one that counts. */
    @Test
    void onVerdictsAndStateCounts(@TempDir Path folder) throws IOException, InterruptedException {
        Spin spin = Spin.installed(folder).orElseGet(() -> abort("this needs spin, and tcc or gcc"));
        Set<Construct> missing = EnumSet.allOf(Construct.class);
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        int counted = 0;
        long seed = FIRST_SEED;
        for (; seed < FIRST_SEED + 2L * MODELS + 1000 && (counted < MODELS || !missing.isEmpty()); seed++) {
            RandomModel model = RandomModel.of(seed);
            if (counted >= MODELS && model.constructs().stream().noneMatch(missing::contains)) {
                continue;
            }
            Files.writeString(folder.resolve(RandomModel.HEADER), model.header());
            Answer expected = spin.check(model.text(), model.definitions());
            outcomes.merge(expected.outcome(), 1, Integer::sum);
            if (expected.outcome() == Outcome.COMPLETE || expected.outcome() == Outcome.RUN_TIME_ERROR) {
                PromelaModel ours = Promela.read(model, folder);
                assertThat(List.of(Answer.compiled(ours, MOST_STATES), Answer.interpreted(ours, MOST_STATES)))
                        .as("compiled and interpreted, seed %d:%n%s", seed, model)
                        .containsOnly(expected);
            }
            if (expected.states() >= FEWEST_STATES) {
                counted++;
                missing.removeAll(model.constructs());
            }
        }
        System.out.printf(
                "seeds %d to %d: %d models of at least %d states agree; SPIN's outcomes: %s%n",
                FIRST_SEED, seed - 1, counted, FEWEST_STATES, outcomes);
        assertThat(counted).as("models compared").isGreaterThanOrEqualTo(MODELS);
        assertThat(missing).as("constructs in no compared model").isEmpty();
    }
}
