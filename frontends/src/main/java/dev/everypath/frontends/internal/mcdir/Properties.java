package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.LabelGoals;
import dev.everypath.frontends.internal.ir.WrittenGoals;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The goals of a document: those that it lists, and then {@code assert} if an edge asserts and none of them is about that. */
final class Properties {
    private final Declarations all;
    private final List<Goal> goals = new ArrayList<>();
    private final Map<Goal, String> unknownKinds = new HashMap<>();

    Properties(JsonValue document, Declarations all) {
        this.all = all;
        Set<String> ids = new HashSet<>();
        for (JsonValue property : Fields.list(document, "properties")) {
            goals.add(goal(Fields.declare(property, "id", ids), property));
        }
        boolean asserts =
                all.movers().stream().flatMap(process -> process.arcs.stream()).anyMatch(arc -> arc.has("assert"));
        if (asserts && goals.stream().noneMatch(goal -> goal.kind() == Goal.Kind.ASSERT)) {
            String id = "assert";
            while (!ids.add(id)) {
                id += "_";
            }
            goals.add(new Goal(id, Goal.Kind.ASSERT, "", null, null));
        }
    }

    List<Goal> goals() {
        return List.copyOf(goals);
    }

    Optional<String> unknownKind(Goal goal) {
        return goal.skipReason() == null ? Optional.empty() : Optional.ofNullable(unknownKinds.get(goal));
    }

    Goal progress(String id) {
        return LabelGoals.progress(id, all.anyProcessAt("progress").orElse(Build.FALSE));
    }

    Goal claim(String id, String text) {
        List<Instance> claims = all.processes.stream().filter(Instance::isClaim).toList();
        if (claims.size() > 1) {
            return Goal.skipped(id, Goal.Kind.LTL, text, "there is no formula, and the model has several claims");
        } else if (claims.size() == 1) {
            return ClaimLowering.goal(id, text, all, claims.get(0));
        }
        return all.anyProcessAt("accept")
                .map(atLabel -> LabelGoals.accept(id, atLabel).renamed(id, text))
                .orElseGet(() -> LabelGoals.withoutClaim(id, text));
    }

    private Goal goal(String id, JsonValue property) {
        String kind = Fields.text(property, "kind");
        String text = Fields.text(property, "text");
        WrittenGoals written = new WrittenGoals(McdScope.ofProperties(all), all.bulk);
        all.bulk.add(
                kind.equals("ltl") || kind.equals("progress")
                        ? all.processes.stream()
                                .mapToLong(process -> process.locationCount() + process.arcs.size())
                                .sum()
                        : 1,
                property::reject);
        return switch (kind) {
            case "deadlock" -> new Goal(id, Goal.Kind.DEADLOCK, text, null, null);
            case "assert" -> new Goal(id, Goal.Kind.ASSERT, text, null, null);
            case "invariant" -> written.condition(id, Goal.Kind.INVARIANT, property);
            case "reach" -> written.condition(id, Goal.Kind.REACH, property);
            case "ltl" ->
                Fields.text(property, "formula").isEmpty() ? claim(id, text) : written.formula(id, Logic.LTL, property);
            case "ctl" -> written.formula(id, Logic.CTL, property);
            case "progress" -> progress(id).renamed(id, text);
            default -> {
                Goal goal = Goal.skipped(
                        id,
                        Goal.Kind.INVARIANT,
                        text,
                        "'" + kind
                                + "' is none of the kinds deadlock, assert, invariant, reach, ltl, ctl and progress");
                unknownKinds.put(goal, kind);
                yield goal;
            }
        };
    }
}
