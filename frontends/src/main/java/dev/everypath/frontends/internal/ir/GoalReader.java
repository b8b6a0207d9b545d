package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the properties of an {@code everypath-ir/1} document. */
record GoalReader(Ownership ownership, WrittenGoals written) {
    private static final List<String> KEYS =
            List.of("id", "kind", "text", "condition", "expr", "formula", "temporal", "skipped");

    /** A property of kind {@code progress} stands for the model's goal of that name. */
    Goal goal(JsonValue json, Set<String> ids, Optional<Goal> progress) {
        json.allowOnly(KEYS);
        String id = Fields.declare(json, "id", ids);
        String text = Fields.text(json, "text");
        if (json.required("kind").asString().equals("progress")) {
            return progress.orElseGet(() -> LabelGoals.progress(id, Build.FALSE))
                    .renamed(id, text);
        }
        Goal.Kind kind = Fields.constant(json.required("kind"), Goal.Kind.values());
        if (Fields.has(json, "skipped")) {
            return Goal.skipped(id, kind, text, Fields.text(json, "skipped"));
        }
        return switch (kind) {
            case DEADLOCK, ASSERT, TRACE -> {
                json.allowOnly(List.of("id", "kind", "text"));
                yield new Goal(id, kind, text, null, null);
            }
            case INVARIANT, REACH, MAXIMUM ->
                uses(json, "condition", "expr")
                        ? new Goal(id, kind, text, atom(json), null)
                        : written.condition(id, kind, json);
            case LTL, CTL -> {
                Logic logic = kind == Goal.Kind.LTL ? Logic.LTL : Logic.CTL;
                yield uses(json, "temporal", "formula")
                        ? Goal.temporal(id, kind, text, temporal(json.required("temporal"), logic))
                        : written.formula(id, logic, json);
            }
        };
    }

    /** Whether the property has the first of two keys that exclude each other. */
    private static boolean uses(JsonValue json, String key, String otherwise) {
        boolean hasKey = Fields.has(json, key);
        json.allowOnly(List.of("id", "kind", "text", hasKey ? key : otherwise));
        return hasKey;
    }

    private Expr atom(JsonValue object) {
        return ownership.expression(object.required("condition"), Ownership.PROGRAM, 0);
    }

    private Temporal temporal(JsonValue json, Logic logic) {
        List<Proposition> propositions = new ArrayList<>();
        for (JsonValue proposition : Fields.list(json, "propositions")) {
            proposition.allowOnly(List.of("text", "condition"));
            propositions.add(new Proposition(Fields.text(proposition, "text"), atom(proposition)));
        }
        if (logic == Logic.CTL || !Fields.has(json, "claim")) {
            json.allowOnly(List.of("propositions", "formula", "warnings"));
            Formula formula = formula(json.required("formula"), propositions.size(), 1);
            if (logic == Logic.CTL
                    ? !isCtl(formula)
                    : formula.uses(Formula.Op.SOME_PATH) || formula.uses(Formula.Op.EVERY_PATH)) {
                throw json.required("formula")
                        .reject(
                                "in CTL each temporal operator, and nothing else, stands right under a path quantifier; LTL has no quantifiers");
            }
            return new Temporal.Stated(formula, propositions, Fields.texts(json, "warnings"));
        }
        json.allowOnly(List.of("propositions", "claim", "marks", "states"));
        return new Temporal.Claim(
                Fields.constant(json.required("claim"), Temporal.Claim.Kind.values()),
                automaton(json, propositions.size()),
                propositions);
    }

    private static Automaton automaton(JsonValue json, int propositions) {
        int marks = Fields.number(json, "marks", 0, Automaton.MAX_MARKS);
        List<JsonValue> states = Fields.list(json, "states", 1, Integer.MAX_VALUE);
        List<List<Automaton.Edge>> edges = new ArrayList<>();
        for (JsonValue state : states) {
            List<Automaton.Edge> leaving = new ArrayList<>();
            for (JsonValue edge : state.asArray()) {
                edge.allowOnly(List.of("guard", "target", "marks"));
                Formula guard = formula(edge.required("guard"), propositions, 1);
                if (!guard.isPropositional()) {
                    throw edge.required("guard").reject("a guard speaks of one state, and so has no temporal operator");
                }
                long passed = 0;
                for (JsonValue mark : Fields.list(edge, "marks")) {
                    passed |= 1L << Fields.index(mark, marks, "mark");
                }
                leaving.add(new Automaton.Edge(
                        guard, Fields.index(edge.required("target"), states.size(), "state"), passed));
            }
            edges.add(leaving);
        }
        return new Automaton(edges, marks);
    }

    private static Formula formula(JsonValue json, int propositions, int depth) {
        if (depth > Formula.MAX_HEIGHT) {
            throw Fields.exceeded(json::reject, "the formula is nested too deeply", Formula.MAX_HEIGHT);
        }
        Formula.Op op = Fields.constant(json.required("op"), Formula.Op.values());
        json.allowOnly(List.of("op", op == Formula.Op.ATOM ? "proposition" : "args"));
        if (op == Formula.Op.ATOM) {
            return Formula.atom(Fields.index(json.required("proposition"), propositions, "proposition"));
        }
        List<JsonValue> operands = Fields.list(json, "args");
        int arity = switch (op) {
            case TRUE, FALSE -> 0;
            case AND, OR -> operands.size();
            case IMPLIES, IFF, UNTIL, WEAK_UNTIL, RELEASE -> 2;
            default -> 1;
        };
        if (operands.size() != arity) {
            throw json.reject("this takes " + Wording.count(arity, "argument") + ", not " + operands.size());
        }
        return Formula.of(
                op,
                operands.stream()
                        .map(operand -> formula(operand, propositions, depth + 1))
                        .toList());
    }

    private static boolean isCtl(Formula formula) {
        boolean isQuantified = isQuantifier(formula);
        Formula inner = isQuantified ? formula.first() : formula;
        return inner.op().isTemporal() == isQuantified
                && !isQuantifier(inner)
                && inner.operands().stream().allMatch(GoalReader::isCtl);
    }

    private static boolean isQuantifier(Formula formula) {
        return formula.op() == Formula.Op.SOME_PATH || formula.op() == Formula.Op.EVERY_PATH;
    }
}
