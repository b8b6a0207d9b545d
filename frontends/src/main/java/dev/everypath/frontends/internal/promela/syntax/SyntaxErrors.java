package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Says in plain words what the parser met and what it wanted. */
final class SyntaxErrors extends DefaultErrorStrategy {
    private static final int MOST_LISTED = 3;
    private static final Set<String> ONLY_AT_TOP =
            Set.of("active", "proctype", "D_proctype", "init", "never", "trace", "notrace", "ltl", "typedef");

    private final Problems problems;

    SyntaxErrors(Problems problems) {
        this.problems = problems;
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
        boolean atStart = error.getOffendingToken().equals(parser.getCurrentToken());
        report(parser, error.getOffendingToken(), atStart ? error.getExpectedTokens() : new IntervalSet());
    }

    @Override
    public void sync(Parser parser) {
        int next = parser.getCurrentToken().getType();
        while (parser.getContext() instanceof PromelaParser.ProgramContext && !parser.isExpectedToken(next)) {
            report(parser, parser.getCurrentToken(), parser.getExpectedTokens());
            parser.consume();
            next = parser.getCurrentToken().getType();
        }
        if (!parser.isExpectedToken(next)) {
            throw new InputMismatchException(parser);
        }
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    /** Gives up the whole statement or top-level construct, so that what follows is read on its own. */
    @Override
    public void recover(Parser parser, RecognitionException error) {
        ParserRuleContext construct = parser.getContext();
        boolean isStep = construct instanceof PromelaParser.StepContext;
        if (!isStep && !(construct instanceof PromelaParser.UnitContext)) {
            if (construct.getParent() != null) {
                throw error;
            }
            return;
        }
        TokenStream tokens = parser.getTokenStream();
        int at = construct.getStart().getTokenIndex();
        OpenBlocks open = new OpenBlocks();
        for (; tokens.get(at).getType() != Token.EOF; at++) {
            Token token = tokens.get(at);
            boolean separates =
                    token.getType() == TokenFeed.literal(";") || token.getText().equals("::");
            boolean resumes = isStep
                    ? open.isLeftBy(token) || (open.isEmpty() && separates)
                    : open.isEmpty() && at > construct.getStart().getTokenIndex() && startsLine(token);
            if (resumes && at >= error.getOffendingToken().getTokenIndex()) {
                break;
            }
            open.pass(token);
            tokens.seek(at + 1);
        }
        tokens.seek(at);
    }

    private static boolean startsLine(Token token) {
        return Word.of(token).gap().isLineEnd() && !token.getText().equals("{");
    }

    private void report(Parser parser, Token found, IntervalSet expected) {
        // After a mistake, a text that seems to end too soon has mostly just lost a bracket to the recovery.
        if (!inErrorRecoveryMode(parser) && (found.getType() != Token.EOF || problems.count() == 0)) {
            beginErrorCondition(parser);
            Lexeme word = Word.of(found);
            problems.add(word.problem(Problem.SYNTAX, cause(parser, found, expected)));
        }
    }

    private static String cause(Parser parser, Token found, IntervalSet expected) {
        Optional<String> slip = new CommonSlips(parser, found).explain();
        if (slip.isPresent()) {
            return slip.get();
        }
        String wanted = closer(parser, found, expected).orElseGet(() -> wanted(expected));
        return wanted.isEmpty()
                ? "did not expect " + shown(found) + " here"
                : "expected " + wanted + ", but found " + shown(found);
    }

    /** What is missing when a statement is complete, and a block ends that should not yet. */
    private static Optional<String> closer(Parser parser, Token found, IntervalSet expected) {
        boolean endsBlock =
                found.getType() == Token.EOF || OpenBlocks.closes(found) || ONLY_AT_TOP.contains(found.getText());
        if (!expected.contains(TokenFeed.literal(";")) || !endsBlock) {
            return Optional.empty();
        }
        for (ParserRuleContext rule = parser.getContext(); rule != null; rule = rule.getParent()) {
            if (rule instanceof PromelaParser.ChoiceContext || rule instanceof PromelaParser.BodyContext) {
                Lexeme opener = Word.of(rule);
                return Optional.of("'" + OpenBlocks.closerOf(opener.text()) + "', to close the '" + opener.text()
                        + "' of line " + opener.line());
            }
        }
        return Optional.empty();
    }

    private static String shown(Token found) {
        if (found.getType() == Token.EOF) {
            return "the end of the text";
        }
        return found.getText().isEmpty() ? "the end of the line" : "'" + found.getText() + "'";
    }

    private static String wanted(IntervalSet expected) {
        if (expected.contains(TokenFeed.literal("proctype")) && expected.size() > MOST_LISTED) {
            return "a declaration or a process";
        } else if (expected.contains(PromelaParser.FORMULA_WORD)) {
            return "'}', to close the formula";
        } else if (expected.contains(TokenFeed.literal("@"))) {
            return "'@label' or ':variable' after the name of a proctype";
        } else if (expected.contains(TokenFeed.literal("goto"))) {
            return "a statement";
        } else if (expected.contains(TokenFeed.literal("timeout"))) {
            return "an expression";
        } else if (expected.contains(TokenFeed.literal("byte"))) {
            return "a type";
        } else if (expected.size() > MOST_LISTED) {
            return expected.contains(TokenFeed.literal(";")) ? "';' or '->'" : "";
        }
        Set<String> names = new LinkedHashSet<>();
        for (int type : expected.toList()) {
            names.add(
                    switch (type) {
                        case Token.EOF -> "the end of the text";
                        case PromelaParser.NAME, PromelaParser.TYPE_NAME, PromelaParser.PROCESS_NAME -> "a name";
                        case PromelaParser.NUMBER -> "a number";
                        case PromelaParser.STRING -> "a string";
                        case PromelaParser.IN -> "'in'";
                        default -> PromelaParser.VOCABULARY.getDisplayName(type);
                    });
        }
        return String.join(" or ", names);
    }
}
