package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A run for people: the first state, each step with only what it changed, and the last state. */
final class RunText {
    private static final int FIRST_STEPS = 20;
    private static final int LAST_STEPS = 80;
    private static final int WIDEST_COLUMN = 70;
    private static final int LINE_LENGTH = 110;
    private static final int FEW_VARIABLES = 12;
    private static final int MOST_VALUES = 100;

    private final Trace run;
    private final Audience audience;
    private final List<String> lines = new ArrayList<>();

    private RunText(Trace run, Audience audience) {
        this.run = run;
        this.audience = audience;
    }

    static List<String> lines(Trace run, Audience audience) {
        RunText text = new RunText(run, audience);
        StepLabel start = run.start();
        if (start != null) {
            text.lines.add(("  from:  " + action(start) + "  " + audience.source(start.origin())).stripTrailing());
        }
        text.state("start: ", run.initialValues());
        if (!run.steps().isEmpty()) {
            text.steps();
            text.state("end:   ", run.finalValues());
        }
        return text.lines;
    }

    /** Who is waiting for what at the end of a run into a deadlock. */
    static List<String> stuck(Trace run, Audience audience) {
        List<StepLabel> waiting = run.waiting();
        List<List<String>> rows = new ArrayList<>();
        for (StepLabel label : waiting.subList(0, Math.min(waiting.size(), FIRST_STEPS))) {
            rows.add(List.of(rows.isEmpty() ? "stuck:" : "", action(label), audience.source(label.origin())));
        }
        List<String> lines = Wording.table(rows, WIDEST_COLUMN);
        if (waiting.size() > FIRST_STEPS) {
            lines.add("          and " + Wording.number(waiting.size() - FIRST_STEPS) + " more");
        }
        return lines;
    }

    private void steps() {
        int count = run.steps().size();
        int leftOut = count > 2 * FIRST_STEPS + LAST_STEPS ? count - FIRST_STEPS - LAST_STEPS : 0;
        int digits = Integer.toString(count).length();
        List<List<String>> rows = new ArrayList<>();
        int gapAt = 0;
        for (int i = 0; i < count; i += i == FIRST_STEPS - 1 ? leftOut + 1 : 1) {
            String number = Integer.toString(i + 1);
            addRows(
                    rows,
                    " ".repeat(digits - number.length()) + number + ". ",
                    run.steps().get(i));
            gapAt = i < FIRST_STEPS ? rows.size() : gapAt;
        }
        List<String> table = Wording.table(rows, WIDEST_COLUMN);
        if (leftOut > 0) {
            table.add(gapAt, "  ... " + Wording.count(leftOut, "step") + " left out ...");
        }
        lines.addAll(table);
    }

    /** The changes of a rendezvous stand beside its receiver, which mostly makes them. */
    private void addRows(List<List<String>> rows, String number, TraceStep step) {
        StepLabel label = step.label();
        StepLabel partner = label.partner();
        String indent = " ".repeat(number.length());
        rows.add(
                List.of(number + action(label), partner == null ? changes(step) : "", audience.source(label.origin())));
        if (partner != null) {
            rows.add(List.of(indent + action(partner), changes(step), audience.source(partner.origin())));
        }
        for (String printed : abridge(label.output().lines().toList())) {
            rows.add(List.of(indent + "  | " + Printable.line(printed), "", ""));
        }
    }

    private static String action(StepLabel label) {
        return Printable.line(label.process().isEmpty() ? label.command() : label.process() + "  " + label.command());
    }

    private static String changes(TraceStep step) {
        List<String> changes = new ArrayList<>();
        for (TraceStep.Change change : step.changes()) {
            Value before = change.before();
            if (before != null) {
                changes.add(change.variable() + ": " + before.text() + " -> "
                        + change.after().text());
            } else if (!isBlank(change.after())) {
                changes.add(change.variable() + " = " + change.after().text());
            }
        }
        return Printable.line(String.join(", ", abridge(changes)));
    }

    /** Among many variables, such as the places of a net, those that are zero would hide the rest. */
    private void state(String heading, Map<String, Value> variables) {
        List<String> values = new ArrayList<>();
        Set<String> hidden = new TreeSet<>();
        variables.forEach((name, value) -> {
            if (variables.size() > FEW_VARIABLES && isBlank(value)) {
                hidden.add(value.text());
            } else {
                values.add(Printable.line(name + " = " + value.text()));
            }
        });
        List<String> items = abridge(values);
        if (!hidden.isEmpty()) {
            items.add((values.isEmpty() ? "all " : "all else ") + String.join(" or ", hidden));
        }
        wrap("  " + heading, items);
    }

    private static boolean isBlank(Value value) {
        return value.text().equals("0")
                || value.text().equals("false")
                || value.text().equals("[]");
    }

    private void wrap(String heading, List<String> items) {
        StringBuilder line = new StringBuilder();
        for (String item : items) {
            if (line.isEmpty()) {
                line.append(heading);
            } else if (line.length() + item.length() > LINE_LENGTH) {
                lines.add(line + ",");
                line = new StringBuilder(" ".repeat(heading.length()));
            } else {
                line.append(", ");
            }
            line.append(item);
        }
        if (!line.isEmpty()) {
            lines.add(line.toString());
        }
    }

    private static List<String> abridge(List<String> items) {
        List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_VALUES)));
        if (items.size() > MOST_VALUES) {
            shown.add(Wording.number(items.size() - MOST_VALUES) + " more");
        }
        return shown;
    }
}
