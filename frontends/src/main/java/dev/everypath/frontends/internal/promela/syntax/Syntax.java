package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.promela.text.Inlines;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Parses one model, and then any number of conditions on it. */
public final class Syntax {
    private final TokenFeed feed = new TokenFeed();

    public PromelaParser.ProgramContext model(List<Lexeme> words, Problems problems) {
        return parse(feed.model(Inlines.expand(words)), PromelaParser::program, problems);
    }

    public PromelaParser.ExprContext condition(List<Lexeme> words, Problems problems) {
        return parse(feed.condition(words), PromelaParser::condition, problems).expr();
    }

    public FormulaWords formula(List<Lexeme> words) {
        return feed.formula(words);
    }

    /** Tries the quick way, which gives up at any doubt, before the way that can explain. */
    private static <T> T parse(List<Word> tokens, Function<PromelaParser, T> rule, Problems problems) {
        PromelaParser parser = new PromelaParser(new CommonTokenStream(new ListTokenSource(tokens, "")));
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            return rule.apply(parser);
        } catch (ParseCancellationException doubt) {
            parser.setErrorHandler(new SyntaxErrors(problems));
            parser.getInterpreter().setPredictionMode(PredictionMode.LL);
            parser.reset();
            T tree = rule.apply(parser);
            problems.rejectIfAny();
            return tree;
        }
    }
}
