package dev.everypath.engine.internal.logic;

import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a formula in the common grammar, with parentheses wherever a reader could doubt the grouping. */
public final class FormulaText {
    private static final Pattern NEEDS_NO_PARENTHESES =
            Pattern.compile("[\\w.@:]+(\\([^()]*\\)|\\[[^\\[\\]]*])?[\\w.@:]*");

    private final IntFunction<String> names;
    private final boolean enclosesPrefixes;

    private FormulaText(IntFunction<String> names, boolean enclosesPrefixes) {
        this.enclosesPrefixes = enclosesPrefixes;
        this.names = names;
    }

    public static String of(Formula formula, IntFunction<String> names) {
        return new FormulaText(names, false).write(formula);
    }

    /** Also shows where each temporal prefix ends, as in {@code (G p) -> (F q)}. */
    public static String explicit(Formula formula, IntFunction<String> names) {
        return new FormulaText(names, true).write(formula);
    }

    private String write(Formula formula) {
        return switch (formula.op()) {
            case TRUE -> "true";
            case FALSE -> "false";
            case ATOM -> names.apply(formula.proposition());
            case NOT -> "!" + operand(formula.first());
            case AND -> formula.operands().isEmpty() ? "true" : joined(formula, " && ");
            case OR -> formula.operands().isEmpty() ? "false" : joined(formula, " || ");
            case IMPLIES -> joined(formula, " -> ");
            case IFF -> joined(formula, " <-> ");
            case NEXT -> "X " + operand(formula.first());
            case EVENTUALLY -> "F " + operand(formula.first());
            case ALWAYS -> "G " + operand(formula.first());
            case UNTIL -> joined(formula, " U ");
            case WEAK_UNTIL -> joined(formula, " W ");
            case RELEASE -> joined(formula, " R ");
            case SOME_PATH, EVERY_PATH -> quantified(formula.op() == Op.SOME_PATH ? "E" : "A", formula.first());
        };
    }

    private String quantified(String quantifier, Formula path) {
        return path.operands().size() == 1 ? quantifier + write(path) : quantifier + "[" + write(path) + "]";
    }

    private String joined(Formula formula, String symbol) {
        return formula.operands().stream().map(this::side).collect(Collectors.joining(symbol));
    }

    private String side(Formula formula) {
        boolean isPrefix = formula.operands().size() == 1 && !formula.isPropositional();
        return enclosesPrefixes && isPrefix ? "(" + write(formula) + ")" : operand(formula);
    }

    private String operand(Formula formula) {
        String text = write(formula);
        boolean bare = switch (formula.op()) {
            case ATOM -> NEEDS_NO_PARENTHESES.matcher(text).matches();
            case AND, OR -> formula.operands().isEmpty();
            default -> formula.operands().size() < 2;
        };
        return bare ? text : "(" + text + ")";
    }
}
