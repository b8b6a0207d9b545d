package dev.everypath.frontends.internal.datum;

import dev.everypath.engine.internal.simulate.StepName;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known from outside about a step. A part that is null may be anything.
 *
 * @param action the name of an action or a transition, or a whole call such as {@code prepare(2)}; for a process, also
 *     a statement as {@link StepName} takes it, or what the statement prints, or the first word of that
 * @param arguments all of them as a sequence, or some of them by name
 */
public record Cue(
        @Nullable String action,
        @Nullable String process,
        @Nullable Datum arguments) implements CallFilter {
    public static Cue named(String action) {
        return new Cue(action, null, null);
    }

    @Override
    public boolean admitsAction(String name) {
        return action == null || action.equals(name) || action.startsWith(name + "(");
    }

    @Override
    public boolean admits(Call call) {
        boolean isNamed = action == null || action.equals(call.action()) || isSpeltOut(action, call);
        return isNamed && (arguments == null || fitArguments(arguments, call));
    }

    public boolean fits(Move move) {
        for (Move.Hop hop : move.hops()) {
            if (fits(hop.label())) {
                return true;
            }
        }
        return false;
    }

    public boolean fits(StepLabel label) {
        StepLabel partner = label.partner();
        if (!isBy(label) && !(partner != null && isBy(partner))) {
            return false;
        }
        boolean hasArguments = arguments != null && !(arguments.parts().isEmpty() && !arguments.isScalar());
        if (label.call() == null && !hasArguments && (action == null || isCommand(action, label))) {
            return true;
        }
        return callOf(label)
                .filter(call -> admitsAction(call.action()) && admits(call))
                .isPresent();
    }

    /** Says so if this is a call of the action, and it has no parameter by a name that is given. */
    public Optional<String> misnamedArgument(StepLabel label) {
        Call call = label.call();
        if (call == null || arguments == null || !call.action().equals(action)) {
            return Optional.empty();
        }
        List<String> names = new ArrayList<>();
        call.arguments().forEach(argument -> names.add(argument.name()));
        if (names.contains("")
                || (names.size() == 1 && !values(call).parts().get(0).isScalar())
                || arguments.member("@type") != null) {
            // The names may be those of an argument's fields, or mean nothing.
            return Optional.empty();
        }
        return arguments.keys().stream()
                .map(Datum::text)
                .filter(key -> !names.contains(key))
                .findFirst()
                .map(key -> "'" + action + "' has no parameter '" + key + "'; it has "
                        + (names.isEmpty() ? "none" : Spelling.list(names)));
    }

    /** A step as a call: that of a Java model, or one that a name or the printed output spells. */
    public static Optional<Call> callOf(StepLabel label) {
        if (label.call() != null) {
            return Optional.of(label.call());
        }
        if (!label.output().isEmpty() || !label.process().isEmpty()) {
            return parse(label.output().strip());
        }
        // A transition that is called "close hard" is not one that is called "close".
        return parse(label.command())
                .filter(call -> !call.arguments().isEmpty())
                .or(() -> Optional.of(new Call(label.command(), List.of())));
    }

    private static Optional<Call> parse(String text) {
        int end = 0;
        while (end < text.length()
                && (Character.isJavaIdentifierPart(text.charAt(end)) || "-.".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        Datum list = text.startsWith("(", end) ? PrintedDatum.read(text.substring(end)) : Datum.NULL;
        List<Call.Argument> arguments = list.parts().stream()
                .map(value -> new Call.Argument("", value.toString(), value))
                .toList();
        return end == 0 ? Optional.empty() : Optional.of(new Call(text.substring(0, end), arguments));
    }

    private static boolean isCommand(String action, StepLabel label) {
        return label.process().isEmpty()
                ? action.equals(label.command())
                : action.equals(label.output().strip()) || new StepName(action).fits(label);
    }

    private boolean isBy(StepLabel label) {
        return process == null
                || label.process().isEmpty()
                || label.process().equals(process)
                || label.process().startsWith(process + ":");
    }

    private static boolean isSpeltOut(String action, Call call) {
        return action.equals(call.text())
                || (action.startsWith(call.action() + "(")
                        && Agreement.between(
                                PrintedDatum.read(action.substring(call.action().length())), values(call)));
    }

    private static boolean fitArguments(Datum given, Call call) {
        Datum values = values(call);
        if (given.kind() != Datum.Kind.MAP) {
            return Agreement.between(given.isScalar() ? Datum.sequence(List.of(given)) : given, values);
        }
        List<Datum> names = call.arguments().stream()
                .map(argument -> Datum.word(argument.name()))
                .toList();
        if (Agreement.between(given, new Datum(Datum.Kind.RECORD, "", names, values.parts()))
                && given.member("@type") == null) {
            return true;
        } else if (names.size() != 1) {
            return false;
        }
        // The names may be those of the fields of a single argument, or stand for one that has no name.
        Datum only = values.parts().get(0);
        return Agreement.between(given, only)
                || (names.get(0).text().isEmpty()
                        && only.isScalar()
                        && given.parts().size() == 1
                        && Agreement.between(given.parts().get(0), only));
    }

    private static Datum values(Call call) {
        List<Datum> values = new ArrayList<>(call.arguments().size());
        for (Call.Argument argument : call.arguments()) {
            values.add(PrintedDatum.read(argument.text()));
        }
        return Datum.sequence(values);
    }
}
