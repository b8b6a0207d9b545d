package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapCode;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;

/** The call that an agent should make next. */
final class Calls {
    private Calls() {}

    static ObjectNode of(String tool, String why, ObjectNode arguments) {
        return Json.object().put("tool", tool).put("why", why).set("arguments", arguments);
    }

    static ObjectNode none(String why) {
        return Json.object().putNull("tool").put("why", why);
    }

    static ObjectNode on(String tool, String why, String function) {
        return of(tool, why, Json.object().put("function", function));
    }

    static ObjectNode after(ProofReport report, Workspace.Copy copy, Receipt receipt, String profile) {
        Proof proof = report.proof();
        if (report.isProved()) {
            ObjectNode arguments = Json.object()
                    .put("function", proof.request().functions().get(0))
                    .put("status", "verified")
                    .put("proof_receipt_sha256", receipt.sha256());
            return of(
                    "store_function_conclusion",
                    "store the result, for each function that was proved",
                    profile.isEmpty() ? arguments : arguments.put("verify_profile", profile));
        }
        Gap gap = report.gaps().get(0);
        GapCode kind = CGap.of(gap.code());
        String function = gap.properties().stream().findFirst().orElse("");
        String scope = copy.isSandbox() ? copy.sandbox() : function;
        if (kind == GapKind.SANDBOX) {
            return merge(copy);
        } else if (kind == CGap.SOURCE_CHANGED) {
            return of("reload_project", "the files have changed; this discards what was injected", Json.object());
        } else if (kind == CGap.ALARM_NOT_VALID
                || (kind == CGap.PROPERTY_DISPROVED && !proof.alarms().isEmpty())) {
            return goals("alarms", "read the values at each alarm", scope);
        } else if (kind == CGap.UNCONSTRAINED_ASSIGNS
                || (kind == CGap.GOAL_NOT_VALID && lacksFrames(proof.project(), function))) {
            return on("propose_annotations", "an 'assigns' is missing, and without one WP forgets everything", scope);
        } else if (kind == CGap.GOAL_NOT_VALID && !function.isEmpty()) {
            return goals("vc", "read what the provers were asked", scope);
        } else if (kind == CGap.UNPROVED_ASSUMPTION && !function.isEmpty()) {
            return copy.isSandbox()
                    ? merge(copy)
                    : of(
                            "verify_program_step",
                            "prove and conclude the callees first",
                            Json.object().put("lock_project", false));
        }
        return none(gap.code() + ": " + kind.advice());
    }

    private static boolean lacksFrames(Project project, String function) {
        return !function.isEmpty()
                && new Frames(project, project.function(function))
                        .missing().stream().anyMatch(frame -> frame.loop() != null);
    }

    private static ObjectNode goals(String want, String why, String function) {
        ObjectNode arguments = Json.object().put("function", function);
        arguments.putArray("want").add(want);
        return of("get_wp_goals", why, arguments);
    }

    private static ObjectNode merge(Workspace.Copy sandbox) {
        List<Annotation> tried = sandbox.project().copy().injected().stream()
                .skip(sandbox.inherited())
                .toList();
        if (tried.isEmpty()) {
            return on("check", "the sandbox adds nothing to the main project", sandbox.function());
        } else if (tried.stream()
                .anyMatch(one -> one.kind() == Annotation.Kind.REQUIRES || one.kind() == Annotation.Kind.ENSURES)) {
            return none(
                    "this is proved under another contract. Report that one; only a person may put it in the source.");
        }
        return of(
                "inject_all_annotations",
                "merge these into the main project, and prove it there",
                Json.object()
                        .put("function", sandbox.function())
                        .set(
                                "annotations",
                                Json.tree(tried.stream().map(Annotation::json).toList())));
    }
}
