package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.small.MiniProgram.Expression;
import dev.everypath.frontends.internal.small.MiniProgram.Kind;
import dev.everypath.frontends.internal.small.MiniProgram.Statement;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Parses a MINI program. No word is reserved: what follows a word says whether it is a variable. */
final class MiniParser {
    private static final int MAX_VARIABLES = 1000;
    private static final int NO_VARIABLE = -1;
    private static final List<String> OPERATORS = List.of("&", "|", "=>", "=", "^");

    private final Scanner in;
    private final NameTable variables = new NameTable();

    MiniParser(Source source) {
        this.in = new Scanner(source);
    }

    static boolean recognises(Source source) {
        return new MiniParser(source).keyword("procedure");
    }

    MiniProgram program() {
        int offset = in.offset();
        int line = in.line();
        if (!keyword("procedure") || !keyword("main")) {
            throw in.expected("'procedure main'");
        }
        in.expect("(");
        List<Integer> parameters = new ArrayList<>();
        if (in.sees(")")) {
            throw in.malformed(in.offset(), "main needs at least one parameter");
        }
        in.list(")", () -> parameters.add(variable("a parameter")));
        List<Statement> body = block(true);
        if (!in.atEnd()) {
            throw in.expected("nothing after the procedure");
        }
        return new MiniProgram(variables, parameters, body, offset, line);
    }

    private List<Statement> block(boolean isBody) {
        in.expect("{");
        List<Statement> statements = new ArrayList<>();
        while (!in.sees("}")) {
            int start = in.offset();
            Statement statement = statement();
            statements.add(statement);
            if (statement.kind() == Kind.RETURN) {
                if (!isBody || !(in.sees("}") || in.atEnd())) {
                    throw in.malformed(start, "'return' can only be the last statement of the procedure");
                }
                in.expect("}");
                return statements;
            }
        }
        if (isBody) {
            throw in.malformed(in.offset(), "the procedure must end with a 'return'");
        }
        in.expect("}");
        return statements;
    }

    private Statement statement() {
        int start = in.offset();
        int line = in.line();
        String word = name("a statement");
        if (in.accept("=")) {
            return assignment(number(word, start), start, line);
        }
        return switch (word) {
            case "if" -> conditional(start, line);
            case "print_bool" -> simple(Kind.PRINT, NO_VARIABLE, parenthesised(), start, line);
            case "return" -> simple(Kind.RETURN, NO_VARIABLE, expression(), start, line);
            default ->
                throw in.malformed(
                        start,
                        "expected 'if', 'print_bool', 'return' or an assignment, but found " + Scanner.quote(word)
                                + " with no '=' after it");
        };
    }

    private Statement assignment(int variable, int start, int line) {
        if (in.seesBefore("read_bool", "(")) {
            in.expect("read_bool");
            in.expect("(");
            in.expect(")");
            return simple(Kind.READ, variable, new Expression(values -> false, new BitSet()), start, line);
        }
        return simple(Kind.ASSIGN, variable, expression(), start, line);
    }

    private Statement simple(Kind kind, int variable, Expression expression, int start, int line) {
        String text = in.textFrom(start);
        in.expect(";");
        return new Statement(kind, text, line, variable, expression, List.of(), List.of());
    }

    private Statement conditional(int start, int line) {
        Expression condition = parenthesised();
        String text = in.textFrom(start);
        List<Statement> then = in.nested(() -> block(false));
        List<Statement> otherwise = List.of();
        if (!in.seesBefore("else", "=") && keyword("else")) {
            if (!in.sees("{")) {
                throw in.expected("'{'", in.sees("if") ? "; write else { if ... }" : "");
            }
            otherwise = in.nested(() -> block(false));
        }
        return new Statement(Kind.IF, text, line, NO_VARIABLE, condition, then, otherwise);
    }

    private Expression parenthesised() {
        in.expect("(");
        Expression inner = expression();
        in.expect(")");
        return inner;
    }

    private Expression expression() {
        BitSet mentioned = new BitSet();
        return new Expression(value(mentioned), mentioned);
    }

    private Predicate<BitSet> value(BitSet mentioned) {
        Predicate<BitSet> value = in.accept("!") ? operand(mentioned).negate() : binary(mentioned);
        if (OPERATORS.stream().anyMatch(in::sees)) {
            throw secondOperator();
        }
        return value;
    }

    private Predicate<BitSet> binary(BitSet mentioned) {
        Predicate<BitSet> left = operand(mentioned);
        String operator = OPERATORS.stream().filter(in::sees).findFirst().orElse("");
        if (operator.isEmpty()) {
            return left;
        }
        in.expect(operator);
        if (in.sees(operator)) {
            throw in.malformed(in.offset(), "in MINI this operator is written '" + operator + "', once");
        }
        Predicate<BitSet> right = operand(mentioned);
        return switch (operator) {
            case "&" -> left.and(right);
            case "|" -> left.or(right);
            case "=>" -> values -> !left.test(values) || right.test(values);
            case "=" -> values -> left.test(values) == right.test(values);
            default -> values -> left.test(values) != right.test(values);
        };
    }

    private Predicate<BitSet> operand(BitSet mentioned) {
        if (in.accept("(")) {
            Predicate<BitSet> inner = in.nested(() -> value(mentioned));
            in.expect(")");
            return inner;
        } else if (in.sees("!")) {
            throw secondOperator();
        } else if (keyword("true")) {
            return values -> true;
        } else if (keyword("false")) {
            return values -> false;
        }
        int variable = variable("a variable, true, false or '('");
        mentioned.set(variable);
        return values -> values.get(variable);
    }

    private Rejection secondOperator() {
        return in.malformed(in.offset(), "an expression has at most one operator; put each other one in parentheses");
    }

    private int variable(String what) {
        int start = in.offset();
        return number(name(what), start);
    }

    private int number(String variable, int offset) {
        int number = variables.intern(variable);
        if (number == MAX_VARIABLES) {
            throw in.meaningless(
                    offset, "the program has more than " + MAX_VARIABLES + " variables, which is the limit");
        }
        return number;
    }

    private String name(String what) {
        if (!in.sees(Scanner::isLowerCase)) {
            throw in.expected(what, in.sees("/") ? "; MINI has no comments" : "");
        }
        return in.run(MiniParser::isNamePart);
    }

    private boolean keyword(String word) {
        return in.acceptWord(word, MiniParser::isNamePart);
    }

    private static boolean isNamePart(int c) {
        return Scanner.isLowerCase(c) || Scanner.isDigit(c) || c == '_';
    }
}
