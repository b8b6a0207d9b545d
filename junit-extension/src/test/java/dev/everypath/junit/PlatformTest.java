package dev.everypath.junit;

import static dev.everypath.junit.Outcomes.PASSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.everypath.engine.PropertyResult;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** How {@link ModelCheck} goes with the rest of JUnit. */
class PlatformTest {
    private static final Map<String, String> PARALLEL = Map.of(
            "junit.jupiter.execution.parallel.enabled", "true",
            "junit.jupiter.execution.parallel.mode.default", "concurrent",
            "junit.jupiter.execution.parallel.config.strategy", "fixed",
            "junit.jupiter.execution.parallel.config.fixed.parallelism", "12");

    static class Tagged {
        @Tag("quick")
        @ModelCheck(
                value = Counter.class,
                args = {"3", "99"})
        void quick(TestInfo test) {
            assertThat(test.getTags()).containsExactly("quick");
        }

        @Tag("slow")
        @ModelCheck(file = "absent.pnml")
        void slow() {}

        @Disabled("not today")
        @ModelCheck(file = "absent.pnml")
        @ModelCheck(file = "absent.pml")
        void disabled() {}
    }

    static class Outer {
        static Counter counter() {
            return new Counter(3, 99);
        }

        @Nested
        class Inner {
            @ModelCheck(factory = "counter")
            @ModelCheck(file = "once.json", violates = "deadlock")
            void nested() {}
        }
    }

    static class Timed {
        @Timeout(value = 300, unit = TimeUnit.MILLISECONDS)
        @ModelCheck(Endless.class)
        void sameThread() {}

        @Timeout(value = 300, unit = TimeUnit.MILLISECONDS)
        @ModelCheck(Endless.class)
        void withParameter(PropertyResult result) {}

        @Timeout(value = 300, unit = TimeUnit.MILLISECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        @ModelCheck(Endless.class)
        void separateThread() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "99"})
        void bodyTimesOut() throws TimeoutException {
            throw new TimeoutException("the body's own");
        }
    }

    static class SideBySide {
        static final CyclicBarrier ALL = new CyclicBarrier(8);

        @ModelCheck(
                value = Counter.class,
                args = {"3", "99"})
        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"},
                violates = "small")
        void meet(PropertyResult result, TestInfo test) throws Exception {
            ALL.await(2, TimeUnit.MINUTES);
            assertThat(test.getDisplayName()).endsWith(": " + result.id());
            assertThat(result.counterexample().isPresent())
                    .isEqualTo(test.getDisplayName().equals("Counter(4, 99): small"));
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "expected.junit", matches = ".+")
    void runsOnTheVersionThatTheBuildMeant() {
        assertThat(Stream.of(Test.class, JupiterTestEngine.class))
                .allSatisfy(type -> assertThat(type.getPackage().getImplementationVersion())
                        .startsWith(System.getProperty("expected.junit") + "."));
    }

    @Test
    void tagsSelectChecks() {
        EngineTestKit.Builder quick = run(Tagged.class).filters(TagFilter.includeTags("quick"));
        assertThat(Outcomes.of(quick).values()).hasSize(4).containsOnly(PASSED);
    }

    @Test
    void aDisabledCheckLoadsNothing() {
        Events events = Outcomes.select(Tagged.class, "disabled").execute().allEvents();
        events.assertStatistics(counts -> counts.skipped(1).failed(0).dynamicallyRegistered(0));
    }

    @Test
    void aNestedTestFindsTheFactoryAroundIt() {
        assertThat(Outcomes.of(run(Outer.class)).values()).hasSize(6).containsOnly(PASSED);
    }

    @ParameterizedTest
    @CsvSource({
        "sameThread, false",
        "withParameter, false",
        "separateThread, false",
        "withParameter, true",
        "separateThread, true"
    })
    void aTimeoutStopsTheSearchAndSaysHowFarItCame(String method, boolean parallel) throws InterruptedException {
        Map<String, String> outcomes = Outcomes.of(
                Outcomes.select(Timed.class, method).configurationParameters(parallel ? PARALLEL : Map.of()));

        assertThat(outcomes).containsOnlyKeys("deadlock", "assert", "positive");
        assertThat(outcomes.values())
                .anySatisfy(message -> assertThat(message).contains("timed out after 300 milliseconds"))
                .allSatisfy(message -> assertThat(message)
                        .containsPattern("Partial search: [0-9,]+ state")
                        .contains("If a @Timeout ran out"));
        // The figures are those of one search.
        assertThat(outcomes.values().stream()
                        .map(message -> message.substring(message.indexOf("Partial search")))
                        .distinct())
                .hasSize(1);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("everypath-")) {
                thread.join(TimeUnit.MINUTES.toMillis(1));
                assertThat(thread.isAlive()).isFalse();
            }
        }
    }

    @Test
    void aTimeoutOfTheBodyIsLeftAlone() {
        assertThat(Outcomes.of(Timed.class, "bodyTimesOut").values()).containsOnly("the body's own");
    }

    @Test
    void propertiesAndSizesRunSideBySide() {
        assertThat(Outcomes.of(run(SideBySide.class).configurationParameters(PARALLEL))
                        .values())
                .hasSize(8)
                .containsOnly(PASSED);
    }

    private static EngineTestKit.Builder run(Class<?> cases) {
        return EngineTestKit.engine("junit-jupiter").selectors(selectClass(cases));
    }
}
