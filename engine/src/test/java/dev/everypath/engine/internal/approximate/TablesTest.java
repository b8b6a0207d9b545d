package dev.everypath.engine.internal.approximate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
    private final MemoryLedger ledger = new MemoryLedger(Budget.UNLIMITED);

    @Test
    void fingerprintsSurviveGrowthOnSeveralWorkers() {
        Crew crew = new Crew(3);
        Table table = new FingerprintTable(ledger, crew);
        int count = 700_000;
        try {
            assertThat(addCounters(table, count, 5)).isEqualTo(count);
            assertThat(addCounters(table, count, 5)).isZero();
        } finally {
            crew.dismiss();
        }
        assertThat(ledger.peak()).isLessThan(14L * count);
    }

    @Test
    void fingerprintsUseAllOfABudget() {
        MemoryLedger tight = new MemoryLedger(20 * Table.PAGE_BYTES);
        Table table = new FingerprintTable(tight, Crew.alone());

        assertThatThrownBy(() -> addCounters(table, 1_000_000, 1)).isInstanceOf(StoreFull.class);
        assertThat(tight.peak()).isEqualTo(20 * Table.PAGE_BYTES);
    }

    @ParameterizedTest
    @CsvSource({"150000", "400000", "2000000"})
    void aBitTableLosesAsManyAsItEstimates(int count) {
        Table table = new BitTable(3 * Table.PAGE_BYTES, ledger, Crew.alone());
        long kept = addCounters(table, count, count);
        long bitsSet = Arrays.stream(table.pages)
                .flatMapToLong(Arrays::stream)
                .map(Long::bitCount)
                .sum();

        Approximation.Table estimate = table.estimate(kept).table().orElseThrow();
        assertThat(estimate.lostShare())
                .isCloseTo(1 - (double) kept / count, withinPercentage(count > 200_000 ? 6 : 30));
        assertThat(estimate.fill()).isCloseTo((double) bitsSet / Long.SIZE / table.words(), withinPercentage(1));
    }

    @Test
    void aBitTableLosesSomeAsOftenAsItEstimates() {
        int trials = 400;
        int count = 25_000;
        int withLoss = 0;
        Table table = new BitTable(2 * Table.PAGE_BYTES, ledger, Crew.alone());
        for (int seed = 0; seed < trials; seed++) {
            table.clear();
            withLoss += addCounters(table, count, seed) < count ? 1 : 0;
        }

        assertThat((double) withLoss / trials).isCloseTo(table.estimate(count).missChance(), withinPercentage(30));
    }

    @Test
    void aTrailLeadsToEachStateInFewBits() {
        Random random = new Random(3);
        Trail trail = new Trail(ledger);
        int[] parents = new int[200_000];
        int[] choices = new int[parents.length];
        for (int state = 0; state < parents.length; state++) {
            parents[state] = state < 2 ? -1 : Math.min(state - 1, parents[state - 1] + random.nextInt(2));
            choices[state] = random.nextInt(state % 100 == 0 ? Integer.MAX_VALUE : 8);
            trail.add(parents[state], choices[state]);
        }

        for (int state = 0; state < parents.length; state += 1 + random.nextInt(100)) {
            Deque<Integer> expected = new ArrayDeque<>();
            for (int each = state; each >= 0; each = parents[each]) {
                expected.push(choices[each]);
            }
            assertThat(Arrays.stream(trail.choicesTo(state)).boxed()).containsExactlyElementsOf(expected);
        }
        assertThat(ledger.peak()).isLessThan(2L * parents.length);
    }

    /** States of two words that differ in few bits, as real ones do. Returns how many were new. */
    private static long addCounters(Table table, int count, long seed) {
        SeededHash hasher = new SeededHash(2, seed);
        long[] state = new long[2];
        long added = 0;
        for (int i = 0; i < count; i++) {
            state[0] = (long) (i % 1000) << 50;
            state[1] = i / 1000;
            table.makeRoom(added + 1);
            added += table.add(hasher.of(state, 0)) ? 1 : 0;
        }
        return added;
    }
}
