package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.PrintedDatum;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A step by its name. The line and the changes only choose among steps of one name.
 *
 * @param arguments those of a Java model's action; each is a word or a string
 * @param line 0 if unknown
 * @param changes the new values, as they are printed
 */
public record StoredStep(
        String action,
        List<Datum> arguments,
        String process,
        @Nullable StoredStep partner,
        int line,
        Map<String, String> changes) {
    static StoredStep of(StepLabel label, Map<String, String> changes) {
        Call call = label.call();
        StepLabel partner = label.partner();
        Origin origin = label.origin();
        return new StoredStep(
                call == null ? label.command() : call.action(),
                call == null
                        ? List.of()
                        : call.arguments().stream().map(StoredStep::stored).toList(),
                label.process(),
                partner == null ? null : of(partner, Map.of()),
                origin == null ? 0 : origin.line(),
                changes);
    }

    private static Datum stored(Call.Argument argument) {
        Datum value = PrintedDatum.read(argument.text());
        return value.isScalar() ? value : Datum.string(argument.text());
    }

    public Cue cue() {
        return new Cue(action, null, Datum.sequence(arguments));
    }

    /** For a step that no model has taken; the arguments of its call are {@link Datum data}. */
    public StepLabel label() {
        if (!process.isEmpty() || arguments.isEmpty()) {
            return new StepLabel(process, action, null);
        }
        Call call = new Call(
                action,
                arguments.stream()
                        .map(value -> new Call.Argument("", printed(value), value))
                        .toList());
        return new StepLabel("", call.text(), null, null, "", 0, call);
    }

    /** Says so if the model lists its actions by name, and this is none of them. */
    public Optional<String> unknownTo(List<StepLabel> actions) {
        List<String> names = actions.stream().map(StepLabel::command).toList();
        boolean areNamed = !actions.isEmpty()
                && actions.stream().allMatch(label -> label.process().isEmpty());
        return areNamed && names.stream().noneMatch(cue()::admitsAction)
                ? Optional.of("the model has no action '" + action + "'" + Spelling.didYouMean(action, names))
                : Optional.empty();
    }

    public boolean isPause() {
        return names(StepLabel.PAUSE);
    }

    boolean names(StepLabel label) {
        Call call = label.call();
        StepLabel receiver = label.partner();
        if (call != null && call.action().equals(action)) {
            return cue().admits(call);
        }
        return process.equals(label.process())
                && arguments.isEmpty()
                && (action.equals(label.command())
                        || (!process.isEmpty()
                                && action.replace(" ", "")
                                        .equals(label.command().replace(" ", ""))))
                && (partner == null ? receiver == null : receiver != null && partner.names(receiver));
    }

    /** As a run prints it. */
    public String text() {
        String call = arguments.isEmpty()
                ? action
                : arguments.stream().map(StoredStep::printed).collect(Collectors.joining(", ", action + "(", ")"));
        return (process.isEmpty() ? "" : process + " ") + call + (partner == null ? "" : " with " + partner.text());
    }

    private static String printed(Datum argument) {
        return argument.isScalar() ? argument.text() : argument.toString();
    }
}
