package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TimersTest {
    private final Timers<String> timers = new Timers<>();

    @Test
    void aTimerIsDueAfterItsTicksAndStaysSo() {
        timers.start("short", 1);
        timers.start("long", 2);
        assertThat(timers).isEmpty();
        assertThat(timers.tick()).isTrue();
        assertThat(timers).containsExactly("short");
        assertThat(timers.isRunning("short")).isFalse();
        assertThat(timers.isRunning("long")).isTrue();
        assertThat(timers.tick()).isTrue();
        assertThat(timers.tick()).isFalse();
        assertThat(timers).containsExactlyInAnyOrder("short", "long");
    }

    @Test
    void aTimerCanBeStartedAnewOrStopped() {
        timers.start("t", 0);
        assertThat(timers).containsExactly("t");
        timers.start("t", 1);
        assertThat(timers).isEmpty();
        assertThat(timers.stop("t")).isTrue();
        assertThat(timers.stop("t") || timers.isRunning("t") || timers.tick()).isFalse();
    }

    @Test
    void noTimerEndsInThePast() {
        assertThatIllegalArgumentException().isThrownBy(() -> timers.start("t", -1));
    }
}
