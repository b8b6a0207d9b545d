package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.result.Report;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Workers share a user's lambdas only if those have nothing to write to. */
class LambdasOnSeveralThreadsTest {
    private static final int STATES = 5_003;

    @BeforeEach
    void shareEagerly() {
        System.setProperty("everypath.share", "eagerly");
    }

    @AfterEach
    void shareAsUsual() {
        System.clearProperty("everypath.share");
    }

    @Test
    void lambdasThatCaptureValuesAreShared() {
        List<Integer> factors = List.of(2, 3);

        Report report = check(n -> n * factors.get(n % 2) % STATES);

        assertThat(report.isVerified()).isTrue();
        assertThat(report.states()).isEqualTo(STATES);
        assertThat(report.search().workers()).isEqualTo(3);
    }

    @Test
    void aLambdaWithScratchSpaceStaysOnOneThread() {
        int[] scratch = {0};

        Report report = check(n -> {
            scratch[0] = 2 * n;
            int next = scratch[0] % STATES;
            scratch[0] = 0;
            return next;
        });

        assertThat(report.isVerified()).isTrue();
        assertThat(report.search().workers()).isEqualTo(1);
    }

    private static Report check(UnaryOperator<Integer> jump) {
        TransitionSystem<Integer> system = TransitionSystem.builder("ring", 0)
                .action("step", n -> (n + 1) % STATES)
                .action("jump", jump)
                .invariant("inRange", n -> n < STATES)
                .build();
        return (Report) Everypath.model(system).workers(3).check();
    }
}
