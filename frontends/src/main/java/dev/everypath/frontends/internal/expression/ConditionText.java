package dev.everypath.frontends.internal.expression;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Caret;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/**
 * A condition as the user wrote it: parses it, and words the errors that point into it.
 *
 * @param source what to call the text in an error, such as {@code --invariant}
 */
public record ConditionText(String text, String source) {
    /** How deeply operators and parentheses may nest. */
    public static final int MAX_HEIGHT = 300;

    /** The syntax tree, or a {@link Rejection} at the first fault. */
    public Term parse() {
        ConditionParser parser = new DepthLimitedParser();
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.removeErrorListeners();
        parser.addErrorListener(new FirstFault());
        return new TermBuilder(this).visit(parser.whole().term());
    }

    /** The error for a term that parses but has no meaning in the model. */
    public Rejection reject(Term term, String cause) {
        return reject("semantic", term.at(), cause);
    }

    Rejection tooDeep(int at) {
        return reject("syntax", at, "operators are nested more than " + MAX_HEIGHT + " deep, which is the limit");
    }

    /** The error at an offset into the text, in code points from 0. */
    public Rejection reject(String kind, int at, String cause) {
        return new Rejection(
                kind,
                source + ":1:" + (at + 1),
                source + ", column " + (at + 1) + ": " + cause + "\n" + Caret.under(text, at),
                new Rejection.Detail(at, cause));
    }

    private final class DepthLimitedParser extends ConditionParser {
        DepthLimitedParser() {
            super(new CommonTokenStream(new ConditionLexer(CharStreams.fromString(text))));
        }

        @Override
        public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
            if (_precedenceStack.size() > MAX_HEIGHT) {
                throw tooDeep(getCurrentToken().getStartIndex());
            }
            super.enterRecursionRule(context, state, rule, precedence);
        }
    }

    private final class FirstFault extends BaseErrorListener {
        @Override
        public void syntaxError(
                Recognizer<?, ?> parser, Object symbol, int line, int column, String message, RecognitionException e) {
            Token token = (Token) symbol;
            throw reject("syntax", token.getStartIndex(), cause(token));
        }

        private String cause(Token token) {
            if (token.getType() == Token.EOF) {
                return text.isBlank() ? "the condition is empty" : "the condition ends too early";
            }
            return switch (token.getText()) {
                case "=" -> "unexpected '='; compare with '=='";
                case "\"", "'" -> "this quote is never closed";
                case "and" -> "unexpected 'and'; write '&&'";
                case "or" -> "unexpected 'or'; write '||'";
                default -> "unexpected '" + token.getText() + "'";
            };
        }
    }
}
