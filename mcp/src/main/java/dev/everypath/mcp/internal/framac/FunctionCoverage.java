package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.CoverageTable;
import dev.everypath.mcp.internal.evidence.Demand;
import dev.everypath.mcp.internal.evidence.Ledger;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Reliance;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The coverage of some functions, with a row for each. */
record FunctionCoverage(Demand demand, Ledger ledger, Reliance reliance, CoverageTable table) {
    /** Of the profile that the call names, or else of the whole project. */
    static FunctionCoverage of(ToolCall call, Workspace workspace, Ledger ledger) {
        Demand demand = workspace
                .profile(call.text("verify_profile"))
                .<Demand>map(profile -> profile)
                .orElseGet(() -> new WholeProject(current(call, workspace)));
        Auditor auditor = workspace.auditor(call);
        Profile profile = new Profile(call.text("verify_profile"), List.of(), List.of(), Optional.of(demand));
        return new FunctionCoverage(
                demand,
                ledger,
                new Reliance(ledger, auditor, demand),
                CoverageTable.of(ledger, List.of(profile), false, auditor));
    }

    /** As the files are now, if they still parse. What has been injected stays in the workspace. */
    static Project current(ToolCall call, Workspace workspace) {
        try {
            Project project = workspace.main(call).project();
            return project.staleness(workspace::mayRead).isEmpty()
                    ? project
                    : workspace.loader(call).load(project.program());
        } catch (NotLoaded broken) {
            return workspace.loaded().orElseThrow().project();
        }
    }

    Optional<Conclusion> conclusion(String function) {
        return ledger.conclusions().stream()
                .filter(one -> one.property().equals(function) && demand.is(one.subject()))
                .findFirst();
    }

    Set<String> covered() {
        return table.rows().stream()
                .filter(row -> row.reasons().isEmpty())
                .map(CoverageTable.Row::property)
                .collect(Collectors.toSet());
    }

    /** The project tells which functions are no longer there. */
    ObjectNode json(boolean isFull, Optional<Project> project) {
        ObjectNode result = Json.object().put("complete", table.complete());
        result.putObject("function_coverage").put("covered", table.covered()).put("total", table.total());
        ArrayNode rows = result.putArray("functions");
        for (CoverageTable.Row row : table.rows()) {
            ObjectNode entry = rows.addObject()
                    .put("function", row.property())
                    .put("status", row.status())
                    .put("reason", reason(row, project));
            if (!row.reasons().isEmpty()) {
                entry.set("reasons", Json.tree(row.reasons()));
            }
            conclusion(row.property())
                    .map(one -> reliance.blockers(one).all())
                    .filter(blockers -> !blockers.isEmpty())
                    .ifPresent(blockers -> entry.set("blocking_callees", Json.tree(blockers)));
            if (!row.flags().isEmpty()) {
                entry.set("flags", Json.tree(row.flags()));
            }
            if (isFull) {
                entry.put("receipt", row.receipt());
            }
        }
        return result.set("unreadable", Json.tree(table.unreadable()));
    }

    private String reason(CoverageTable.Row row, Optional<Project> project) {
        if (row.reasons().isEmpty()) {
            return "";
        } else if (project.filter(loaded -> demand.is(loaded.subject()) && !loaded.defines(row.property()))
                .isPresent()) {
            return "not_defined_in_project";
        }
        String code = row.reasons().get(0).code();
        return code.equals("not_verified")
                ? conclusion(row.property())
                        .map(one -> JsonOutput.spelling(one.status()))
                        .orElse(code)
                : code;
    }
}
