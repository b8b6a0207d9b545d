package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.InputException;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.Step;
import java.util.List;
import java.util.function.Supplier;

/** What the tests of the builders ask of a result or a refusal. */
final class Outcomes {
    private Outcomes() {}

    static List<String> verdicts(Check check) {
        return check.check().properties().stream().map(Object::toString).toList();
    }

    static Status status(Check check, String id) {
        return check.check().property(id).status();
    }

    static List<? extends Step> counterexample(Check check, String id) {
        return check.search(SearchOrder.BFS)
                .check()
                .property(id)
                .counterexample()
                .orElseThrow()
                .steps();
    }

    static void assertRefused(Supplier<?> call, String... causes) {
        assertThatThrownBy(() -> assertThat(call.get()).isNull())
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(causes);
    }

    static void assertClosed(Supplier<?> call) {
        assertThatThrownBy(() -> assertThat(call.get()).isNull()).isInstanceOf(IllegalStateException.class);
    }

    /** The place of the caller's next line but so many. */
    static String lineAfter(int lines) {
        StackTraceElement caller = new Throwable().getStackTrace()[1];
        return caller.getFileName() + ":" + (caller.getLineNumber() + lines);
    }

    static void assertSameGraph(Check built, Check reference, int seed) {
        Result result = built.sweep().check();
        Result expected = reference.sweep().check();
        assertThat(List.of(
                        result.states(),
                        result.transitions(),
                        result.property("deadlock").status()))
                .as("seed %d", seed)
                .isEqualTo(List.of(
                        expected.states(),
                        expected.transitions(),
                        expected.property("deadlock").status()));
    }
}
