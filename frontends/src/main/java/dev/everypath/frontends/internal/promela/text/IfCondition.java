package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.frontends.internal.expression.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Evaluates the condition of an {@code #if}, in which C's rules hold and a name that is no macro is 0. */
final class IfCondition {
    private final List<Lexeme> words;
    private final Lexeme end;
    private int position;
    private int nesting;

    private IfCondition(List<Lexeme> words, Lexeme end) {
        this.words = words;
        this.end = end;
    }

    static boolean holds(Lexeme directive, List<Lexeme> line, MacroExpander.Table table) {
        Lexeme last = line.isEmpty() ? directive : line.get(line.size() - 1);
        IfCondition condition = new IfCondition(
                MacroExpander.expandAll(table, resolveDefined(line, table)), last.as(Lexeme.Kind.END, ""));
        long value = condition.conditional(true);
        if (condition.peek().kind() != Lexeme.Kind.END) {
            throw condition.peek().problem(Problem.SYNTAX, "expected an operator, or the end of the condition");
        }
        return value != 0;
    }

    private static List<Lexeme> resolveDefined(List<Lexeme> line, MacroExpander.Table table) {
        List<Lexeme> resolved = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) {
            Lexeme word = line.get(i);
            if (word.is("defined")) {
                boolean enclosed = i + 3 < line.size()
                        && line.get(i + 1).is("(")
                        && line.get(i + 3).is(")");
                int name = enclosed ? i + 2 : i + 1;
                if (name == line.size() || !line.get(name).isName()) {
                    throw word.problem(Problem.SYNTAX, "'defined' needs the name of a macro");
                }
                word = word.as(
                        Lexeme.Kind.NUMBER, table.isDefined(line.get(name).text()) ? "1" : "0");
                i = enclosed ? name + 1 : name;
            }
            resolved.add(word);
        }
        return resolved;
    }

    /** An operand that is not {@code live} is skipped by a short cut, and may divide by zero. */
    private long conditional(boolean live) {
        enter();
        long value = binary(1, live);
        if (accept("?")) {
            long then = conditional(live && value != 0);
            expect(":");
            long otherwise = conditional(live && value == 0);
            value = value != 0 ? then : otherwise;
        }
        nesting--;
        return value;
    }

    private long binary(int loosest, boolean live) {
        long left = operand(live);
        while (Operators.binding(peek().text()) >= loosest) {
            Lexeme symbol = words.get(position++);
            BinaryOp op = Operators.binary(symbol.text());
            boolean decided = (op == BinaryOp.AND && left == 0) || (op == BinaryOp.OR && left != 0);
            long right = binary(Operators.binding(symbol.text()) + 1, live && !decided);
            if (right != 0 || (op != BinaryOp.DIVIDE && op != BinaryOp.REMAINDER)) {
                left = op.apply(left, right);
            } else if (live) {
                throw symbol.problem(Problem.SEMANTIC, "division by zero");
            }
        }
        return left;
    }

    private long operand(boolean live) {
        Lexeme word = peek();
        position++;
        if (word.is("(")) {
            long value = conditional(live);
            expect(")");
            return value;
        }
        if (word.isName()) {
            return 0;
        }
        if (word.kind() == Lexeme.Kind.NUMBER || word.kind() == Lexeme.Kind.CHARACTER) {
            return Literals.inC(word);
        }
        if (!Set.of("+", "-", "!", "!!", "~").contains(word.text())) {
            throw word.problem(Problem.SYNTAX, "the condition needs a value here");
        }
        enter();
        long value = operand(live);
        nesting--;
        return switch (word.text()) {
            case "-" -> -value;
            case "!" -> value == 0 ? 1 : 0;
            case "!!" -> value == 0 ? 0 : 1;
            case "~" -> ~value;
            default -> value;
        };
    }

    private void enter() {
        if (nesting++ > Limits.NESTING) {
            throw Limits.exceeded(peek(), "this is nested too deeply", Limits.NESTING);
        }
    }

    private Lexeme peek() {
        return position < words.size() ? words.get(position) : end;
    }

    private boolean accept(String symbol) {
        boolean found = peek().is(symbol);
        position += found ? 1 : 0;
        return found;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) {
            throw peek().problem(Problem.SYNTAX, "expected '" + symbol + "'");
        }
    }
}
