package dev.everypath.engine.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.temporal.RandomStructuresTest.Kind;
import dev.everypath.engine.internal.translate.RandomFormulas;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Several workers, which survey and prune the product, must decide what one does depth first. */
class SharedFormulasTest {
    private static final int MOST_STATES = 160;

    @Test
    void inLtl() {
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int seed = 0; seed < Sharing.MODELS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Reference reference = reference(random);
            Structure model = reference.model();
            Formula formula =
                    RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, Structure.PROPOSITIONS, 2 + random.nextInt(8));
            Goal goal = Structure.goal("f", Goal.Kind.LTL, formula);
            SearchOrder order = random.nextBoolean() ? SearchOrder.AUTO : SearchOrder.BFS;

            Verdict alone =
                    model.check(options(SearchOrder.DFS, reference), goal).property("f");
            Verdict together = Sharing.eagerly(
                            2 + random.nextInt(3), options(order, reference), chosen -> model.check(chosen, goal))
                    .property("f");

            assertThat(together.status()).as("seed %d", seed).isEqualTo(alone.status());
            if (alone.status() == Status.VERIFIED && model.initial.size() == 1) {
                assertThat(counters(together).states())
                        .as("seed %d", seed)
                        .isEqualTo(counters(alone).states());
                assertThat(counters(together).transitions())
                        .as("seed %d", seed)
                        .isEqualTo(counters(alone).transitions());
            }
            seen.add(alone.status());
        }
        assertThat(seen).contains(Status.VERIFIED, Status.VIOLATED);
    }

    @Test
    void inCtl() {
        int shared = 0;
        for (int seed = 0; seed < Sharing.MODELS; seed++) {
            Random random = new Random(seed * 0xD6E8FEB86659FD93L);
            Reference reference = reference(random);
            Structure model = reference.model();
            Goal goal = Structure.goal("f", Goal.Kind.CTL, RandomStructuresTest.branching(random));
            SearchOptions options = options(SearchOrder.BFS, reference);

            Report alone = model.check(options, goal);
            Report together = Sharing.eagerly(2 + random.nextInt(3), options, chosen -> model.check(chosen, goal));

            assertThat(Sharing.findings(together)).as("seed %d", seed).isEqualTo(Sharing.findings(alone));
            assertThat(together.property("f").temporal().orElseThrow().satisfying())
                    .as("seed %d", seed)
                    .isEqualTo(alone.property("f").temporal().orElseThrow().satisfying());
            shared += together.search().workers() > 1 ? 1 : 0;
        }
        assertThat(shared).isGreaterThan(Sharing.MODELS / 2);
    }

    private static Reference reference(Random random) {
        Kind kind = RandomStructuresTest.any(random, Kind.values());
        Reference reference = RandomStructuresTest.reference(random, kind, 2 + random.nextInt(MOST_STATES));
        int beyond = random.nextInt(3 * MOST_STATES);
        reference.model().cut = state -> state == beyond;
        return reference;
    }

    private static Counters counters(Verdict verdict) {
        return verdict.temporal().orElseThrow().counters();
    }

    private static SearchOptions options(SearchOrder order, Reference reference) {
        return new SearchOptions(order, Budget.NONE, false, false, 1, false, reference.imposed(), true);
    }
}
