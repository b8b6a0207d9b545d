package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.promela.random.RandomLiveness;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds {@code ltl} blocks, never claims, accept labels and progress labels against SPIN on random models, without and
 * with weak fairness. The system properties {@code spin.cycles} and {@code spin.seed} set how many and the first seed.
 */
class LivenessAgreesWithSpinTest {
    private static final int MODELS = Integer.getInteger("spin.cycles", 24);
    private static final long FIRST_SEED = Long.getLong("spin.seed", 1);

    @Test
    void onVerdicts(@TempDir Path folder) throws IOException, InterruptedException {
        SpinCycles spin =
                new SpinCycles(Spin.installed(folder).orElseGet(() -> abort("this needs spin, and tcc or gcc")));
        Map<String, Integer> agreed = new TreeMap<>();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + MODELS; seed++) {
            RandomLiveness random = RandomLiveness.of(seed);
            for (Map.Entry<Strength, Status> expected : spin.check(random).entrySet()) {
                Strength fairness = expected.getKey();
                Verdict ours = check(random, fairness);
                if (expected.getValue() == Status.VERIFIED && fairness == Strength.WEAK && spinCanMiss(ours, random)) {
                    continue;
                }
                assertThat(ours.status())
                        .as("fairness %s, seed %d:%n%s", fairness, seed, random.text())
                        .isEqualTo(expected.getValue());
                agreed.merge(random.question().id + " " + ours.status(), 1, Integer::sum);
            }
        }
        System.out.printf("seeds %d to %d agree: %s%n", FIRST_SEED, FIRST_SEED + MODELS - 1, agreed);
        assertThat(agreed)
                .as("both verdicts for each kind of property")
                .hasSize(2 * RandomLiveness.Question.values().length);
    }

    /** {@code pan -f} can miss a run in which a process ends, and waits for one whose {@code provided} is false. */
    private static boolean spinCanMiss(Verdict verdict, RandomLiveness random) {
        Trace run = verdict.run().orElse(null);
        return run != null
                && run.loop() != null
                && (run.loop().isDeadEnd()
                        || run.steps().stream().anyMatch(step -> step.action().equals("-end-"))
                        || random.text().contains("provided"));
    }

    private static Verdict check(RandomLiveness random, Strength fairness) {
        PromelaModel model = Promela.read(random.text());
        List<Goal> goals = model.goals().stream()
                .filter(goal -> goal.id().equals(random.question().id))
                .toList();
        SearchOptions options =
                new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, false, 1, false, fairness, false);
        return new Verification(model, goals, options, SearchListener.SILENT)
                .run()
                .property(random.question().id);
    }
}
