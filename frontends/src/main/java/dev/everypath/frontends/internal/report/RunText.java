package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Fault;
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

    /** Leaves out the middle of a long run. */
    static List<String> lines(Trace run, Audience audience) {
        int count = run.steps().size();
        return new RunText(run, audience)
                .write(count > 2 * FIRST_STEPS + LAST_STEPS ? count - FIRST_STEPS - LAST_STEPS : 0);
    }

    static List<String> whole(Trace run, Audience audience) {
        return new RunText(run, audience).write(0);
    }

    /** Who is waiting for what at the end of a run into a deadlock. */
    static List<String> stuck(Trace run, Audience audience) {
        List<StepLabel> waiting = run.waiting();
        StepTable table = new StepTable(audience);
        for (int i = 0; i < Math.min(waiting.size(), FIRST_STEPS); i++) {
            table.add(i == 0 ? "stuck: " : "       ", waiting.get(i), List.of());
        }
        if (waiting.size() > FIRST_STEPS) {
            table.addLine("       and " + Wording.number(waiting.size() - FIRST_STEPS) + " more");
        }
        return table.lines();
    }

    /** What went wrong at the end of the run, if anything did. */
    static List<String> cause(Trace run, Audience audience) {
        Fault fault = run.fault();
        return fault == null
                ? List.of()
                : List.of(("  cause: " + fault.message() + "  " + audience.source(fault.origin())).stripTrailing());
    }

    private List<String> write(int leftOut) {
        StepLabel start = run.start();
        if (start != null) {
            lines.add(Printable.line("  from:  " + start.command() + "  " + audience.source(start.origin()))
                    .stripTrailing());
        }
        state("start: ", run.initialValues());
        if (!run.steps().isEmpty()) {
            steps(leftOut);
            state("end:   ", run.finalValues());
        }
        return lines;
    }

    private void steps(int leftOut) {
        int count = run.steps().size();
        int width = (count + ". ").length();
        StepTable table = new StepTable(audience);
        for (int i = 0; i < count; i++) {
            if (i == FIRST_STEPS && leftOut > 0) {
                table.addLine("... " + Wording.count(leftOut, "step") + " left out ...");
            }
            if (i < FIRST_STEPS || i >= FIRST_STEPS + leftOut) {
                TraceStep step = run.steps().get(i);
                table.add(Wording.padLeft((i + 1) + ". ", width), step.label(), step.changes());
                for (String printed : abridge(step.label().output().lines().toList())) {
                    table.addLine(" ".repeat(width) + "  | " + Printable.line(printed));
                }
            }
        }
        lines.addAll(table.lines());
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

    static boolean isBlank(Value value) {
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

    static List<String> abridge(List<String> items) {
        List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_VALUES)));
        if (items.size() > MOST_VALUES) {
            shown.add(Wording.number(items.size() - MOST_VALUES) + " more");
        }
        return shown;
    }
}
