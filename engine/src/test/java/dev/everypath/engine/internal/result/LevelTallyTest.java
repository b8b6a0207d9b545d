package dev.everypath.engine.internal.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTallyTest {
    @Test
    void fewDepthsAreKeptApart() {
        LevelTally tally = new LevelTally();
        assertThat(tally.levels()).isEqualTo(Levels.NONE);
        List.of(1L, 4L, 6L).forEach(tally::add);
        assertThat(tally.levels()).isEqualTo(new Levels(3, 1, List.of(1L, 3L, 2L)));
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 257, 512, 513, 10_000_000})
    void manyDepthsAreJoinedAndNoStateIsLost(int depths) {
        LevelTally tally = new LevelTally();
        for (int depth = 0; depth < depths; depth++) {
            tally.add(statesBefore(depth + 1L));
        }
        Levels levels = tally.levels();
        assertThat(levels.count()).isEqualTo(depths);
        assertThat(levels.bands()).hasSizeBetween(129, 256);
        for (int band = 0; band < levels.bands().size(); band++) {
            long first = band * levels.stride();
            assertThat(levels.bands().get(band))
                    .isEqualTo(statesBefore(Math.min(depths, first + levels.stride())) - statesBefore(first));
        }
    }

    private static long statesBefore(long depth) {
        return depth * depth;
    }
}
