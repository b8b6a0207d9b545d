package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Complaints;
import dev.everypath.frontends.internal.formula.FormulaParser;
import dev.everypath.frontends.internal.formula.Grouping;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.Skeleton;
import dev.everypath.frontends.internal.promela.lower.Lowering;
import dev.everypath.frontends.internal.promela.syntax.FormulaWords;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.LtlContext;
import dev.everypath.frontends.internal.promela.syntax.Syntax;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads formulas whose macros have been expanded, and whose atoms are Promela expressions. */
record PromelaFormulas(Syntax syntax, Lowering lowering, Problems problems) {
    /** The goals of the model's {@code ltl} blocks, by their ids. */
    Map<String, Goal> blocks() {
        Map<String, Goal> goals = new HashMap<>();
        for (Lowering.Temporal temporal : lowering.temporals()) {
            if (temporal.tree() instanceof LtlContext block) {
                problems.attempt(() -> goals.put(temporal.id(), goal(temporal.id(), block)));
            }
        }
        problems.rejectIfAny();
        return goals;
    }

    /** The last word must be of kind {@code END}. */
    Temporal.Stated read(List<Lexeme> scanned, Logic logic, Grouping grouping) {
        FormulaWords words = syntax.formula(scanned);
        List<Lexeme> all = words.all();
        List<String> texts = new ArrayList<>();
        for (int at = 0; at < all.size() - 1; at++) {
            texts.add(
                    words.isRemoteColon(at)
                            ? FormulaParser.REMOTE_COLON
                            : all.get(at).text());
        }
        Placed complaints = new Placed(all, new ArrayList<>());
        Skeleton skeleton = FormulaParser.parse(texts, logic, grouping, complaints);
        List<Proposition> propositions = new ArrayList<>();
        for (Skeleton.Span span : skeleton.atoms()) {
            List<Lexeme> atom = new ArrayList<>(all.subList(span.from(), span.to()));
            atom.add(end(all.get(span.to())));
            ExprContext tree = syntax.condition(atom, problems);
            propositions.add(new Proposition(Word.text(tree), lowering.proposition(tree)));
        }
        return new Temporal.Stated(skeleton.formula(), List.copyOf(propositions), List.copyOf(complaints.warnings()));
    }

    private Goal goal(String id, LtlContext block) {
        List<Lexeme> words = new ArrayList<>();
        block.formula().FORMULA_WORD().forEach(word -> words.add(Word.of(word)));
        for (Lexeme word : words) {
            if (word.is("timeout")) {
                String reason =
                        "a formula cannot read 'timeout' (" + word.origin().fileAndLine() + ")";
                return Goal.skipped(id, Goal.Kind.LTL, Word.text(block.formula()), reason);
            }
        }
        words.add(end(Word.of(block.getStop())));
        Temporal.Stated stated = read(words, Logic.LTL, Grouping.SPIN);
        return Goal.temporal(id, Goal.Kind.LTL, Word.text(block.formula()), stated);
    }

    private static Lexeme end(Lexeme place) {
        return place.as(Lexeme.Kind.END, "");
    }

    private record Placed(List<Lexeme> words, List<String> warnings) implements Complaints {
        @Override
        public Problem error(int word, String cause) {
            return words.get(word).problem(Problem.SYNTAX, cause);
        }

        @Override
        public void warning(int word, String text) {
            Lexeme place = words.get(word);
            warnings.add(place.source().place(place.offset()) + ": " + text);
        }
    }
}
