package dev.everypath.engine.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateStoreTest {
    private final MemoryLedger ledger = new MemoryLedger(Long.MAX_VALUE);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void numbersStatesAsALinkedSetWould(int width) {
        Random random = new Random(width);
        StateStore store = new StateStore(width, Long.MAX_VALUE, ledger);
        Set<List<Long>> expected = new LinkedHashSet<>();
        for (int batch = 0; batch < 200; batch++) {
            long[] words = new long[width * random.nextInt(700)];
            for (int offset = 0; offset < words.length; offset += width) {
                words[offset + random.nextInt(width)] = (long) random.nextInt(30_000) << (17 * random.nextInt(3));
                expected.add(row(words, offset, width));
            }
            store.addAll(words, words.length);
        }

        assertThat(store.size()).isGreaterThan(40_000);
        assertThat(contents(store, width)).isEqualTo(List.copyOf(expected));
    }

    @Test
    void keepsNumbersWhenRepacked() {
        StateStore store = filled(new StateStore(1, Long.MAX_VALUE, ledger), 50_000);

        store.repack(2, (from, fromOffset, to, toOffset) -> {
            to[toOffset] = 7;
            to[toOffset + 1] = -from[fromOffset];
        });

        assertThat(LongStream.range(0, 50_000).filter(n -> store.find(new long[] {7, -n}, 0) != n))
                .isEmpty();
        assertThat(store.find(new long[] {7, 1}, 0)).isEqualTo(StateStore.ABSENT);
    }

    @Test
    void stopsExactlyAtTheStateBudgetAndStillKnowsOldStates() {
        StateStore store = filled(new StateStore(1, 1000, ledger), 1000);

        assertThat(store.add(new long[] {999}, 0)).isFalse();
        assertThatThrownBy(() -> store.add(new long[] {1000}, 0))
                .isInstanceOfSatisfying(
                        StoreFull.class, full -> assertThat(full.limit()).isEqualTo(StoreFull.Limit.STATE_BUDGET));
        assertThat(store.size()).isEqualTo(1000);
    }

    @Test
    void neverHoldsMoreThanTheMemoryBudget() {
        MemoryLedger small = new MemoryLedger(1 << 20);

        assertThatThrownBy(() -> filled(new StateStore(1, Long.MAX_VALUE, small), 200_000))
                .isInstanceOf(StoreFull.class);
        assertThat(small.peak()).isBetween(1L << 19, 1L << 20);
    }

    @Test
    void compressesWideStatesThatDifferLittleAndStillKnowsEach() {
        int width = 16;
        int count = 400_000;
        StateStore store = new StateStore(width, Long.MAX_VALUE, ledger);
        LongStream.range(0, count).forEach(n -> store.add(wide(n, width), 0));

        assertThat(ledger.peak()).isLessThan((long) count * width * Long.BYTES / 2);
        assertThat(LongStream.range(0, count)
                        .filter(n ->
                                store.find(wide(n, width), 0) != n || !Arrays.equals(store.read(n), wide(n, width))))
                .isEmpty();
        assertThat(store.find(wide(count, width), 0)).isEqualTo(StateStore.ABSENT);
    }

    /** Each column holds one hexadecimal digit of the number, scattered over the word. */
    private static long[] wide(long number, int width) {
        return LongStream.range(0, width)
                .map(column -> ((number >>> (4 * column)) & 15) * 0x9E3779B97F4A7C15L)
                .toArray();
    }

    private static StateStore filled(StateStore store, int count) {
        store.addAll(LongStream.range(0, count).toArray(), count);
        return store;
    }

    private static List<List<Long>> contents(StateStore store, int width) {
        return LongStream.range(0, store.size())
                .mapToObj(number -> row(store.read(number), 0, width))
                .toList();
    }

    private static List<Long> row(long[] words, int offset, int width) {
        return Arrays.stream(words, offset, offset + width).boxed().toList();
    }
}
