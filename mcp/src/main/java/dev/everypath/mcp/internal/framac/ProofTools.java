package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Reliance;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code check} and {@code run_wp}. */
record ProofTools(Workspace workspace, Archive archive) {
    private static final String[] LEFT_TO_A_PROFILE = {"model", "prover", "provers", "timeout", "prop", "retry_unproved"
    };

    ObjectNode check(ToolCall call) {
        Optional<CProfile> profile = workspace.profile(call.text("verify_profile"));
        Receipt earlier = earlier(call);
        Workspace.Copy copy;
        try {
            copy = loaded(call, profile);
        } catch (NotLoaded failure) {
            return ProofReport.ofFailedLoad(failure, code -> isAdvised(call, code))
                    .set("recommended_next_call", Calls.none("correct what reload.error names, and check again"));
        }
        String function = Workspace.function(call, copy);
        List<String> functions = scope(copy, function.isEmpty() ? List.of() : List.of(function), profile);
        List<String> wants = call.has("want") ? Json.strings(call.get("want")) : List.of("eva", "wp");
        List<Gap> known = new ArrayList<>(ofASandbox(copy));
        WpOptions wp = null;
        if (!wants.contains("wp")) {
            known.add(CGap.WP_NOT_REQUESTED.gap("'want' leaves out WP"));
        } else {
            try {
                wp = options(call, copy, functions, profile);
            } catch (ToolError refusal) {
                known.add(CGap.PROFILE_REFUSED.gap(String.valueOf(refusal.getMessage())));
            }
        }
        Eva.Options eva = wants.contains("eva")
                ? new Eva.Options(
                        call.has("want"),
                        call.get("precision").asInt(-1),
                        call.get("slevel").asInt(-1))
                : null;
        Proof proof =
                prove(call, copy, new Request(functions, wp, eva, wp == null ? null : profile.orElse(null), known));
        List<Gap> unasked = eva == null ? List.of(CGap.EVA_NOT_REQUESTED.gap("'want' leaves out EVA")) : List.of();
        return result(call, copy, ProofReport.of(proof, unasked, earlier));
    }

    ObjectNode runWp(ToolCall call) {
        Optional<CProfile> profile = workspace.profile(call.text("verify_profile"));
        Receipt earlier = earlier(call);
        Workspace.Copy copy = workspace.named(call);
        if (!copy.isSandbox()) {
            workspace.refuseIfLocked("run_wp");
        }
        List<String> functions = scope(copy, Json.strings(call.get("functions")), profile);
        Proof proof = prove(
                call,
                copy,
                new Request(
                        functions,
                        options(call, copy, functions, profile),
                        null,
                        profile.orElse(null),
                        ofASandbox(copy)));
        proof.findings().incomplete().stream()
                .filter(CGap.BELOW_GOAL_FLOOR::is)
                .findFirst()
                .ifPresent(gap -> {
                    throw new ToolError("the run is below the profile's min_goals: " + gap.detail() + ". "
                            + CGap.BELOW_GOAL_FLOOR.advice());
                });
        return result(call, copy, ProofReport.of(proof, List.of(), earlier));
    }

    /** Naming the same, unchanged files again keeps what has been injected. */
    private Workspace.Copy loaded(ToolCall call, Optional<CProfile> profile) {
        if (call.has("sandbox_name") || call.text("function").contains(":")) {
            call.refuse("a sandbox", "files", "source");
            return workspace.named(call);
        } else if (call.has("source")) {
            workspace.refuseIfLocked("loading");
        }
        Optional<Program> given = new LoadTools(workspace).given(call).or(() -> profile.map(CProfile::program));
        if (given.isEmpty()) {
            return workspace.main(call);
        }
        return workspace
                .loaded()
                .filter(copy -> copy.project().program().equals(given.get())
                        && copy.project().staleness(workspace::mayRead).isEmpty())
                .orElseGet(() -> {
                    workspace.refuseIfLocked("loading");
                    return workspace.load(
                            call, given.get(), profile.map(CProfile::rte).orElse(true));
                });
    }

    private static List<String> scope(Workspace.Copy copy, List<String> named, Optional<CProfile> profile) {
        Project project = copy.project();
        if (copy.isSandbox()) {
            if (!Set.of(copy.sandbox(), copy.function()).containsAll(named)) {
                throw new ToolError("the sandbox '" + copy.sandbox() + "' is of that one function");
            }
            return project.scope(List.of(copy.function()));
        } else if (profile.isPresent()) {
            return (named.isEmpty() ? profile.get().functions() : named)
                    .stream()
                            .distinct()
                            .map(name -> project.defined(name).name())
                            .toList();
        }
        return project.scope(named);
    }

    /** A {@link ToolError} says that the profile refuses the run. */
    private static WpOptions options(
            ToolCall call, Workspace.Copy copy, List<String> functions, Optional<CProfile> given) {
        if (given.isEmpty()) {
            return new WpOptions(
                    call.get("model").asText(WpOptions.MODEL),
                    Stream.concat(
                                    Json.strings(call.get("provers")).stream(),
                                    Stream.of(call.text("prover").split(",")))
                            .filter(name -> !name.isEmpty())
                            .toList(),
                    call.get("timeout").asInt(WpOptions.SECONDS),
                    call.text("prop"),
                    call.get("retry_unproved").asBoolean(),
                    call.get("smoke").asBoolean(true),
                    copy.guards());
        }
        CProfile profile = given.get();
        WpOptions options = profile.options();
        call.refuse("a profile, which decides that", LEFT_TO_A_PROFILE);
        if (copy.isSandbox()) {
            throw new ToolError("a profile is not for a sandbox");
        } else if (!profile.is(copy.project().subject())) {
            throw new ToolError("the profile is of " + profile.title() + ", and "
                    + copy.project().subject().title() + " is loaded");
        } else if (!Set.copyOf(functions).equals(Set.copyOf(profile.functions()))) {
            throw new ToolError("the profile's functions are " + Spelling.list(profile.functions()));
        }
        return options;
    }

    private static List<Gap> ofASandbox(Workspace.Copy copy) {
        return copy.isSandbox()
                ? List.of(GapKind.SANDBOX.gap("this is the sandbox '" + copy.sandbox() + "', and no evidence"))
                : List.of();
    }

    private Proof prove(ToolCall call, Workspace.Copy copy, Request request) {
        Project project = copy.project();
        Reliance reliance = new Reliance(archive.ledger(), workspace.auditor(call), request.profile());
        Contracts contracts = new Contracts(project);
        Proof proof = Proof.of(
                workspace.job(call),
                project,
                request,
                callee -> reliance.supports(project.subject(), callee, contracts.offer(callee)));
        workspace.replace(copy, copy.with(project, proof));
        return proof;
    }

    private @Nullable Receipt earlier(ToolCall call) {
        return call.has("since") ? archive.known(call.text("since")) : null;
    }

    private ObjectNode result(ToolCall call, Workspace.Copy copy, ProofReport report) {
        Receipt receipt = archive.issue(report.proof().findings());
        ObjectNode result = report.json(call.wantsDetail(), code -> isAdvised(call, code));
        result.set(
                "messages",
                Json.tree(report.proof().messages().stream()
                        .filter(workspace::deliver)
                        .map(Message::json)
                        .toList()));
        result.set("recommended_next_call", Calls.after(report, copy, receipt, call.text("verify_profile")));
        String path = call.store(workspace.session().nextName("receipt") + ".json", receipt.text());
        return result.set(
                "proof_receipt",
                call.wantsDetail()
                        ? receipt.document()
                        : Json.object().put("sha256", receipt.sha256()).put("path", path));
    }

    private boolean isAdvised(ToolCall call, String code) {
        return workspace.bench().isNews(code) || call.wantsDetail();
    }
}
