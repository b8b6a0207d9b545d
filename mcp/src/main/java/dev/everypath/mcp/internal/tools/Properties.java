package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.mcd.McdExpression;
import dev.everypath.frontends.internal.mcd.McdGoals;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes goals of the properties that a call lists. */
record Properties(Checkable model, boolean isMcd) {
    /** The model's own if none are listed. Its assertions are always checked. */
    List<Goal> of(JsonNode listed) {
        List<Goal> own = model.goals();
        if (listed.isEmpty()) {
            return own;
        }
        Map<String, Goal> goals = new LinkedHashMap<>();
        for (JsonNode property : listed) {
            for (Goal goal : goals(property, own)) {
                if (goals.put(goal.id(), goal) != null) {
                    throw new ToolError("two properties have the id '" + goal.id() + "'");
                }
            }
        }
        for (Goal assertions :
                own.stream().filter(goal -> goal.kind() == Goal.Kind.ASSERT).toList()) {
            if (goals.computeIfAbsent(assertions.id(), absent -> assertions).kind() != Goal.Kind.ASSERT) {
                throw new ToolError("the id '" + assertions.id() + "' is that of the model's assertions");
            }
        }
        return List.copyOf(goals.values());
    }

    /** In the form in which a call would list them. */
    static ArrayNode listed(Profile.Target target) {
        ArrayNode listed = Json.object().arrayNode();
        for (Profile.Wanted wanted : target.properties()) {
            ObjectNode property = listed.addObject().put("id", wanted.id()).put("requirement", wanted.requirement());
            if (!wanted.kind().isEmpty()) {
                property.put("kind", wanted.kind())
                        .put(wanted.kind().endsWith("tl") ? "formula" : "expr", wanted.text());
            }
        }
        return listed;
    }

    /** The requirement of each goal that names one. */
    static Map<String, String> requirements(JsonNode listed, List<Goal> goals) {
        Map<String, String> requirements = new HashMap<>();
        for (JsonNode property : listed) {
            Selection.named(List.of(property.path("id").asText()), goals)
                    .forEach(id ->
                            requirements.put(id, property.path("requirement").asText()));
        }
        return requirements;
    }

    static McdExpression expression(JsonNode expr) {
        return McdExpression.of(JsonReader.read(Source.of("expr", Json.compact(expr)), Json.DEEPEST));
    }

    private List<Goal> goals(JsonNode property, List<Goal> own) {
        String id = property.path("id").asText();
        String kind = property.path("kind").asText();
        boolean isCondition = kind.equals("invariant") || kind.equals("reach");
        if (id.isEmpty()) {
            throw new ToolError("each property needs an 'id'");
        } else if (property.has("expr") != isCondition) {
            throw new ToolError("'" + id + "': "
                    + (isCondition
                            ? "this kind needs an 'expr'"
                            : "only the kinds invariant and reach take an 'expr'"));
        } else if (property.has("formula") ? !kind.endsWith("tl") : kind.equals("ctl")) {
            throw new ToolError("'" + id + "': "
                    + (kind.equals("ctl")
                            ? "this kind needs a 'formula'"
                            : "only the kinds ltl and ctl take a 'formula'"));
        } else if (kind.isEmpty() && isMcd) {
            throw new ToolError("'" + id + "' needs a 'kind'");
        } else if (kind.isEmpty()) {
            Set<String> meant = Selection.named(List.of(id), own);
            return own.stream().filter(goal -> meant.contains(goal.id())).toList();
        }
        Goal goal = goal(id, kind, property);
        // A receipt must say what was checked, whatever the client calls it.
        String text = isMcd && property.has("text") ? property.path("text").asText() : goal.text();
        return List.of(new Goal(id, goal.kind(), text, goal.atom(), goal.skipReason(), goal.temporal()));
    }

    private Goal goal(String id, String kind, JsonNode property) {
        try {
            return switch (kind) {
                case "invariant", "reach" ->
                    condition(id, kind.equals("reach") ? Goal.Kind.REACH : Goal.Kind.INVARIANT, property.path("expr"));
                case "ltl", "ctl" ->
                    property.has("formula")
                            ? McdGoals.formula(
                                    id,
                                    kind.equals("ltl") ? Logic.LTL : Logic.CTL,
                                    property.path("formula").asText(),
                                    model)
                            : McdGoals.claim(id, model);
                case "progress" -> McdGoals.progress(id, model);
                case "deadlock" -> Goal.deadlock();
                default ->
                    throw new ToolError("'" + id + "': there is no kind '" + kind
                            + "' to add; there are invariant, reach, ltl, ctl, deadlock and progress");
            };
        } catch (Rejection unreadable) {
            if (unreadable.kind().equals("usage")) {
                throw unreadable;
            }
            throw new Rejection(
                    kind.endsWith("tl") ? kind : "expression", null, "'" + id + "': " + unreadable.getMessage());
        }
    }

    private Goal condition(String id, Goal.Kind kind, JsonNode expr) {
        McdExpression expression = expression(expr);
        return new Goal(id, kind, expression.text(), expression.atom(model), null);
    }
}
