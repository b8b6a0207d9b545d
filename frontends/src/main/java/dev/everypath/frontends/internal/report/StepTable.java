package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Steps in columns: who, what, the changes and the source. What is too wide for its column goes on below. */
final class StepTable {
    private static final int STATEMENT_WIDTH = 48;
    private static final int ACTION_WIDTH = 64;
    private static final int CHANGES_WIDTH = 48;
    private static final int WIDEST_COLUMN = 100;
    private static final int LONGEST_COMMAND = 240;

    /** A row without a label is a line of its own, outside the columns. */
    private record Row(String lead, @Nullable StepLabel label, List<String> changes) {}

    private final Audience audience;
    private final List<Row> rows = new ArrayList<>();

    StepTable(Audience audience) {
        this.audience = audience;
    }

    void add(String lead, StepLabel label, List<TraceStep.Change> changes) {
        StepLabel partner = label.partner();
        if (partner == null) {
            rows.add(new Row(
                    lead,
                    label,
                    Captions.changes(label, changes).stream()
                            .map(Printable::line)
                            .toList()));
        } else {
            // The changes of a rendezvous stand beside its receiver, which mostly makes them.
            rows.add(new Row(lead, label, List.of()));
            add(" ".repeat(lead.length()), partner, changes);
        }
    }

    void addLine(String line) {
        rows.add(new Row(line, null, List.of()));
    }

    List<String> lines() {
        int processWidth = 0;
        for (Row row : rows) {
            processWidth = Math.max(
                    processWidth, row.label() == null ? 0 : process(row.label()).length());
        }
        List<List<String>> cells = new ArrayList<>();
        Map<Integer, String> ownLines = new HashMap<>();
        for (Row row : rows) {
            if (row.label() == null) {
                ownLines.put(cells.size(), "  " + row.lead());
                cells.add(List.of("", "", ""));
            } else {
                addCells(cells, row, row.label(), processWidth);
            }
        }
        List<String> lines = Wording.table(cells, WIDEST_COLUMN);
        ownLines.forEach(lines::set);
        return lines;
    }

    private void addCells(List<List<String>> cells, Row row, StepLabel label, int processWidth) {
        String who = row.lead()
                + process(label)
                + " ".repeat(processWidth - process(label).length());
        String command = Printable.line(Wording.shorten(label.command(), LONGEST_COMMAND));
        List<String> what =
                Wording.fill(List.of(command.split(" ", -1)), "", processWidth == 0 ? ACTION_WIDTH : STATEMENT_WIDTH);
        List<String> changes = Wording.fill(row.changes(), ",", CHANGES_WIDTH);
        for (int line = 0; line < Math.max(what.size(), changes.size()); line++) {
            String lead = line == 0 ? who : " ".repeat(who.length() + 2);
            cells.add(List.of(
                    line < what.size() ? lead + what.get(line).strip() : "",
                    line < changes.size() ? changes.get(line) : "",
                    line == 0 ? Printable.line(audience.source(label.origin())) : ""));
        }
    }

    private static String process(StepLabel label) {
        return label.process().isEmpty() ? "" : Printable.line(label.process()) + "  ";
    }
}
