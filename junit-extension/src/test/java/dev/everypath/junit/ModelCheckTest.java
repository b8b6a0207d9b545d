package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.everypath.engine.PropertyResult;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;

class ModelCheckTest {
    private static final String PASSED = "passed";

    @Retention(RetentionPolicy.RUNTIME)
    @ModelCheck(
            value = Counter.class,
            args = {"3", "99"})
    @interface CheckSmallCounter {}

    /** Run by the tests below. Build tools pass over nested classes. */
    static class Cases {
        @CheckSmallCounter
        void composed() {}

        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"})
        void broken() {}

        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"},
                violates = {"small", "deadlock"})
        void expectsViolations() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "2"})
        void bounded() {}

        @ModelCheck(
                value = Counter.class,
                args = {"3", "2"},
                allowBounded = true)
        void boundedAllowed() {}

        @ModelCheck(
                value = Counter.class,
                args = {"20", "99"},
                violates = "small",
                allowBounded = true)
        void invalid() {}

        @ModelCheck(file = "once.json", violates = "deadlock")
        void resource(PropertyResult result) {
            throw new AssertionError("the body saw " + result);
        }

        @ModelCheck(file = "src/test/resources/dev/everypath/junit/once.json", violates = "dedlock")
        void unknownId() {}

        @ModelCheck(file = "absent.pnml")
        void absentFile() {}

        @ModelCheck
        void noModel() {}
    }

    @Test
    void makesOneNamedTestForEachProperty() {
        assertThat(run("composed"))
                .isEqualTo(Map.of("deadlock", PASSED, "assert", PASSED, "small", PASSED, "moves", PASSED));
    }

    @Test
    void aFailureShowsTheRunWithLinks() {
        Map<String, String> outcomes = run("broken");
        assertThat(outcomes).containsEntry("deadlock", PASSED);
        assertThat(outcomes.get("small").replaceAll("java:\\d+", "java:N")).isEqualTo("""
                Invariant 'small' fails after 3 steps (a shortest run):
                  start: count = 0
                  1. tick  count: 0 -> 1  at dev.everypath.junit.Counter.tick(Counter.java:N)
                  2. tick  count: 1 -> 2  at dev.everypath.junit.Counter.tick(Counter.java:N)
                  3. tick  count: 2 -> 3  at dev.everypath.junit.Counter.tick(Counter.java:N)
                  end:   count = 3""");
    }

    @Test
    void anExpectedViolationMustOccur() {
        assertThat(run("expectsViolations"))
                .containsEntry("small", PASSED)
                .containsEntry("deadlock", "Expected 'deadlock' to be violated.\nProperty 'deadlock' is verified.");
    }

    @Test
    void inconclusiveFailsUnlessTheModelsBoundsAreAllowed() {
        assertThat(run("bounded").get("small")).contains("is inconclusive", "allowBounded = true");
        assertThat(run("boundedAllowed").values()).containsOnly(PASSED);
    }

    @Test
    void aModelErrorFailsEvenThePropertiesDecidedBeforeIt() {
        assertThat(run("invalid").values())
                .hasSize(4)
                .allSatisfy(outcome -> assertThat(outcome).startsWith("The model is invalid: it fails after 10 steps"));
    }

    @Test
    void theBodyGetsEachResult() {
        assertThat(run("resource(dev.everypath.engine.PropertyResult)"))
                .isEqualTo(
                        Map.of("deadlock", "the body saw deadlock: violated", "safe", "the body saw safe: verified"));
    }

    @ParameterizedTest
    @CsvSource({"unknownId, did you mean", "absentFile, cannot find", "noModel, either a model class or a file"})
    void aWrongAnnotationFailsTheMethod(String method, String cause) {
        assertThat(run(method).get(method + "()")).contains(cause);
    }

    /** What became of each test, and of any container that failed, by display name. */
    private static Map<String, String> run(String method) {
        Map<String, String> outcomes = new HashMap<>();
        List<Event> events = EngineTestKit.engine("junit-jupiter")
                .selectors(selectMethod(Cases.class.getName() + "#" + method))
                .execute()
                .allEvents()
                .finished()
                .list();
        for (Event event : events) {
            Optional<Throwable> failure =
                    event.getRequiredPayload(TestExecutionResult.class).getThrowable();
            if (failure.isPresent() || event.getTestDescriptor().isTest()) {
                outcomes.put(
                        event.getTestDescriptor().getDisplayName(),
                        failure.map(Throwable::getMessage).orElse(PASSED));
            }
        }
        return outcomes;
    }
}
