package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.GraphModel;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;

/** The CTL of TS files and MINI programs. It has no precedence, so different operators need parentheses. */
final class TsFormula {
    private static final List<String> OPERATORS = List.of("&&", "||", "==", "!=", "=>");

    private final Scanner in;
    private final GraphModel model;
    private final FormulaParts parts;

    /** Whether the last unit ended in a temporal operator's operand, with no parenthesis to close it off. */
    private boolean endsOpen;

    private TsFormula(Source source, GraphModel model) {
        this.in = new Scanner(source);
        this.model = model;
        this.parts = new FormulaParts(in);
    }

    static Temporal.Stated read(Source source, GraphModel model) {
        TsFormula reader = new TsFormula(source, model);
        Formula whole = reader.formula();
        if (!reader.in.atEnd()) {
            throw reader.expectedOperatorOr("the end of the formula");
        }
        return reader.parts.finish(whole);
    }

    private static boolean isPatternPart(int c) {
        return TsReader.isNamePart(c) || c == '*' || c == '#';
    }

    private Formula formula() {
        List<Formula> operands = new ArrayList<>();
        String chained = "";
        while (true) {
            int start = in.offset();
            operands.add(unit());
            String operator = OPERATORS.stream().filter(in::sees).findFirst().orElse("");
            if (operator.isEmpty()) {
                return chain(chained, operands);
            } else if (!chained.isEmpty() && (!chained.equals(operator) || operator.equals("=>"))) {
                throw in.malformed(
                        in.offset(),
                        "'" + operator + "' after '" + chained + "' needs parentheses, to say which applies first");
            } else if (endsOpen) {
                parts.warn(Scanner.quote(in.textFrom(start)) + " is read as the left side of '" + operator
                        + "'; parentheses say how far a temporal operator reaches");
            }
            in.expect(operator);
            chained = operator;
        }
    }

    private static Formula chain(String operator, List<Formula> operands) {
        return switch (operator) {
            case "" -> operands.get(0);
            case "&&" -> Formula.of(Op.AND, operands);
            case "||" -> Formula.of(Op.OR, operands);
            case "=>" -> Formula.of(Op.IMPLIES, operands);
            default -> {
                Formula rest = operands.get(operands.size() - 1);
                for (int i = operands.size() - 2; i >= 0; i--) {
                    Formula same = Formula.of(Op.IFF, operands.get(i), rest);
                    rest = operator.equals("==") ? same : same.negated();
                }
                yield rest;
            }
        };
    }

    private Formula unit() {
        endsOpen = false;
        if (in.accept("True")) {
            return Formula.TRUE;
        } else if (in.accept("False")) {
            return Formula.FALSE;
        } else if (in.accept("!")) {
            return Formula.of(Op.NOT, in.nested(this::unit));
        } else if (in.accept("(")) {
            return closed(in.nested(this::formula));
        } else if (in.accept("E")) {
            return Formula.of(Op.SOME_PATH, in.nested(this::path));
        } else if (in.accept("A")) {
            return Formula.of(Op.EVERY_PATH, in.nested(this::path));
        } else if (in.sees(c -> "XFG".indexOf(c) >= 0)) {
            throw in.malformed(in.offset(), "in CTL, X, F and G need an E or an A before them; for LTL, use --ltl");
        }
        int start = in.offset();
        return parts.proposition(model, in.word(TsFormula::isPatternPart, "a proposition or a formula"), start);
    }

    /** What follows a path quantifier. */
    private Formula path() {
        if (in.acceptWord("False", TsFormula::isPatternPart)) {
            return until(Formula.FALSE);
        } else if (in.accept("X")) {
            return Formula.of(Op.NEXT, lastOperand());
        } else if (in.accept("F")) {
            return Formula.of(Op.EVENTUALLY, lastOperand());
        } else if (in.accept("G")) {
            return Formula.of(Op.ALWAYS, lastOperand());
        } else if (!in.accept("(")) {
            return until(unit());
        }
        Formula left = formula();
        return in.accept("U") ? closed(Formula.of(Op.UNTIL, left, formula())) : until(closed(left));
    }

    private Formula until(Formula left) {
        if (!in.accept("U")) {
            throw in.expected("'U'", "; E and A take X, F or G, or else two operands with U between them");
        }
        return Formula.of(Op.UNTIL, left, lastOperand());
    }

    private Formula lastOperand() {
        Formula operand = unit();
        endsOpen = true;
        return operand;
    }

    private Formula closed(Formula inner) {
        if (!in.accept(")")) {
            throw expectedOperatorOr("')'");
        }
        endsOpen = false;
        return inner;
    }

    private Rejection expectedOperatorOr(String end) {
        if (in.sees(")")) {
            return in.malformed(in.offset(), "this ')' closes nothing");
        } else if (in.sees("U")) {
            return in.malformed(in.offset(), "U needs an E or an A before its left operand, as in E p U q");
        }
        return in.expected(in.atEnd() ? end : "&&, ||, =>, ==, != or " + end);
    }
}
