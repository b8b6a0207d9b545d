package dev.everypath.engine.internal.buchi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.LassoWord;
import dev.everypath.engine.internal.translate.RandomFormulas;
import dev.everypath.engine.internal.translate.Translator;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReadingTest {
    @Test
    void anAutomatonReadsAWordAsItsFormulaDoes() {
        int satisfied = 0;
        int settled = 0;
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Formula formula = RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, 2, 1 + random.nextInt(7));
            List<BitSet> letters = random.longs(1 + random.nextInt(6), 0, 4)
                    .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                    .toList();
            int loopStart = random.nextInt(letters.size());
            Reading reading = new Reading(Translator.translate(formula, () -> {}), letters);

            boolean expected = LassoWord.satisfies(formula, letters, loopStart);
            assertThat(reading.accepts(loopStart)).as("seed %d", seed).isEqualTo(expected);
            assertThat(expected || !reading.acceptsEveryContinuation())
                    .as("seed %d", seed)
                    .isTrue();
            satisfied += expected ? 1 : 0;
            settled += reading.acceptsEveryContinuation() ? 1 : 0;
        }
        assertThat(satisfied).isBetween(300, 700);
        assertThat(settled).isBetween(100, satisfied - 1);
    }
}
