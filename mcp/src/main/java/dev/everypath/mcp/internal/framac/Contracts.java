package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Digests of what the functions of a project promise. */
record Contracts(Project project, Logic logic) {
    private static final Set<String> HINTS = Set.of("loop_invariant", "loop_assigns", "loop_variant");

    Contracts(Project project) {
        this(project, Logic.of(project));
    }

    /** What a caller's proof takes for granted, injected clauses included. */
    String offer(String function) {
        String heading = project.function(function).heading();
        return Json.sha256(CText.oneLine(heading) + logic.behind(heading));
    }

    /** What its source promises. One more clause keeps all of these, and any other change alters one. */
    Map<String, String> meaning(String function) {
        Map<String, String> terms = new TreeMap<>();
        List<String> premises = new ArrayList<>();
        for (Property clause : project.propertiesOf(function)) {
            if (!project.isInjected(clause) && !HINTS.contains(clause.kind())) {
                if (clause.isPremise() || clause.isAssumed()) {
                    premises.add(clause.text());
                } else {
                    terms.put(clause.id(), Json.sha256(clause.text()));
                }
                logic.behind(clause.text()).forEach((name, definition) -> terms.put(name, Json.sha256(definition)));
            }
        }
        terms.put(
                "its preconditions",
                Json.sha256(premises.stream().sorted().toList().toString()));
        return terms;
    }

    Map<String, String> terms(String function) {
        Map<String, String> terms = meaning(function);
        terms.put(Claim.OFFERS, offer(function));
        project.function(function).callees().stream()
                .filter(project::defines)
                .forEach(callee -> terms.put(Claim.USES + callee, offer(callee)));
        return terms;
    }

    /** What no proof checks, each named so that a changed one is another. */
    List<String> assumptions() {
        List<String> assumed = new ArrayList<>();
        for (Property property : project.properties()) {
            if (property.isAssumed() && property.function().isEmpty()) {
                assumed.add(property.id() + " "
                        + brief(logic.definitions().values().stream()
                                .filter(text ->
                                        text.contains(property.text() + ":") || text.contains(property.text() + "{"))
                                .collect(Collectors.joining())));
            }
        }
        for (CFunction function : project.functions()) {
            if (!function.isDefined() && !project.callersOf(function.name()).isEmpty()) {
                assumed.add("the contract of " + function.name() + " " + brief(offer(function.name())));
            }
        }
        return assumed;
    }

    private static String brief(String text) {
        return "(" + Json.sha256(text).substring(0, 12) + ")";
    }
}
