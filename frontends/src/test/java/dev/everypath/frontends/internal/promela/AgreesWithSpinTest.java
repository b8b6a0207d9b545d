package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.everypath.frontends.internal.promela.random.Construct;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds Everypath against SPIN on random models. The system properties {@code spin.models} and {@code spin.seed} set
 * how many are compared and the first seed.
 */
class AgreesWithSpinTest {
    private static final int MODELS = Integer.getInteger("spin.models", 36);
    private static final long FIRST_SEED = Long.getLong("spin.seed", 1);

    /** A smaller model must agree too, but does not count. */
    private static final int FEWEST_STATES = 20;

    private static final int MOST_STATES = 100_000;

    /** The models go on past their number until each construct has been in one that counts. */
    @Test
    void onVerdictsAndStateCounts(@TempDir Path folder) throws IOException, InterruptedException {
        Spin spin = Spin.installed(folder).orElseGet(() -> abort("this needs spin, and tcc or gcc"));
        Set<Construct> missing = EnumSet.allOf(Construct.class);
        long lastSeed = FIRST_SEED + 2L * MODELS + 1000;
        int compared = 0;
        for (long seed = FIRST_SEED; seed < lastSeed && (compared < MODELS || !missing.isEmpty()); seed++) {
            RandomModel model = RandomModel.of(seed);
            if (compared >= MODELS && model.constructs().stream().noneMatch(missing::contains)) {
                continue;
            }
            Answer expected = spin.check(model.text());
            if (expected.exists()) {
                assertThat(Answer.of(model.text(), MOST_STATES))
                        .as("seed %d:%n%s", seed, model.text())
                        .isEqualTo(expected);
            }
            if (expected.states() >= FEWEST_STATES) {
                compared++;
                missing.removeAll(model.constructs());
            }
        }
        assertThat(compared).as("models compared").isGreaterThanOrEqualTo(MODELS);
        assertThat(missing).as("constructs in no compared model").isEmpty();
    }
}
