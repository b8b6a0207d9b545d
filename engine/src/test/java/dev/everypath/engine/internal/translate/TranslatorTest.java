package dev.everypath.engine.internal.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.logic.FormulaText;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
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

    /** Formulas that are drawn freely seldom have the shapes for which these have rules. */
    @Test
    void simplifiesWhatHoldsInTheLimitWithoutChangingIt() {
        List<Op> parts = List.of(Op.NEXT, Op.ALWAYS, Op.EVENTUALLY, Op.UNTIL);
        for (int seed = 0; seed < FORMULAS / 3; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Formula body = Formula.of(
                    List.of(Op.AND, Op.OR, Op.UNTIL, Op.RELEASE).get(seed % 4),
                    RandomFormulas.of(random, parts, 3, 1 + random.nextInt(3)),
                    RandomFormulas.of(random, parts, 3, 1 + random.nextInt(3)));
            Formula meanwhile = random.nextInt(3) == 0 ? Formula.atom(0) : Formula.TRUE;
            Formula persists = Formula.of(Op.UNTIL, meanwhile, Formula.of(Op.ALWAYS, body));
            assertAgreesOnRandomWords(random.nextBoolean() ? persists : persists.negated(), 3, random);
        }
    }

    @Test
    void reducesAnAutomatonThatIsTooLargeForSimulation() {
        Formula later = Formula.of(Op.OR, Formula.atom(1), Formula.atom(2));
        for (int steps = 0; steps < 9; steps++) {
            later = Formula.of(Op.NEXT, later);
        }
        Formula delayed = Formula.of(Op.ALWAYS, Formula.of(Op.IMPLIES, Formula.atom(0), later));
        Formula recurs = Formula.of(Op.ALWAYS, Formula.of(Op.EVENTUALLY, Formula.atom(0)));
        Formula formula = Formula.of(Op.AND, delayed, recurs);

        assertThat(translate(formula).states()).isEqualTo(512);
        assertAgreesOnRandomWords(formula, 3, new Random(1));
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

    @Test
    void keepsALongConditionAsItWasWritten() {
        Random random = new Random(1);
        for (int i = 0; i < 50; i++) {
            Formula condition = RandomFormulas.of(random, List.of(Op.AND, Op.OR, Op.IMPLIES, Op.IFF, Op.NOT), 5, 90);
            Formula later = Formula.of(Op.EVENTUALLY, Formula.of(Op.AND, condition.negated(), Formula.atom(0)));
            assertAgreesOnRandomWords(Formula.of(Op.UNTIL, condition, Formula.of(Op.ALWAYS, later)), 5, random);
        }
    }

    @Test
    void fairnessAssumptionsCostMarksOrLevelsButNoMore() {
        Formula fair = all(8, atom -> Formula.of(Op.ALWAYS, Formula.of(Op.EVENTUALLY, atom)));
        assertThat(translate(fair).states()).isEqualTo(1);
        assertThat(translate(fair).marks()).isEqualTo(8);
        assertThat(Translator.translateToBuchi(fair, () -> {}).states()).isEqualTo(9);
    }

    @Test
    @Tag("slow")
    void refusesAFormulaThatBlowsUpAndNamesThePhase() {
        assertThatThrownBy(() -> translate(all(30, atom -> Formula.of(Op.EVENTUALLY, atom))))
                .isInstanceOf(TooLarge.class)
                .hasMessageStartingWith("the formula is too large: building the automaton passed the limit of");
    }

    @Test
    void canBeCancelledInTheMiddleOfAPhase() {
        AtomicInteger calls = new AtomicInteger();
        Runnable checkpoint = () -> {
            if (calls.incrementAndGet() == 100) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(() -> Translator.translate(all(30, atom -> Formula.of(Op.EVENTUALLY, atom)), checkpoint))
                .isInstanceOf(CancellationException.class);
    }

    private static Formula all(int propositions, UnaryOperator<Formula> demand) {
        return Formula.of(
                Op.AND,
                IntStream.range(0, propositions)
                        .mapToObj(Formula::atom)
                        .map(demand)
                        .toList());
    }

    private static void assertAgreesOnRandomWords(Formula formula, int propositions, Random random) {
        List<Automaton> automata = List.of(translate(formula), Translator.translateToBuchi(formula, () -> {}));
        assertThat(automata.get(1).isStateBased()).isTrue();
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
