package dev.everypath.engine.internal.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.logic.FormulaText;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranslatorTest {
    private static final int FORMULAS = Integer.getInteger("everypath.formulas", 1_500);

    @Test
    void acceptsJustTheWordsThatSatisfyTheFormula() {
        for (int seed = 0; seed < FORMULAS; seed++) {
            Random random = new Random(seed);
            Formula formula = RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, 3, 2 + seed % 16);
            assertAgreesOnRandomWords(formula, 3, random);
        }
    }

    @Test
    void reachesTheAcceptingSinkOnceNothingIsOwed() {
        List<Op> finitelyMet = List.of(Op.AND, Op.OR, Op.NEXT, Op.EVENTUALLY, Op.UNTIL);
        for (int seed = 0; seed < FORMULAS / 3; seed++) {
            Random random = new Random(seed);
            Formula formula = RandomFormulas.of(random, finitelyMet, 3, 2 + seed % 14);
            Automaton automaton = translate(formula);
            for (int i = 0; i < 20; i++) {
                Word word = Word.random(random, 3);
                assertThat(word.reachesAcceptingSinkOf(automaton))
                        .as(() -> text(formula) + " on " + word)
                        .isEqualTo(word.satisfies(formula));
            }
        }
    }

    private static void assertAgreesOnRandomWords(Formula formula, int propositions, Random random) {
        List<Automaton> automata = List.of(translate(formula));
        for (int i = 0; i < 20; i++) {
            Word word = Word.random(random, propositions);
            for (Automaton automaton : automata) {
                assertThat(word.isAcceptedBy(automaton))
                        .as(() -> text(formula) + " on " + word)
                        .isEqualTo(word.satisfies(formula));
            }
        }
    }

    private static Automaton translate(Formula formula) {
        return Translator.translate(formula, () -> {});
    }

    private static String text(Formula formula) {
        return FormulaText.of(formula, number -> "p" + number);
    }
}
