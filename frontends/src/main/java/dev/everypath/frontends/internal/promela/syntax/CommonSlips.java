package dev.everypath.frontends.internal.promela.syntax;

import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.Token;

/** Recognises the syntax errors that have one likely cause, mostly a habit from C or Java. */
record CommonSlips(Parser parser, Token found) {
    private static final Set<String> FOREIGN_TYPES =
            Set.of("boolean", "char", "long", "float", "double", "string", "String", "void", "struct", "enum");
    private static final Set<String> TYPES = Set.of("bit", "bool", "byte", "short", "int", "pid", "mtype", "chan");
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>");

    Optional<String> explain() {
        String text = found.getText();
        String before = back(1).getText();
        String foreignType = FOREIGN_TYPES.contains(text) ? text : before;
        if (text.equals("return")) {
            return Optional.of("'return' belongs in an inline that is used as 'x = name(...)'");
        } else if (found.getType() == Token.INVALID_TYPE) {
            return Optional.of("'" + text + "' has no meaning here");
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
        return Optional.empty();
    }

    private Token back(int tokens) {
        return parser.getTokenStream().get(Math.max(0, found.getTokenIndex() - tokens));
    }
}
