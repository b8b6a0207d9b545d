package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A coverage table for people, or as a JSON document. */
public record CoverageReport(CoverageTable table) {
    private static final String SCHEMA = "everypath-coverage/1";
    private static final int WIDEST_ID = 60;

    public String json() {
        ObjectNode document = Json.object().put("schema", SCHEMA);
        return Json.pretty(document.setAll((ObjectNode) Json.tree(table)));
    }

    public String text() {
        Map<String, List<List<String>>> byModel = new LinkedHashMap<>();
        for (CoverageTable.Row row : table.rows()) {
            List<String> notes = new ArrayList<>();
            row.reasons().forEach(reason -> notes.add(reason.code() + ": " + reason.detail()));
            row.flags().forEach(flag -> notes.add("note: " + flag));
            List<List<String>> cells = byModel.computeIfAbsent(
                    row.model() + (row.profile().isEmpty() ? "" : ", in the profile '" + row.profile() + "'"),
                    first -> new ArrayList<>());
            cells.add(List.of(row.property(), row.requirement(), row.status(), notes.isEmpty() ? "" : notes.get(0)));
            notes.stream().skip(1).forEach(note -> cells.add(List.of("", "", "", note)));
        }
        List<String> lines = new ArrayList<>();
        byModel.forEach((model, cells) -> {
            lines.add(model);
            lines.addAll(Wording.table(cells, WIDEST_ID));
        });
        table.unreadable().forEach(reason -> lines.add("Not counted: " + reason));
        lines.add(
                table.total() == 0
                        ? "There is no evidence, and no profile asks for any."
                        : "Fresh evidence: " + Wording.number(table.covered()) + " of " + Wording.number(table.total())
                                + (table.total() == 1 ? " property." : " properties."));
        if (!table.requirementsWithoutEvidence().isEmpty()) {
            lines.add("Requirements without evidence: " + String.join(", ", table.requirementsWithoutEvidence()) + ".");
        }
        return lines.stream().map(Printable::line).collect(Collectors.joining("\n", "", "\n"));
    }
}
