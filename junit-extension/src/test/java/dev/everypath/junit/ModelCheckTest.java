package dev.everypath.junit;

import static dev.everypath.junit.Outcomes.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Fairness;
import dev.everypath.engine.PropertyResult;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCheckTest {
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

        @ModelCheck(value = Counter.class, file = "once.json")
        void twoModels() {}

        @ModelCheck(file = "once.json", args = "3")
        void fileWithArgs() {}

        @ModelCheck(
                value = Counter.class,
                args = {"2", "99"})
        @ModelCheck(
                value = Counter.class,
                args = {"4", "99"})
        @ModelCheck(
                value = Counter.class,
                args = {"5", "99"},
                violates = "small")
        void sizes() {}

        @CheckSmallCounter
        @ModelCheck(file = "once.json", violates = "deadlock")
        @ModelCheck(file = "once.json", violates = "deadlock", fairness = Fairness.WEAK, workers = 1)
        void alike() {}
    }

    @Test
    void makesOneNamedTestForEachProperty() {
        assertThat(run("composed"))
                .isEqualTo(Map.of("deadlock", PASSED, "assert", PASSED, "small", PASSED, "moves", PASSED));
    }

    @Test
    void eachSizeHasItsOwnTestsAndExpectations() {
        Map<String, String> outcomes = run("sizes");
        assertThat(outcomes.remove("Counter(4, 99): small"))
                .startsWith("Counter(4, 99): Invariant 'small' fails after 3 steps");
        assertThat(outcomes).hasSize(11).containsKeys("Counter(2, 99): small", "Counter(5, 99): small");
        assertThat(outcomes.values()).containsOnly(PASSED);
    }

    @Test
    void checksOfOneModelAreToldApartByTheirSettings() {
        assertThat(run("alike"))
                .hasSize(8)
                .containsKeys(
                        "Counter(3, 99): deadlock",
                        "once.json: deadlock",
                        "once.json [workers = 1, fairness = WEAK]: deadlock");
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
                  end:   count = 3
                Step through it: PAGE""");
    }

    @Test
    void anExpectedViolationMustOccur() {
        assertThat(run("expectsViolations"))
                .containsEntry("small", PASSED)
                .containsEntry(
                        "deadlock",
                        "Expected 'deadlock' to be violated.\nProperty 'deadlock' is verified.\nThe report: PAGE");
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
        assertThat(run("resource"))
                .isEqualTo(
                        Map.of("deadlock", "the body saw deadlock: violated", "safe", "the body saw safe: verified"));
    }

    @ParameterizedTest
    @CsvSource({
        "unknownId, did you mean",
        "absentFile, cannot find",
        "noModel, names no model",
        "twoModels, has the class Counter and the file 'once.json'. Keep one",
        "fileWithArgs, a file has no constructor"
    })
    void aWrongAnnotationFailsTheMethod(String method, String cause) {
        assertThat(run(method).get(method + "()")).contains(cause);
    }

    private static Map<String, String> run(String method) {
        return Outcomes.of(Cases.class, method);
    }
}
