package dev.everypath.engine.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class CrewTest {
    private static final int WORKERS = 7;

    private final Crew crew = new Crew(WORKERS);

    @AfterEach
    void dismiss() {
        crew.dismiss();
    }

    @Test
    void runsEachTaskOfEachJobOnce() {
        int jobs = 300;
        AtomicIntegerArray runs = new AtomicIntegerArray(jobs);

        for (int job = 0; job <= jobs; job++) {
            crew.run(job, (worker, index) -> runs.incrementAndGet(index));
        }

        assertThat(IntStream.range(0, jobs).filter(index -> runs.get(index) != jobs - index))
                .isEmpty();
    }

    @Test
    void putsEveryWorkerToWorkAtOnce() {
        Phaser meeting = new Phaser(WORKERS);

        crew.run(WORKERS, (worker, index) -> meeting.arriveAndAwaitAdvance());

        assertThat(crew.engaged()).isEqualTo(WORKERS);
    }

    @Test
    void passesAHelpersFailureOnAndGoesOnWorking() {
        Phaser meeting = new Phaser(2);
        AtomicIntegerArray runs = new AtomicIntegerArray(1);

        assertThatThrownBy(() -> crew.run(2, (worker, index) -> {
                    meeting.arriveAndAwaitAdvance();
                    if (worker != Crew.LEADER) {
                        throw new StackOverflowError("deep");
                    }
                }))
                .hasMessage("deep");
        crew.run(20, (worker, index) -> runs.incrementAndGet(0));

        assertThat(runs.get(0)).isEqualTo(20);
    }
}
