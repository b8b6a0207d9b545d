package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.tools.GapEntries;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A proof with its verdict, as JSON.
 *
 * @param gaps those that count, the gravest first
 */
record ProofReport(Proof proof, List<Gap> gaps, @Nullable Receipt earlier) {
    static final int SHOWN = 5;

    /** The other gaps are about the call, and so in no receipt. */
    static ProofReport of(Proof proof, List<Gap> others, @Nullable Receipt earlier) {
        return new ProofReport(
                proof,
                Stream.of(
                                proof.findings().incomplete(),
                                others,
                                earlier == null ? List.<Gap>of() : flags(earlier, proof))
                        .flatMap(List::stream)
                        .filter(gap -> !proof.request().accepts(gap))
                        .sorted(Comparator.comparingInt(Proof::gravity))
                        .toList(),
                earlier);
    }

    /** A function that is still there and was only not asked for has not been dropped. */
    static List<Gap> flags(Receipt earlier, Proof proof) {
        return Since.between(
                        earlier,
                        proof.findings(),
                        claim -> claim.kind().equals(Claim.FUNCTION)
                                && (proof.request().functions().contains(claim.id())
                                        || !proof.project().defines(claim.id())))
                .flags();
    }

    static ObjectNode since(Receipt earlier, Proof proof) {
        Since goals =
                Since.between(earlier, proof.findings(), claim -> claim.kind().equals(Claim.GOAL));
        ObjectNode since = (ObjectNode) Json.tree(goals);
        since.set("newly_proved", since.remove("newly_verified"));
        since.set("newly_unproved", since.remove("newly_unverified"));
        since.remove(List.of("strengthened", "states_before"));
        return since.set("flags", Json.tree(flags(earlier, proof)));
    }

    /** The entries that need attention come first. The counts are of all. */
    static ObjectNode summary(List<ObjectNode> entries, boolean isFull) {
        long open = entries.stream()
                .filter(entry -> !entry.path("status").asText().equals("valid"))
                .count();
        int shown = isFull ? entries.size() : Math.min(SHOWN, entries.size());
        ObjectNode summary = Json.object().put("total", entries.size());
        summary.set("counts", counts(entries, "status"));
        return summary.put("needing_attention", open)
                .put("shown", shown)
                .put("omitted", entries.size() - shown)
                .set("entries", Json.tree(entries.subList(0, shown)));
    }

    static JsonNode counts(List<ObjectNode> entries, String field) {
        return Json.tree(entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.path(field).asText(), TreeMap::new, Collectors.counting())));
    }

    static ObjectNode ofFailedLoad(NotLoaded failure, Predicate<String> isAdvised) {
        ObjectNode result = Json.object().put("verdict", "incomplete");
        result.set(
                "incomplete",
                GapEntries.of(
                        List.of(CGap.LOAD_FAILED.gap(String.valueOf(failure.getMessage()))), CGap::of, isAdvised));
        return result.set("reload", failure.json());
    }

    static ObjectNode loaded(Project project) {
        return Json.object()
                .put("ok", true)
                .put("functions", project.definedNames().size())
                .put("injected", project.copy().injected().size())
                .set("files", Json.tree(project.program().files()));
    }

    boolean isProved() {
        return gaps.isEmpty();
    }

    ObjectNode json(boolean isFull, Predicate<String> isAdvised) {
        ObjectNode result = Json.object().put("verdict", isProved() ? "proved" : "incomplete");
        result.set("incomplete", GapEntries.of(gaps, CGap::of, isAdvised));
        if (proof.request().profile() != null) {
            result.set(
                    "accepted",
                    Json.tree(proof.findings().incomplete().stream()
                            .filter(proof.request()::accepts)
                            .toList()));
        }
        result.set("limits", Json.tree(proof.limits()));
        result.set("reload", loaded(proof.project()));
        result.set("wp", wp());
        result.set("wp_goals", summary(Diagnosis.entries(proof.goals()), isFull));
        Eva.Result eva = proof.eva();
        result.set("eva", step(eva == null ? null : eva.failure()));
        result.set(
                "eva_alarms",
                summary(proof.alarms().stream().map(Eva.Alarm::json).toList(), isFull));
        if (earlier != null) {
            result.set("since", since(earlier, proof));
        }
        return result;
    }

    private ObjectNode wp() {
        Wp.Result wp = proof.wp();
        WpOptions options = proof.request().wp();
        if (wp == null || options == null) {
            return step(gaps.stream()
                    .filter(CGap.PROFILE_REFUSED::is)
                    .map(Gap::detail)
                    .findFirst()
                    .orElse(null));
        }
        ObjectNode step = step(wp.failure()).put("model", options.model()).put("timeout", options.seconds());
        step.put("rte_guarded_in_place", options.guards())
                .set("provers", Json.tree(proof.project().tools().choose(options.provers())));
        step.set("functions", Json.tree(proof.request().functions()));
        step.set(
                "assumed_callee_contract",
                Json.tree(proof.request().functions().stream()
                        .flatMap(name -> proof.project().function(name).callees().stream())
                        .filter(callee -> !proof.project().defines(callee)
                                || !proof.project().hasFrame(callee))
                        .distinct()
                        .toList()));
        return options.retries() ? step.set("flipped_on_retry", Json.tree(wp.flipped())) : step;
    }

    /** The failure is null if it was not started, and empty if it ran. */
    private static ObjectNode step(@Nullable String failure) {
        ObjectNode step =
                Json.object().put("status", failure == null ? "skipped" : failure.isEmpty() ? "ran" : "failed");
        return failure == null || failure.isEmpty() ? step : step.put("error", failure);
    }
}
