package dev.everypath.samples;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts are those that other model checkers give, and for nine managers that of a formula. */
class SymmetricSamplesTest {
    @Test
    void theConfiguredBufferHasFewClasses() {
        Check check =
                Everypath.model(ConfiguredBuffer::new).search(SearchOrder.BFS).sweep();
        Result whole = check.withoutReduction().check();
        Result reduced = check.check();
        assertThat(whole).violates("deadlock").hasStates(57_254);
        assertThat(reduced).violates("deadlock").hasStates(1_647);
        assertThat(reduced.property("deadlock").counterexample().orElseThrow().steps())
                .hasSize(7);
    }

    /** With n managers there are C(n + 5, 5) + C(n + 3, 3) + n + 1 classes. */
    @ParameterizedTest
    @CsvSource({"3, 80", "5, 314", "7, 920", "9, 2232"})
    void twoPhaseCommitHasFewClasses(int managers, long classes) {
        assertThat(Everypath.model(() -> new SymmetricTwoPhaseCommit(managers)).check())
                .isVerified()
                .hasStates(classes);
    }

    @Test
    void withoutTheReductionItHasTheUsualStates() {
        assertThat(Everypath.model(() -> new SymmetricTwoPhaseCommit(5))
                        .withoutReduction()
                        .check())
                .isVerified()
                .hasStates(8_832);
    }
}
