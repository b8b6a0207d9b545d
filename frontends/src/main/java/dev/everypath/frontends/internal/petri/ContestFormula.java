package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.Propositions;
import dev.everypath.frontends.internal.source.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads one LTL or CTL formula of the contest. Each largest part that speaks of one marking is a proposition. */
final class ContestFormula {
    static final Set<String> QUANTIFIERS = Set.of("all-paths", "exists-path");
    static final Set<String> PATH_OPERATORS = Set.of("next", "finally", "globally", "until");

    private final ContestCondition conditions;
    private final Logic logic;
    private final Propositions propositions = new Propositions();

    ContestFormula(ContestCondition conditions, Logic logic) {
        this.conditions = conditions;
        this.logic = logic;
    }

    /** Whether the element, or one inside it, has one of the names. */
    static boolean contains(XmlElement element, Set<String> names) {
        if (names.contains(element.name())) {
            return true;
        }
        for (XmlElement child : element.children()) {
            if (contains(child, names)) {
                return true;
            }
        }
        return false;
    }

    static boolean isCondition(XmlElement element) {
        return !contains(element, PATH_OPERATORS) && !contains(element, QUANTIFIERS);
    }

    /** For LTL, the element is what stands inside the one {@code <all-paths>}. */
    Goal goal(String id, XmlElement element) {
        Formula formula = formula(element, 1);
        Temporal.Stated stated = new Temporal.Stated(formula, propositions.list(), List.of());
        return Goal.temporal(id, logic.kind(), stated.write(formula), stated);
    }

    private Formula formula(XmlElement element, int height) {
        if (height > Formula.MAX_HEIGHT) {
            throw element.unsupported(
                    "operators are nested more than " + Formula.MAX_HEIGHT + " deep, which is the limit");
        }
        if (element.name().equals("negation")) {
            return Formula.of(Op.NOT, operand(element, height));
        }
        if (isCondition(element)) {
            return proposition(conditions.condition(element));
        }
        return switch (element.name()) {
            case "conjunction" -> connective(Op.AND, element, height);
            case "disjunction" -> connective(Op.OR, element, height);
            case "all-paths" -> quantified(Op.EVERY_PATH, element, height);
            case "exists-path" -> quantified(Op.SOME_PATH, element, height);
            default -> {
                if (logic == Logic.CTL && PATH_OPERATORS.contains(element.name())) {
                    throw neitherLogic(element, "does not stand directly inside <all-paths> or <exists-path>");
                }
                yield path(element, height);
            }
        };
    }

    private Formula quantified(Op quantifier, XmlElement element, int height) {
        XmlElement path = ContestCondition.onlyOperand(element);
        if (!PATH_OPERATORS.contains(path.name())) {
            throw neitherLogic(path, "stands where <next>, <finally>, <globally> or <until> is due");
        }
        return Formula.of(quantifier, path(path, height + 1));
    }

    private Formula path(XmlElement element, int height) {
        return switch (element.name()) {
            case "next" -> Formula.of(Op.NEXT, operand(element, height));
            case "finally" -> Formula.of(Op.EVENTUALLY, operand(element, height));
            case "globally" -> Formula.of(Op.ALWAYS, operand(element, height));
            case "until" -> until(element, height);
            default -> throw element.unsupported("<" + element.name() + "> is not a known operator on formulas");
        };
    }

    private Formula until(XmlElement element, int height) {
        XmlElement before = element.requiredChild("before");
        XmlElement reach = element.requiredChild("reach");
        for (XmlElement child : element.children()) {
            if (!child.name().equals("before") && !child.name().equals("reach")) {
                throw child.unsupported("<until> takes <before> and <reach>, and no <" + child.name() + ">");
            }
        }
        return Formula.of(Op.UNTIL, operand(before, height), operand(reach, height));
    }

    private Formula connective(Op op, XmlElement element, int height) {
        List<Formula> operands = new ArrayList<>();
        for (XmlElement child : element.children()) {
            operands.add(formula(child, height + 1));
        }
        return operands.size() == 1 ? operands.get(0) : Formula.of(op, operands);
    }

    private Formula operand(XmlElement operator, int height) {
        return formula(ContestCondition.onlyOperand(operator), height + 1);
    }

    private Formula proposition(ContestCondition.Part condition) {
        if (condition.expr() instanceof Expr.Constant constant) {
            return constant.value() != 0 ? Formula.TRUE : Formula.FALSE;
        }
        return propositions.atom(new Proposition(condition.text(), condition.expr()));
    }

    private static RuntimeException neitherLogic(XmlElement element, String fault) {
        return element.unsupported(
                "<" + element.name() + "> " + fault
                        + ", so this is not CTL; and LTL has one <all-paths> around the whole formula, and no other quantifier");
    }
}
