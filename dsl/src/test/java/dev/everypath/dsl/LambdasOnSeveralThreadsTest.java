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

    @Test
    void soDoesOneThatReachesStaticScratchSpace() {
        assertThat(check(new Doubler()).search().workers()).isEqualTo(1);
        assertThat(check(Far.viaLambda()).search().workers()).isEqualTo(1);
        assertThat(check(Far.viaEnum()).search().workers()).isEqualTo(1);
    }

    private static final class Doubler implements UnaryOperator<Integer> {
        @Override
        public Integer apply(Integer n) {
            return Far.twice(n);
        }
    }

    /** Its lambdas have types of their own, since all of one type in one class share their fate. */
    @SuppressWarnings("UnnecessaryLambda")
    private static final class Far {
        static final int[] SCRATCH = {0};

        interface Plain extends UnaryOperator<Integer> {}

        interface OnEnum extends UnaryOperator<Integer> {}

        @SuppressWarnings("ImmutableEnumChecker")
        enum Pad {
            ONLY;
            int last;
        }

        static int twice(int n) {
            SCRATCH[0] = 2 * n;
            return SCRATCH[0] % STATES;
        }

        static Plain viaLambda() {
            return n -> twice(n);
        }

        static OnEnum viaEnum() {
            return n -> {
                Pad.values()[0].last = n;
                return Pad.values()[0].last;
            };
        }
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
