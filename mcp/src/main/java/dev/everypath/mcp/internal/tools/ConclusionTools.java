package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.CoverageTable;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Ledger;
import dev.everypath.mcp.internal.evidence.Profiles;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** {@code mc_conclude} and {@code mc_coverage}. */
record ConclusionTools(Workbench bench, Archive archive) {
    /** Stores all of the conclusions, or none. */
    ObjectNode conclude(ToolCall call) {
        Receipt receipt = archive.evidence(call.get("receipt"), archive.auditor());
        Findings findings = receipt.findings();
        if (findings.bounds().containsKey(Findings.ENVIRONMENT)) {
            throw new ToolError("this receipt is about C code; store_function_conclusion takes it");
        } else if (findings.subject().isNameless()) {
            throw new ToolError(
                    "this model has no name to store conclusions under. Check it from a file, so that they go stale with it; or give its text a 'name'.");
        }
        List<String> ids = call.has("properties")
                ? Json.strings(call.get("properties"))
                : findings.properties().stream().map(Claim::id).toList();
        if (ids.isEmpty()) {
            throw new ToolError("there is no property to conclude anything about");
        }
        return archive.changing(ledger -> {
            ObjectNode result = Json.object();
            List<Conclusion> conclusions = ids.stream()
                    .distinct()
                    .map(id -> conclusion(call, receipt, id, ledger))
                    .toList();
            reopenOlderTexts(findings.subject(), ledger);
            ArrayNode stored = result.putArray("stored");
            for (Conclusion conclusion : conclusions) {
                archive.store(conclusion);
                ObjectNode entry = stored.addObject()
                        .put("property", conclusion.property())
                        .put("status", JsonOutput.spelling(conclusion.status()));
                if (!conclusion.flags().isEmpty()) {
                    entry.set("flags", Json.tree(conclusion.flags()));
                }
            }
            return archive.withPlace(result);
        });
    }

    /** No file can show the next server that such a text has been replaced. */
    private void reopenOlderTexts(Subject subject, Ledger ledger) {
        for (Conclusion old : ledger.conclusions()) {
            if (subject.path().equals(Subject.INLINE)
                    && old.subject().key().equals(subject.key())
                    && !old.subject().equals(subject)) {
                Conclusion open = new Conclusion(
                        old.property(),
                        Conclusion.Standing.IN_PROGRESS,
                        old.notes(),
                        old.flags(),
                        old.details(),
                        old.receipt());
                archive.store(open);
            }
        }
    }

    ObjectNode coverage(ToolCall call) {
        Profiles profiles = bench.settings().profiles();
        CoverageTable table = CoverageTable.of(
                archive.ledger(),
                call.has("profile") ? List.of(profiles.named(call.text("profile"))) : profiles.all(),
                !call.has("profile"),
                archive.auditor());
        ObjectNode result = (ObjectNode) Json.tree(table);
        if (!call.wantsDetail()) {
            result.path("rows")
                    .forEach(row -> ((ObjectNode) row)
                            .properties()
                            .removeIf(field -> field.getKey().equals("receipt")
                                    || (field.getValue().isEmpty()
                                            && field.getValue().asText().isEmpty())));
        }
        return result;
    }

    private Conclusion conclusion(ToolCall call, Receipt receipt, String id, Ledger ledger) {
        Findings findings = receipt.findings();
        Claim claim = findings.property(id)
                .orElseThrow(() -> new ToolError("the receipt has no property '" + id + "'; it has: "
                        + Spelling.list(
                                findings.properties().stream().map(Claim::id).toList())));
        List<Auditor.Reason> against = against(Conclusion.of(receipt, claim));
        Conclusion.Standing earned = against.isEmpty()
                ? Conclusion.Standing.VERIFIED
                : claim.fails() ? Conclusion.Standing.VIOLATED : Conclusion.Standing.IN_PROGRESS;
        Conclusion.Standing status = call.has("status")
                ? Conclusion.Standing.valueOf(call.text("status").toUpperCase(Locale.ROOT))
                : earned;
        if (status != earned && status != Conclusion.Standing.IN_PROGRESS) {
            throw new ToolError("'" + id + "' cannot be concluded as " + call.text("status") + ": "
                    + (status == Conclusion.Standing.VIOLATED
                            ? "it is " + claim.status()
                            : against.stream().map(Auditor.Reason::detail).collect(Collectors.joining("; ")))
                    + ". Nothing was stored.");
        }
        return new Conclusion(id, status, call.text("notes"), ledger.flagsAfter(findings, id), Json.object(), receipt);
    }

    /** Where profiles ask for the property, it must satisfy one of them. */
    private List<Auditor.Reason> against(Conclusion conclusion) {
        return bench.settings().profiles().all().stream()
                .flatMap(profile -> profile.models().stream())
                .filter(target -> target.asksFor(conclusion))
                .map(target -> archive.auditor().audit(conclusion, target))
                .min(Comparator.comparingInt(List::size))
                .orElseGet(() -> archive.auditor().audit(conclusion, null));
    }
}
