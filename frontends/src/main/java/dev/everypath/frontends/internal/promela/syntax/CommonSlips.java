package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Recognises the syntax errors that have one likely cause, mostly a habit from C or Java. */
record CommonSlips(Parser parser, Token found) {
    private static final Set<String> FOREIGN_TYPES =
            Set.of("boolean", "char", "long", "float", "double", "string", "String", "void", "struct", "enum");
    private static final Set<String> TYPES = Set.of("bit", "bool", "byte", "short", "int", "pid", "mtype", "chan");
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>");
    private static final Map<String, String> WORD_OPERATORS = Map.of("and", "&&", "or", "||");

    Optional<String> explain() {
        String text = found.getText();
        String before = back(1).getText();
        String foreignType = FOREIGN_TYPES.contains(text) ? text : before;
        if (text.equals("return")) {
            return Optional.of("'return' belongs in an inline that is used as 'x = name(...)'");
        } else if (found.getType() == Token.INVALID_TYPE) {
            return Optional.of(meaningless(text));
        } else if (FOREIGN_TYPES.contains(foreignType) && found.getType() == PromelaParser.NAME) {
            return Optional.of("Promela has no '" + foreignType + "'; its types are bit, bool, byte, short, int,"
                    + " unsigned, pid, mtype, chan and those made with typedef");
        } else if (before.equals("if") || before.equals("do")) {
            return Optional.of("each option starts with '::', as in '" + before + " :: x > 0 -> x-- :: else -> "
                    + (before.equals("if") ? "skip fi'" : "break od'"));
        } else if (text.equals("(") && before.equals("while")) {
            return Optional.of("Promela has no 'while'; write 'do :: x > 0 -> x-- :: else -> break od'");
        } else if (text.equals("(") && back(1).getType() == PromelaParser.NAME) {
            return Optional.of("'" + before + "' is neither an inline nor a macro that is defined above");
        } else if (before.equals("(") && back(2).getText().equals("for") && TYPES.contains(text)) {
            return Optional.of("declare the counter before the loop, and write 'for (i : 1 .. n) { ... }'");
        } else if (text.equals("=") && ARITHMETIC.contains(before)) {
            return Optional.of("Promela has no '" + before + "='; write 'x = x " + before + " y'");
        } else if (before.equals(",") && TYPES.contains(text)) {
            return Optional.of("a new type needs ';' before it, not ','");
        }
        return inDeclaration(text, before).or(() -> inMacro(text)).or(() -> inExpression(text, before));
    }

    private Optional<String> inDeclaration(String text, String before) {
        boolean wantsName =
                (isInside(PromelaParser.DeclaratorContext.class) || isInside(PromelaParser.MtypesContext.class))
                        && (TYPES.contains(before) || before.equals(",") || before.equals("{"));
        if (wantsName && Word.of(found).isName()) {
            String meaning = switch (found.getType()) {
                case PromelaParser.TYPE_NAME -> "the name of a typedef";
                case PromelaParser.PROCESS_NAME -> "the name of a proctype";
                default -> "a reserved word";
            };
            return Optional.of("'" + text + "' is " + meaning + "; choose another name");
        } else if (text.equals("[") && before.equals("]")) {
            return Optional.of("an array has one dimension; for two, write 'typedef Row { byte at[3] }; Row rows[3]'"
                    + " and use 'rows[i].at[j]'");
        }
        return Optional.empty();
    }

    private Optional<String> inMacro(String text) {
        Lexeme.Expansion expansion = Word.of(found).expansion();
        boolean opensExpansion =
                expansion != null && !expansion.equals(Word.of(back(1)).expansion());
        if ((opensExpansion && text.equals("=")) || (expansion != null && text.equals(";"))) {
            return Optional.of(
                    "did not expect '" + text + "' here; a value is defined as '#define N 3', with no '" + text + "'");
        }
        return Optional.empty();
    }

    private Optional<String> inExpression(String text, String before) {
        boolean followsOperand = back(1).getType() == PromelaParser.NAME
                || back(1).getType() == PromelaParser.NUMBER
                || before.equals("]")
                || before.equals(")");
        boolean wantsValue = isInside(PromelaParser.StatementContext.class)
                || isInside(PromelaParser.ExprContext.class)
                || isInside(PromelaParser.ConditionContext.class);
        if (text.equals("(") && back(1).getType() == PromelaParser.PROCESS_NAME) {
            return Optional.of("a process is started with 'run " + before + "(...)'");
        } else if (text.equals("=") && back(3).getText().equals("for")) {
            return Optional.of("a loop is written 'for (i : 1 .. n) { ... }'");
        } else if (text.equals("=") && followsOperand && wantsValue) {
            return Optional.of("an assignment is a statement of its own; to compare, write '=='");
        } else if (WORD_OPERATORS.containsKey(text) && followsOperand) {
            return Optional.of("Promela has no '" + text + "'; write '" + WORD_OPERATORS.get(text) + "'");
        } else if (text.equals(".") && back(1).getType() == PromelaParser.NUMBER) {
            return Optional.of("Promela has only whole numbers");
        }
        return Optional.empty();
    }

    /** Names a character that is invisible, or that may look like one which Promela has. */
    private static String meaningless(String text) {
        int point = text.codePointAt(0);
        if (point > ' ' && point <= '~') {
            return "'" + text + "' has no meaning here";
        }
        return Spelling.character(point) + " can stand only in a comment or a string";
    }

    private boolean isInside(Class<? extends ParserRuleContext> rule) {
        ParserRuleContext context = parser.getContext();
        while (context != null && !rule.isInstance(context)) {
            context = context.getParent();
        }
        return context != null;
    }

    private Token back(int tokens) {
        return parser.getTokenStream().get(Math.max(0, found.getTokenIndex() - tokens));
    }
}
