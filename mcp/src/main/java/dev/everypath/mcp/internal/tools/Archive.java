package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Issuer;
import dev.everypath.mcp.internal.evidence.Ledger;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.session.Folder;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.processor.internal.load.ClassPath;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The receipts that a server has issued, and the conclusions that it stores. */
public record Archive(Workbench bench) {
    private static final Set<String> KEYS_OF_A_STAMP = Set.of("sha256", "path", "document");

    public Receipt issue(Findings findings) {
        return bench.issuer().issue(findings);
    }

    /** One that this process has issued, or that a stored conclusion rests on. */
    public Receipt known(String sha256) {
        return bench.issuer().find(sha256).or(() -> ledger().receipt(sha256)).orElseThrow(() -> unknown(sha256));
    }

    /** Takes a digest, a document, or what a result says of one. Refuses one from which nothing may be concluded. */
    public Receipt evidence(JsonNode given, Auditor auditor) {
        String sha256 = digestOf(given);
        Receipt receipt = bench.issuer().find(sha256).orElseThrow(() -> unknown(sha256));
        if (receipt.findings().has(GapKind.SANDBOX)) {
            throw new ToolError("this receipt is a sandbox's, and no evidence. " + GapKind.SANDBOX.advice());
        }
        auditor.staleness(receipt.findings()).stream().findFirst().ifPresent(reason -> {
            throw new ToolError("this receipt is stale, as " + reason.detail() + "; check again");
        });
        return receipt;
    }

    public Ledger ledger() {
        Folder evidence = bench.sessions().evidence();
        return Ledger.read(
                Files.exists(evidence.root()) && evidence.holds(evidence.root()) ? List.of(evidence.root()) : List.of(),
                evidence::holds);
    }

    /** Nothing else changes the ledger while the work runs. */
    public <T> T changing(Function<Ledger, T> work) {
        synchronized (bench.issuer()) {
            return work.apply(ledger());
        }
    }

    public void store(Conclusion conclusion) {
        bench.sessions().evidence().write(conclusion.fileName(), conclusion.text());
    }

    /** Adds to a result where conclusions are kept. */
    public ObjectNode withPlace(ObjectNode result) {
        ArrayNode warnings = result.put(
                        "path", bench.sessions().evidence().root().toString())
                .putArray("warnings");
        if (bench.settings().sessionBase() == null) {
            warnings.add(
                    "the folder is a temporary one, so the next server finds these only if it is started with --session-dir "
                            + bench.sessions().base());
        }
        return result;
    }

    public Auditor auditor() {
        ClassPath classPath = bench.settings().javaClassPath();
        Set<String> ofThePerson = classPath == null
                ? Set.of()
                : classPath.entries().stream().map(SourceFile::name).collect(Collectors.toSet());
        return new Auditor(
                file -> bench.guard().allows(file) || ofThePerson.contains(SourceFile.name(file)),
                bench.issuer()::hasSuperseded);
    }

    private static String digestOf(JsonNode given) {
        if (given.isTextual()) {
            return given.asText();
        } else if (given.has("schema")) {
            return Receipt.read(given, "receipt").sha256();
        } else if (given.properties().stream().anyMatch(field -> !KEYS_OF_A_STAMP.contains(field.getKey()))) {
            throw new ToolError("this receipt has been altered, as it has a field that none is issued with");
        }
        return given.has("document")
                ? digestOf(given.get("document"))
                : given.path("sha256").asText();
    }

    private static ToolError unknown(String sha256) {
        return new ToolError("'" + sha256 + "' is none of the last " + Wording.number(Issuer.MOST_KEPT)
                + " receipts that this server has issued; a check issues one");
    }
}
