package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.CoverageTable;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Issuer;
import dev.everypath.mcp.internal.evidence.Ledger;
import dev.everypath.mcp.internal.evidence.Profiles;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Folder;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.processor.internal.load.ClassPath;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code mc_conclude} and {@code mc_coverage}. */
record ConclusionTools(Workbench bench) {
    /** Stores all of the conclusions, or none. */
    ObjectNode conclude(ToolCall call) {
        Receipt receipt = issued(call.get("receipt"));
        Findings findings = receipt.findings();
        if (findings.has(GapKind.SANDBOX)) {
            throw new ToolError("this receipt is a sandbox's, and no evidence. " + GapKind.SANDBOX.advice());
        } else if (findings.subject().isNameless()) {
            throw new ToolError(
                    "this model has no name to store conclusions under. Check it from a file, so that they go stale with it; or give its text a 'name'.");
        }
        auditor().staleness(findings).stream().findFirst().ifPresent(reason -> {
            throw new ToolError("this receipt is stale, as " + reason.detail() + "; check again");
        });
        List<String> ids = call.has("properties")
                ? Json.strings(call.get("properties"))
                : findings.properties().stream().map(Claim::id).toList();
        if (ids.isEmpty()) {
            throw new ToolError("there is no property to conclude anything about");
        }
        ObjectNode result = Json.object();
        synchronized (bench.issuer) {
            Ledger ledger = ledger();
            List<Conclusion> conclusions = ids.stream()
                    .distinct()
                    .map(id -> conclusion(call, receipt, id, ledger))
                    .toList();
            reopenOlderTexts(findings.subject(), ledger);
            ArrayNode stored = result.putArray("stored");
            for (Conclusion conclusion : conclusions) {
                bench.sessions.evidence().write(conclusion.fileName(), conclusion.text());
                ObjectNode entry = stored.addObject()
                        .put("property", conclusion.property())
                        .put("status", JsonOutput.spelling(conclusion.status()));
                if (!conclusion.flags().isEmpty()) {
                    entry.set("flags", Json.tree(conclusion.flags()));
                }
            }
        }
        result.put("path", bench.sessions.evidence().root().toString());
        ArrayNode warnings = result.putArray("warnings");
        if (bench.settings.sessionBase() == null) {
            warnings.add(
                    "the folder is a temporary one, so the next server finds these only if it is started with --session-dir "
                            + bench.sessions.base());
        }
        return result;
    }

    /** No file can show the next server that such a text has been replaced. */
    private void reopenOlderTexts(Subject subject, Ledger ledger) {
        for (Conclusion old : ledger.conclusions()) {
            if (subject.path().equals(Subject.INLINE)
                    && old.subject().key().equals(subject.key())
                    && !old.subject().equals(subject)) {
                Conclusion open = new Conclusion(
                        old.property(), Conclusion.Standing.IN_PROGRESS, old.notes(), old.flags(), old.receipt());
                bench.sessions.evidence().write(open.fileName(), open.text());
            }
        }
    }

    ObjectNode coverage(ToolCall call) {
        Profiles profiles = bench.settings.profiles();
        CoverageTable table = CoverageTable.of(
                ledger(),
                call.has("profile") ? List.of(profiles.named(call.text("profile"))) : profiles.all(),
                !call.has("profile"),
                auditor());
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

    /** One that this process has issued, or that a stored conclusion rests on. */
    Receipt known(String sha256) {
        return bench.issuer.find(sha256).or(() -> ledger().receipt(sha256)).orElseThrow(() -> unknown(sha256));
    }

    private Receipt issued(JsonNode given) {
        String sha256 = given.isTextual()
                ? given.asText()
                : given.has("schema")
                        ? Receipt.read(given, "receipt").sha256()
                        : given.path("sha256").asText();
        return bench.issuer.find(sha256).orElseThrow(() -> unknown(sha256));
    }

    private static ToolError unknown(String sha256) {
        return new ToolError("'" + sha256 + "' is none of the last " + Wording.number(Issuer.MOST_KEPT)
                + " receipts that this server has issued; mc_check issues one");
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
        Set<String> flags = new LinkedHashSet<>();
        ledger.on(findings.subject(), id).ifPresent(earlier -> {
            flags.addAll(earlier.flags());
            Since.between(earlier.receipt(), findings).flags().stream()
                    .filter(flag ->
                            flag.properties().isEmpty() || flag.properties().contains(id))
                    .forEach(flag -> flags.add(flag.code() + ": " + flag.detail()));
        });
        return new Conclusion(id, status, call.text("notes"), List.copyOf(flags), receipt);
    }

    /** Where profiles ask for the property, it must satisfy one of them. */
    private List<Auditor.Reason> against(Conclusion conclusion) {
        return bench.settings.profiles().all().stream()
                .flatMap(profile -> profile.models().stream())
                .filter(target -> target.asksFor(conclusion))
                .map(target -> auditor().audit(conclusion, target))
                .min(Comparator.comparingInt(List::size))
                .orElseGet(() -> auditor().audit(conclusion, null));
    }

    private Ledger ledger() {
        Folder evidence = bench.sessions.evidence();
        return Ledger.read(
                Files.exists(evidence.root()) && evidence.holds(evidence.root()) ? List.of(evidence.root()) : List.of(),
                evidence::holds);
    }

    private Auditor auditor() {
        ClassPath classPath = bench.settings.javaClassPath();
        Set<String> ofThePerson = classPath == null
                ? Set.of()
                : classPath.entries().stream().map(SourceFile::name).collect(Collectors.toSet());
        return new Auditor(
                file -> bench.guard.allows(file) || ofThePerson.contains(SourceFile.name(file)),
                bench.issuer::hasSuperseded);
    }
}
