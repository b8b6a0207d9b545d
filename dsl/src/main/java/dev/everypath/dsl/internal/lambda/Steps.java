package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.plain.Thrown;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Origin;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs every action on one state. Both paths take their steps from here. */
record Steps(List<Rule> rules, Custody custody) {

    /** Hears how each enabled call went. */
    interface Sink {
        void arrived(Rule rule, Object argument, Held target);

        void failed(Rule rule, Object argument, Fault fault);
    }

    void from(Held state, @Nullable CallFilter filter, Sink sink) {
        for (Rule rule : rules) {
            if (filter != null && !filter.admitsAction(rule.name())) {
                continue;
            }
            for (Object argument : arguments(rule, state, sink)) {
                if (filter == null || filter.admits(rule.call(argument))) {
                    attempt(rule, argument, state, sink);
                }
            }
        }
    }

    private Collection<Object> arguments(Rule rule, Held state, Sink sink) {
        if (rule.from() == null) {
            return rule.fixed();
        }
        Set<Object> arguments = new LinkedHashSet<>();
        try {
            for (Object argument : Objects.requireNonNull(rule.from().apply(state.value()), "they are null")) {
                arguments.add(Objects.requireNonNull(argument, "one of them is null"));
            }
        } catch (Exception | AssertionError | StackOverflowError thrown) {
            String message = "listing the arguments of '" + rule.name() + "' failed: " + Thrown.describe(thrown);
            sink.failed(
                    rule, Rule.NO_ARGUMENT, new Fault(Fault.Kind.MODEL_ERROR, message, place(thrown, rule.origin())));
            arguments.clear();
        }
        requireUnchanged(state, rule, Rule.NO_ARGUMENT);
        return arguments;
    }

    private void attempt(Rule rule, Object argument, Held state, Sink sink) {
        boolean enabled;
        Object next;
        try {
            enabled = rule.guard().test(state.value(), argument);
            next = enabled ? rule.effect().apply(state.value(), argument) : null;
        } catch (Exception | AssertionError | StackOverflowError thrown) {
            requireUnchanged(state, rule, argument);
            sink.failed(rule, argument, fault(thrown, rule));
            return;
        }
        requireUnchanged(state, rule, argument);
        if (next != null) {
            sink.arrived(rule, argument, admit(next, rule, argument));
        } else if (enabled) {
            String message = rule.describe(argument) + " returned null; its guard says when it cannot happen";
            sink.failed(rule, argument, new Fault(Fault.Kind.MODEL_ERROR, message, rule.origin()));
        }
    }

    private Held admit(Object next, Rule rule, Object argument) {
        return custody.admit(
                next,
                () -> "the state from " + rule.describe(argument) + " ("
                        + rule.origin().fileAndLine() + ")");
    }

    private void requireUnchanged(Held state, Rule rule, Object argument) {
        if (state.hasChanged()) {
            throw custody.changedBy(rule.describe(argument), rule.origin(), state);
        }
    }

    private static Fault fault(Throwable thrown, Rule rule) {
        Origin place = place(thrown, rule.origin());
        return isRefusedWrite(thrown)
                ? new Fault(
                        Fault.Kind.MODEL_ERROR,
                        "the action writes to a collection that cannot change; write to a copy, and return a new state",
                        place)
                : new Fault(Fault.Kind.ASSERTION, Thrown.describe(thrown), place);
    }

    private static boolean isRefusedWrite(Throwable thrown) {
        StackTraceElement[] trace = thrown.getStackTrace();
        return thrown instanceof UnsupportedOperationException
                && trace.length > 0
                && trace[0].getClassName().startsWith("java.util.");
    }

    /** The line of the user's that threw, or else the one that declared the lambda. */
    static Origin place(Throwable thrown, Origin declared) {
        return Thrown.origin(thrown)
                .filter(origin -> !origin.name().startsWith(Steps.class.getPackageName()))
                .orElse(declared);
    }
}
