package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a checker says of a whole state space.
 *
 * @param violated those of {@code assert}, {@code deadlock} and {@code trace} that fail
 */
record Answer(Outcome outcome, long states, Set<String> violated) {
    /** How the check ended. Only a complete one has states and violations. */
    enum Outcome {
        COMPLETE,
        RUN_TIME_ERROR,
        TOO_LARGE,
        REFUSED,
        /** The verifier that SPIN wrote does not compile, or crashes. */
        BROKEN
    }

    static Answer only(Outcome outcome) {
        return new Answer(outcome, 0, Set.of());
    }

    /** Everypath's answer, from a search of the compiled model. */
    static Answer compiled(PromelaModel model, long maxStates) {
        Report report =
                Promela.sweep(model, new Budget(maxStates, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED));
        Set<String> violated = new TreeSet<>(List.of(Promela.violated(report).split(" ")));
        violated.remove("-");
        return switch (report.search().stop()) {
            case COMPLETE -> new Answer(Outcome.COMPLETE, report.states(), violated);
            case INVALID_MODEL -> only(Outcome.RUN_TIME_ERROR);
            case STATE_BUDGET -> only(Outcome.TOO_LARGE);
            default ->
                throw new AssertionError(
                        "the search ended with " + report.search().stop());
        };
    }

    /** Everypath's answer, from the interpreter alone. */
    static Answer interpreted(PromelaModel model, long maxStates) {
        Set<PlainState> seen = new HashSet<>();
        Set<String> violated = new TreeSet<>();
        Deque<Move> pending = new ArrayDeque<>();
        model.stateSpace(List.of()).initialMoves().forEach(pending::add);
        while (!pending.isEmpty() && seen.size() <= maxStates) {
            Move move = pending.remove();
            PlainState state = move.target();
            if (state == null) {
                return only(Outcome.RUN_TIME_ERROR);
            }
            if ((move.faultBits() & Fault.Kind.ASSERTION.bit()) != 0) {
                violated.add("assert");
            }
            if ((move.faultBits() & Fault.Kind.TRACE.bit()) != 0) {
                violated.add("trace");
            }
            if (seen.add(state) && !pending.addAll(state.moves()) && !state.isValidEnd()) {
                violated.add("deadlock");
            }
        }
        return seen.size() > maxStates ? only(Outcome.TOO_LARGE) : new Answer(Outcome.COMPLETE, seen.size(), violated);
    }
}
