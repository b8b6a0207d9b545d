package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Store;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ApproximateSearchTest {
    static class Cases {
        static Check swarming() {
            return Everypath.model(() -> new Counter(5, 9)).seed(7).swarm(3).ltl("rests", "F G !moves");
        }

        @ModelCheck(
                value = Counter.class,
                args = {"3", "9"},
                store = Store.FINGERPRINT)
        void unaccepted() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "9"},
                swarm = 2,
                seed = 5,
                allowApproximate = true)
        void accepted() {}

        @ModelCheck(
                factory = "swarming",
                violates = {"small", "rests"},
                allowApproximate = true)
        void knownBugs() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "9"})
        void exact() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "9"},
                seed = 5)
        void onlyASeed() {}
    }

    @Test
    void findingNothingFailsUnlessItIsAccepted() {
        Map<String, String> outcomes = Outcomes.of(Cases.class, "unaccepted");

        assertThat(outcomes.get("moves")).isEqualTo(Outcomes.PASSED);
        assertThat(outcomes.get("small"))
                .contains("the chance of a missed state", "fingerprint store", "@ModelCheck(allowApproximate = true)");
        assertThat(Outcomes.of(Cases.class, "accepted").values()).containsOnly(Outcomes.PASSED);
    }

    @Test
    void aSwarmFindsKnownBugs() {
        assertThat(Outcomes.of(Cases.class, "knownBugs"))
                .containsKey("rests")
                .allSatisfy((id, outcome) -> assertThat(outcome).isEqualTo(Outcomes.PASSED));
    }

    @Test
    void anExactCheckRefusesItsOwnSeedAndIgnoresThatOfTheBuild() {
        assertThat(Outcomes.of(Cases.class, "onlyASeed").values())
                .singleElement()
                .asString()
                .contains("a seed is for a swarm");
        assertThat(Outcomes.of(Outcomes.select(Cases.class, "exact").configurationParameter("everypath.seed", "5"))
                        .values())
                .containsOnly(Outcomes.PASSED);
    }
}
