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
import java.util.function.Consumer;

/** A run for people: the first state, each step with only what it changed, and the last state. */
final class RunText {
    private static final int FIRST_STEPS = 20;
    private static final int LAST_STEPS = 80;
    private static final int LINE_LENGTH = 110;
    private static final int FEW_VARIABLES = 12;
    private static final int LONGEST_REMARK = 300;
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
        return new RunText(run, audience).write(true);
    }

    static List<String> whole(Trace run, Audience audience) {
        return new RunText(run, audience).write(false);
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

    private List<String> write(boolean abridged) {
        StepLabel start = run.start();
        if (start != null) {
            lines.add(Printable.line("  from:  " + start.command() + "  " + audience.source(start.origin()))
                    .stripTrailing());
        }
        lines.addAll(state("start: ", run.initialValues()));
        int count = LoopText.isStandstill(run)
                ? run.steps().size() - 1
                : run.steps().size();
        steps(count, abridged);
        if (count > 0) {
            lines.addAll(state("end:   ", run.finalValues()));
        }
        remarksAfter(count, lines::add, "  ");
        lines.addAll(LoopText.ending(run, audience));
        return lines;
    }

    private void steps(int count, boolean abridged) {
        int width = (count + ". ").length();
        int loopStart = Math.min(count, run.loopStart().orElse(count));
        StepTable table = new StepTable(audience);
        stretch(table, 0, loopStart, width, abridged);
        if (loopStart < count) {
            table.addLine("loop:  " + LoopText.heading(loopStart + 1, count));
            stretch(table, loopStart, count, width, abridged);
        }
        lines.addAll(table.lines());
    }

    private void stretch(StepTable table, int from, int to, int width, boolean abridged) {
        int leftOut = abridged && to - from > 2 * FIRST_STEPS + LAST_STEPS ? to - from - FIRST_STEPS - LAST_STEPS : 0;
        int gap = from + FIRST_STEPS;
        for (int i = from; i < to; i++) {
            if (i == gap && leftOut > 0) {
                table.addLine(Wording.stepsLeftOut(leftOut));
            }
            remarksAfter(i, table::addLine, "");
            if (i < gap || i >= gap + leftOut) {
                step(table, run.steps().get(i), Wording.padLeft((i + 1) + ". ", width));
            }
        }
    }

    private static void step(StepTable table, TraceStep step, String lead) {
        if (step.label().equals(StepLabel.PAUSE)) {
            table.addLine(lead + Wording.PAUSE);
            return;
        }
        table.add(lead, step.label(), step.changes());
        for (String printed : abridge(step.label().output().lines().toList())) {
            table.addLine(" ".repeat(lead.length()) + "  | " + Printable.line(printed));
        }
    }

    private void remarksAfter(int steps, Consumer<String> out, String indent) {
        for (Trace.Remark remark : run.remarks()) {
            if (remark.steps() == steps) {
                out.accept(indent + "note:  " + Printable.line(Wording.shorten(remark.text(), LONGEST_REMARK)));
            }
        }
    }

    static List<String> state(String heading, Map<String, Value> variables) {
        List<String> values = new ArrayList<>();
        Set<String> hidden = new TreeSet<>();
        variables.forEach((name, value) -> {
            if (variables.size() > FEW_VARIABLES && Wording.isBlank(value.text())) {
                hidden.add(value.text());
            } else {
                values.add(Printable.line(name + " = " + value.text()));
            }
        });
        List<String> items = abridge(values);
        if (!hidden.isEmpty()) {
            items.add((values.isEmpty() ? "all " : "all else ") + String.join(" or ", hidden));
        }
        return wrap("  " + heading, items);
    }

    private static List<String> wrap(String heading, List<String> items) {
        List<String> lines = new ArrayList<>();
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
        return lines;
    }

    static List<String> abridge(List<String> items) {
        List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_VALUES)));
        if (items.size() > MOST_VALUES) {
            shown.add(Wording.number(items.size() - MOST_VALUES) + " more");
        }
        return shown;
    }
}
