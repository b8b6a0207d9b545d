package dev.everypath.junit;

import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a {@link Result}. A failure shows the run behind it. Each of them fails if the model itself failed.
 *
 * @since 0.1
 */
public final class ResultAssert extends AbstractAssert<ResultAssert, Result> {
    private final Explanation explanation = new Explanation(Audience.TEST);

    ResultAssert(Result result) {
        super(result, ResultAssert.class);
    }

    /** Asserts that every property is verified. */
    public ResultAssert isVerified() {
        Report report = validReport();
        if (!report.isVerified()) {
            throw unmet("every property to be verified", Everypath.explain(report));
        }
        return this;
    }

    /** Asserts that the search visited every reachable state. */
    public ResultAssert isComplete() {
        Report report = validReport();
        if (!report.isComplete()) {
            String hint = report.search().stop() == Stop.ALL_DECIDED ? "\nCall sweep() to go on to the end." : "";
            throw unmet("a complete search", explanation.summary(report) + hint);
        }
        return this;
    }

    /** Asserts that the search stored this many states. */
    public ResultAssert hasStates(long states) {
        return hasCount(states, validReport().states(), "states");
    }

    /** Asserts that the search took this many steps, those to known states included. */
    public ResultAssert hasTransitions(long transitions) {
        return hasCount(transitions, validReport().transitions(), "transitions");
    }

    /** Asserts that one property is verified, whatever became of the others. */
    public ResultAssert verifies(String id) {
        return has(id, verdict -> verdict.status() == Status.VERIFIED, "to be verified");
    }

    /** Asserts that a property is violated. */
    public ResultAssert violates(String id) {
        return has(id, verdict -> verdict.status() == Status.VIOLATED, "to be violated");
    }

    /** Asserts that a run leads to a state that satisfies this reachability property. */
    public ResultAssert reaches(String id) {
        return has(id, verdict -> verdict.witness().isPresent(), "to be a condition that is reached");
    }

    private ResultAssert has(String id, Predicate<Verdict> test, String expectation) {
        Report report = validReport();
        Verdict verdict = report.property(id);
        if (!test.test(verdict)) {
            throw unmet("'" + id + "' " + expectation, explanation.of(verdict, report));
        }
        return this;
    }

    private ResultAssert hasCount(long expected, long found, String what) {
        if (found != expected) {
            throw unmet(
                    String.format(Locale.ROOT, "%,d %s, but there are %,d", expected, what, found),
                    explanation.summary(validReport()));
        }
        return this;
    }

    private Report validReport() {
        isNotNull();
        Report report = (Report) actual;
        Optional<String> error = explanation.modelError(report);
        if (error.isPresent()) {
            throw unmet("a valid model", error.get());
        }
        return report;
    }

    private AssertionError unmet(String expectation, String finding) {
        return failure("Expected %s.%n%s", expectation, finding);
    }
}
