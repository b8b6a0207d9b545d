package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunningCheckTest {
    private static final Check ENDLESS = Everypath.model(TransitionSystem.builder("endless", 0L)
            .action("up", n -> n + 1)
            .invariant("small", n -> n < 3)
            .invariant("natural", n -> n >= 0)
            .build());

    private static final Check RING = Everypath.model(TransitionSystem.builder("ring", 0)
            .action("hop", Values.range(1, 3), (n, by) -> true, (n, by) -> (n + by) % 500)
            .build());

    @Test
    void cancellingKeepsWhatWasFound() {
        CompletableFuture<PropertyResult> violation = new CompletableFuture<>();
        RunningCheck running = ENDLESS.onViolation(violation::complete).start();

        assertThat(violation.join().id()).isEqualTo("small");
        running.cancel();
        Result result = running.await();

        assertThat(result.property("small").status()).isEqualTo(Status.VIOLATED);
        assertThat(result.property("natural").reason().orElseThrow()).contains("cancelled");
        assertThat(running.completion().toCompletableFuture().join()).isSameAs(result);
    }

    @Test
    void anInterruptCancelsAndStaysSet() {
        RunningCheck running = ENDLESS.start();
        Thread.currentThread().interrupt();
        Result result = running.await();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.property("natural").status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aListenerHearsTheLastFigures() {
        List<Progress> heard = new CopyOnWriteArrayList<>();
        Result result = RING.onProgress(heard::add).check();

        Progress last = heard.get(heard.size() - 1);
        assertThat(List.of(last.states(), last.transitions(), result.states())).containsExactly(500L, 1500L, 500L);
    }

    @Test
    void aListenerThatThrowsEndsTheCheck() {
        RuntimeException failure = new IllegalArgumentException("enough");
        Consumer<Object> throwing = any -> {
            throw failure;
        };

        assertThatThrownBy(ENDLESS.onProgress(throwing).start()::await).isSameAs(failure);
        assertThatThrownBy(ENDLESS.onViolation(throwing).start()::await).isSameAs(failure);
    }

    @Test
    void oneCheckCanRunManyTimesAtOnce() {
        List<RunningCheck> runs = Stream.generate(RING::start).limit(6).toList();

        assertThat(runs).extracting(run -> run.await().states()).containsOnly(500L);
    }
}
