package dev.everypath.junit;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Result;
import org.junit.jupiter.api.Test;

class ResultAssertTest {
    private final Result sound = counter(3).check();
    private final Result broken = counter(4).check();

    @Test
    void passesWhatIsTrue() {
        assertThat(sound)
                .isVerified()
                .isComplete()
                .hasStates(3)
                .hasTransitions(3)
                .reaches("moves");
        assertThat(broken).violates("small").verifies("deadlock");
    }

    @Test
    void aFailureShowsTheRun() {
        assertThatThrownBy(() -> assertThat(broken).as("100% sure").isVerified())
                .hasMessageStartingWith("[100% sure] Expected every property to be verified.")
                .hasMessageContaining("3. tick  count: 2 -> 3");
        assertThatThrownBy(() -> assertThat(broken).verifies("small")).hasMessageContaining("fails after 3 steps");
    }

    @Test
    void failsWhatIsFalse() {
        assertThatThrownBy(() -> assertThat(sound).hasStates(8_832))
                .hasMessageContaining("8,832 states, but there are 3");
        assertThatThrownBy(() -> assertThat(sound).hasTransitions(4)).hasMessageContaining("4 transitions");
        assertThatThrownBy(() -> assertThat(sound).violates("small")).hasMessageContaining("'small' is verified");
        assertThatThrownBy(() -> assertThat(sound).reaches("small")).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> assertThat(counter(9).only("moves").check()).isComplete())
                .hasMessageContaining("sweep()");
        assertThatThrownBy(() -> assertThat(counter(3).budgetStates(2).check()).isVerified())
                .hasMessageContaining("Raise budgetStates");
    }

    @Test
    void nothingHoldsOfAnInvalidModel() {
        assertThatThrownBy(() -> assertThat(counter(20).check()).violates("small"))
                .hasMessageStartingWith("Expected a valid model.");
    }

    private static Check counter(int period) {
        return Everypath.model(() -> new Counter(period, 99));
    }
}
