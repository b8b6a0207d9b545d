package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code store_function_conclusion} and {@code proof_coverage}. */
record EvidenceTools(Workspace workspace, Archive archive) {
    private static final List<String> DETAILS = List.of("specs", "callees", "wp_summary", "verify_profile");

    /** What the call leaves out stays as it was stored. */
    ObjectNode store(ToolCall call) {
        String function = call.text("function");
        if (function.contains(":")) {
            throw new ToolError(
                    "a sandbox is no evidence; merge it into the main project, and prove the function there");
        }
        Auditor auditor = workspace.auditor(call);
        Receipt given = given(call, auditor);
        Project project = given == null ? workspace.main(call).project() : null;
        Subject subject = given != null
                ? given.findings().subject()
                : Objects.requireNonNull(project).subject();
        return archive.changing(ledger -> {
            Optional<Conclusion> earlier = ledger.on(subject, function);
            Conclusion.Standing status =
                    Conclusion.Standing.valueOf(call.text("status").toUpperCase(Locale.ROOT));
            Receipt receipt =
                    given != null ? given : kept(earlier, Objects.requireNonNull(project), function, status, auditor);
            if (receipt.findings()
                    .property(function)
                    .filter(claim -> claim.kind().equals(Claim.FUNCTION))
                    .isEmpty()) {
                throw new ToolError("this receipt is not of '" + function + "'");
            }
            ObjectNode details = earlier.map(one -> one.details().deepCopy()).orElseGet(Json::object);
            if (given != null) {
                details.remove("wp_summary");
            }
            DETAILS.stream().filter(call::has).forEach(key -> details.set(key, call.get(key)));
            Conclusion conclusion = new Conclusion(
                    function,
                    status,
                    call.get("notes").asText(earlier.map(Conclusion::notes).orElse("")),
                    ledger.flagsAfter(receipt.findings(), function),
                    details,
                    receipt);
            if (status == Conclusion.Standing.VERIFIED) {
                requireEarned(conclusion, auditor);
            }
            archive.store(conclusion);
            ObjectNode result = Json.object().put("function", function).put("status", call.text("status"));
            return archive.withPlace(result.set("flags", Json.tree(conclusion.flags())));
        });
    }

    ObjectNode coverage(ToolCall call) {
        return FunctionCoverage.of(call, workspace, archive.ledger())
                .json(call.wantsDetail(), workspace.loaded().map(Workspace.Copy::project));
    }

    private @Nullable Receipt given(ToolCall call, Auditor auditor) {
        if (call.has("proof_receipt")) {
            call.refuse("'proof_receipt'", "proof_receipt_sha256");
            return archive.evidence(call.get("proof_receipt"), auditor);
        }
        return call.has("proof_receipt_sha256") ? archive.evidence(call.get("proof_receipt_sha256"), auditor) : null;
    }

    /** A stored receipt can keep a function verified, but only one of this server's can make it so. */
    private Receipt kept(
            Optional<Conclusion> earlier,
            Project project,
            String function,
            Conclusion.Standing status,
            Auditor auditor) {
        if (status == Conclusion.Standing.VERIFIED) {
            Conclusion stored = earlier.orElseThrow(
                    () -> new ToolError("'verified' needs the receipt of a proof; check and run_wp give one"));
            return stored.status() == status
                    ? stored.receipt()
                    : archive.evidence(Json.tree(stored.receipt().sha256()), auditor);
        }
        return earlier.map(Conclusion::receipt)
                .orElseGet(() -> archive.issue(
                        Proof.none(project, project.defined(function).name())));
    }

    private void requireEarned(Conclusion conclusion, Auditor auditor) {
        CProfile profile = workspace
                .profile(conclusion.details().path("verify_profile").asText())
                .orElse(null);
        List<String> against = new ArrayList<>();
        if (profile != null && !profile.is(conclusion.subject())) {
            against.add("the profile is of " + profile.title() + ", and the receipt of "
                    + conclusion.subject().title());
        }
        auditor.audit(conclusion, profile).forEach(reason -> against.add(reason.detail()));
        against.addAll(disagreements(conclusion));
        if (!against.isEmpty()) {
            throw new ToolError("'" + conclusion.property() + "' cannot be concluded as verified: "
                    + String.join("; ", against) + ". Nothing was stored.");
        }
    }

    /** A summary may count the goals of the function, or those of the whole run. */
    private static List<String> disagreements(Conclusion conclusion) {
        List<Claim> all = conclusion.receipt().findings().properties().stream()
                .filter(claim -> claim.kind().equals(Claim.GOAL))
                .toList();
        List<Claim> own = all.stream()
                .filter(goal -> goal.text().equals(conclusion.property()))
                .toList();
        JsonNode summary = conclusion.details().path("wp_summary");
        boolean agrees = Stream.of(own, all).anyMatch(goals -> {
            long valid = goals.stream().filter(Claim::holds).count();
            return summary.path("total").asLong(goals.size()) == goals.size()
                    && summary.path("valid").asLong(valid) == valid
                    && Stream.of("unknown", "timeout", "failed")
                                    .mapToLong(key -> summary.path(key).asLong())
                                    .sum()
                            <= goals.size() - valid;
        });
        return agrees
                ? List.of()
                : List.of("'wp_summary' disagrees with the receipt, where it has " + Wording.count(own.size(), "goal"));
    }
}
