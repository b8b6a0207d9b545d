package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.util.List;

/** Writes formulas with mcd's operators: as they are, or in a normal form. Such a form can be exponentially longer. */
final class NormalForms {
    private static final int LONGEST = 100_000;

    private final List<String> atoms;
    private final StringBuilder text = new StringBuilder();

    private NormalForms(List<String> atoms) {
        this.atoms = atoms;
    }

    /** Empty if it is too long to be of use, here and below. */
    static String plain(Formula formula, List<String> atoms) {
        NormalForms writer = new NormalForms(atoms);
        writer.write(formula);
        return writer.text.length() > LONGEST ? "" : writer.text.toString();
    }

    /** LTL with negations on atoms only. */
    static String negationNormal(Formula formula, List<String> atoms) {
        return plain(polarities(formula).plain(), atoms);
    }

    /** CTL with no temporal operators but EX, EU and EG. */
    static String existential(Formula formula, List<String> atoms) {
        return plain(existential(formula), atoms);
    }

    /** A formula and its negation, both in negation normal form. */
    private record Polarities(Formula plain, Formula negated) {
        Polarities flipped() {
            return new Polarities(/* plain= */ negated, /* negated= */ plain);
        }
    }

    private static Polarities polarities(Formula formula) {
        List<Polarities> parts =
                formula.operands().stream().map(NormalForms::polarities).toList();
        return switch (formula.op()) {
            case ATOM -> new Polarities(formula, formula.negated());
            case NOT -> parts.get(0).flipped();
            case IMPLIES -> apply(Formula.Op.OR, List.of(parts.get(0).flipped(), parts.get(1)));
            case IFF ->
                apply(
                        Formula.Op.OR,
                        List.of(
                                apply(Formula.Op.AND, parts),
                                apply(Formula.Op.OR, parts).flipped()));
            case WEAK_UNTIL -> apply(Formula.Op.RELEASE, List.of(parts.get(1), apply(Formula.Op.OR, parts)));
            default -> apply(formula.op(), parts);
        };
    }

    private static Polarities apply(Formula.Op op, List<Polarities> parts) {
        Formula.Op dual = switch (op) {
            case TRUE -> Formula.Op.FALSE;
            case FALSE -> Formula.Op.TRUE;
            case AND -> Formula.Op.OR;
            case OR -> Formula.Op.AND;
            case ALWAYS -> Formula.Op.EVENTUALLY;
            case EVENTUALLY -> Formula.Op.ALWAYS;
            case UNTIL -> Formula.Op.RELEASE;
            case RELEASE -> Formula.Op.UNTIL;
            default -> op;
        };
        return new Polarities(
                Formula.of(op, parts.stream().map(Polarities::plain).toList()),
                Formula.of(dual, parts.stream().map(Polarities::negated).toList()));
    }

    private static Formula existential(Formula formula) {
        boolean isQuantified = formula.op().isTemporal();
        Formula inner = isQuantified ? formula.first() : formula;
        List<Formula> parts =
                inner.operands().stream().map(NormalForms::existential).toList();
        if (!isQuantified) {
            return formula.op() == Formula.Op.NOT
                    ? parts.get(0).negated()
                    : new Formula(formula.op(), formula.proposition(), parts);
        }
        Formula.Op path = inner.op();
        if (path == Formula.Op.WEAK_UNTIL) {
            path = Formula.Op.RELEASE;
            parts = List.of(parts.get(1), Formula.of(Formula.Op.OR, parts));
        }
        Polarities both = apply(
                path,
                parts.stream().map(part -> new Polarities(part, part.negated())).toList());
        return formula.op() == Formula.Op.SOME_PATH
                ? onSomePath(both.plain())
                : onSomePath(both.negated()).negated();
    }

    private static Formula onSomePath(Formula path) {
        return switch (path.op()) {
            case EVENTUALLY -> onSomePath(Formula.of(Formula.Op.UNTIL, Formula.TRUE, path.first()));
            case RELEASE ->
                Formula.of(
                        Formula.Op.OR,
                        onSomePath(Formula.of(
                                Formula.Op.UNTIL, path.second(), Formula.of(Formula.Op.AND, path.operands()))),
                        onSomePath(Formula.of(Formula.Op.ALWAYS, path.second())));
            default -> Formula.of(Formula.Op.SOME_PATH, path);
        };
    }

    private void write(Formula formula) {
        if (text.length() > LONGEST) {
            return;
        }
        switch (formula.op()) {
            case TRUE, FALSE -> text.append(JsonOutput.spelling(formula.op()));
            case ATOM -> text.append(atoms.get(formula.proposition()));
            case SOME_PATH, EVERY_PATH ->
                writeQuantified(formula.op() == Formula.Op.SOME_PATH ? 'E' : 'A', formula.first());
            default -> {
                String symbol = symbol(formula.op());
                for (int i = 0; i < formula.operands().size(); i++) {
                    text.append(formula.operands().size() == 1 || i > 0 ? symbol : "");
                    writeOperand(formula.operands().get(i));
                }
            }
        }
    }

    private void writeQuantified(char quantifier, Formula path) {
        text.append(quantifier);
        if (path.operands().size() == 2) {
            text.append('[');
            write(path);
            text.append(']');
        } else {
            text.append(path.op() == Formula.Op.ALWAYS ? "G " : path.op() == Formula.Op.NEXT ? "X " : "F ");
            writeOperand(path.first());
        }
    }

    private void writeOperand(Formula operand) {
        boolean isBare = operand.op() == Formula.Op.ATOM
                ? atoms.get(operand.proposition()).matches("[\\w.@:\\[\\]()]+")
                : operand.operands().size() < 2;
        text.append(isBare ? "" : "(");
        write(operand);
        text.append(isBare ? "" : ")");
    }

    private static String symbol(Formula.Op op) {
        return switch (op) {
            case NOT -> "!";
            case AND -> " && ";
            case OR -> " || ";
            case IMPLIES -> " -> ";
            case IFF -> " <-> ";
            case NEXT -> "X ";
            case EVENTUALLY -> "<>";
            case ALWAYS -> "[]";
            case UNTIL -> " U ";
            case WEAK_UNTIL -> " W ";
            default -> " V ";
        };
    }
}
