package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.evidence.Conclusion;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** {@code verify_program_step}. Progress is read from the stored conclusions, so it goes on after a restart. */
record ScheduleTool(Workspace workspace, Archive archive) {
    /** A reply that is cut would spoil a longer one. */
    private static final int LONGEST_NAME = 120;

    private static final Set<Conclusion.Standing> GIVEN_UP =
            Set.of(Conclusion.Standing.FAILED, Conclusion.Standing.UNSOUND);

    ObjectNode run(ToolCall call) {
        Project project = FunctionCoverage.current(call, workspace);
        FunctionCoverage coverage = FunctionCoverage.of(call, workspace, archive.ledger());
        Set<String> covered = coverage.covered();
        List<List<String>> groups = groups(project);
        List<String> frontier = groups.stream()
                .filter(group -> project.reachedFrom(group.get(0)).stream()
                        .allMatch(name -> covered.contains(name) || group.contains(name)))
                .flatMap(List::stream)
                .filter(name -> !covered.contains(name))
                .toList();
        List<String> taken = Json.strings(call.get("in_progress"));
        Map<String, String> blockers = new LinkedHashMap<>();
        frontier.forEach(name -> obstacle(name, coverage, call).ifPresent(why -> blockers.put(name, why)));
        if (project.definedNames().isEmpty()) {
            blockers.put("", "no_function_has_a_body");
        }
        Optional<String> next = frontier.stream()
                .filter(name -> !blockers.containsKey(name) && !taken.contains(name))
                .findFirst();
        boolean isDone = frontier.isEmpty() && blockers.isEmpty();
        boolean isStale = workspace
                .loaded()
                .orElseThrow()
                .project()
                .staleness(workspace::mayRead)
                .isPresent();
        workspace.lock(!isDone && !isStale && call.get("lock_project").asBoolean(true));

        String status = isDone ? "done" : blockers.keySet().containsAll(frontier) ? "blocked" : "in_progress";
        ObjectNode result = Json.object().put("status", status);
        result.set(
                "next_action",
                isStale
                        ? Calls.of(
                                "reload_project",
                                "the files have changed; this discards what was injected",
                                Json.object())
                        : next.map(name -> Calls.on(
                                        "check", "its callees have evidence; prove it, and store the conclusion", name))
                                .orElseGet(() -> Calls.none(
                                        isDone
                                                ? "every function has fresh evidence"
                                                : "wait for what is in progress, or report the blockers")));
        result.putObject("project_state")
                .put("total", project.definedNames().size())
                .put("verified", covered.size())
                .put("locked", workspace.isLocked());
        ArrayNode blocked = result.putArray("blockers");
        blockers.forEach(
                (name, why) -> blocked.addObject().put("function", name).put("reason", why));
        result.set("frontier", Json.tree(frontier));
        result.set(
                "verification_order",
                Json.tree(groups.stream().flatMap(List::stream).toList()));
        return result.set("scc_groups", Json.tree(groups));
    }

    /** A function reaches more than its callee does, unless they are in one group. */
    private static List<List<String>> groups(Project project) {
        Map<Set<String>, List<String>> byReach = new LinkedHashMap<>();
        for (String name : project.definedNames()) {
            Set<String> reach = project.reachedFrom(name);
            reach.add(name);
            byReach.computeIfAbsent(reach, first -> new ArrayList<>()).add(name);
        }
        return byReach.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> group.getKey().size()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private Optional<String> obstacle(String function, FunctionCoverage coverage, ToolCall call) {
        return function.length() > LONGEST_NAME
                ? Optional.of("oversized_function_name")
                : coverage.conclusion(function)
                        .filter(one -> GIVEN_UP.contains(one.status()))
                        .filter(one -> workspace
                                .auditor(call)
                                .staleness(one.receipt().findings())
                                .isEmpty())
                        .map(one -> JsonOutput.spelling(one.status()));
    }
}
