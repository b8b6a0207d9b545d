package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a checker says of a whole state space.
 *
 * @param violated those of {@code assert}, {@code deadlock} and {@code trace} that fail
 * @param failure why there is no answer; empty if there is one
 */
record Answer(long states, Set<String> violated, String failure) {
    static Answer none(String failure) {
        return new Answer(0, Set.of(), failure);
    }

    /** Everypath's answer. */
    static Answer of(String model, long maxStates) {
        try {
            Report report = Promela.sweep(
                    Promela.read(model), new Budget(maxStates, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED));
            if (!report.isComplete()) {
                return none(report.search().stop().toString());
            }
            Set<String> violated =
                    new TreeSet<>(List.of(Promela.violated(report).split(" ")));
            violated.remove("-");
            return new Answer(report.states(), violated, "");
        } catch (Rejection rejection) {
            return none(String.valueOf(rejection.getMessage()));
        }
    }

    boolean exists() {
        return failure.isEmpty();
    }
}
