package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.Buchi.Word;
import dev.everypath.engine.InputException;
import dev.everypath.engine.internal.logic.LassoWord;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuchiTest {
    private static final List<String> NAMES = List.of("p", "q", "r");

    @Test
    void findsAWordThatBreaksAFormula() {
        Buchi protocol = Buchi.overLetters()
                .initial("idle")
                .accepting("idle", "busy")
                .edge("idle", "request", "busy")
                .edge("busy", "retry", "busy")
                .edge("busy", "grant", "idle")
                .build();
        Buchi starves = Buchi.ofLtl("!G (request -> F grant)");

        assertThat(protocol.intersect(starves).acceptedWord().orElseThrow())
                .hasToString("{request} then for ever {retry}");
        assertThat(starves.intersect(protocol)
                        .intersect(Buchi.ofLtl("G F !retry"))
                        .isEmpty())
                .isTrue();
    }

    @Test
    void lettersExcludeOneAnotherAndPropositionsDoNot() {
        assertThat(loop(Buchi.overLetters(), "a")
                        .intersect(loop(Buchi.overLetters(), "b"))
                        .acceptedWord())
                .isEmpty();
        assertThat(loop(Buchi.overPropositions(), "a")
                        .intersect(loop(Buchi.overPropositions(), "b"))
                        .acceptedWord())
                .contains(new Word(List.of(), List.of(Set.of("a", "b"))));
        assertThat(loop(Buchi.overLetters(), "a").accepts(new Word(List.of(), List.of(Set.of("a", "b")))))
                .isFalse();
        assertThat(loop(Buchi.overLetters(), "a b")
                        .intersect(Buchi.ofLtl("G (\"a b\" || c)"))
                        .toHoa())
                .contains("AP: 2 \"a b\" \"c\"", "[0&!1] 0");
    }

    @Test
    void startsInAnyOfItsInitialStates() {
        Buchi either = Buchi.overLetters()
                .initial("left", "right")
                .accepting("left", "right")
                .edge("left", "a", "left")
                .edge("right", "b", "right")
                .build();
        assertThat(either.accepts(new Word(List.of(), List.of(Set.of("a"))))).isTrue();
        assertThat(either.accepts(new Word(List.of(), List.of(Set.of("b"))))).isTrue();
        assertThat(either.accepts(new Word(List.of(Set.of("a")), List.of(Set.of("b")))))
                .isFalse();
    }

    @Test
    void seesThatALongConditionCannotHold() {
        String some = IntStream.range(0, 30).mapToObj(i -> "p" + i).collect(Collectors.joining(" || "));
        assertThat(Buchi.ofLtl("F (" + some + ") && G (!" + some.replace("|| ", "&& !") + ")")
                        .isEmpty())
                .isTrue();
        assertThat(loop(Buchi.overPropositions(), "p && !p").isEmpty()).isTrue();
    }

    @Test
    void followsALongRingWithoutRecursion() {
        Buchi.Builder ring = Buchi.overLetters().initial("0").accepting("1");
        for (int state = 0; state < 50_000; state++) {
            ring.edge("" + state, "a", "" + (state + 1) % 50_000);
        }
        assertThat(ring.build().acceptedWord().orElseThrow().loop()).hasSize(50_000);
    }

    @Test
    void anIntersectionMeansTheConjunction() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            String left = formula(random, 3);
            String right = formula(random, 3);
            String both = left + " && " + right;
            Buchi product = Buchi.ofLtl(left).intersect(Buchi.ofLtl(right));
            product.acceptedWord()
                    .ifPresent(
                            word -> assertThat(satisfies(word, both)).as(both).isTrue());
            assertThat(product.isEmpty()).as(both).isEqualTo(Buchi.ofLtl(both).isEmpty());
            assertThat(product.intersect(Buchi.ofLtl("!(" + both + ")")).acceptedWord())
                    .as(both)
                    .isEmpty();
            for (int i = 0; i < 10; i++) {
                Word word = new Word(positions(random, random.nextInt(3)), positions(random, 1 + random.nextInt(3)));
                assertThat(product.accepts(word)).as("%s on %s", both, word).isEqualTo(satisfies(word, both));
            }
        }
    }

    @Test
    void saysWhatIsWrongWithAnAutomaton() {
        assertThatThrownBy(() -> Buchi.overLetters().edge("a", "x", "a").build())
                .isInstanceOf(InputException.class)
                .hasMessage("the automaton has no initial state; name one with initial(...)");
        assertThatThrownBy(() -> Buchi.overLetters()
                        .initial("idle")
                        .accepting("idel")
                        .edge("idle", "x", "idle")
                        .build())
                .isInstanceOf(InputException.class)
                .hasMessage("the accepting state 'idel' is on no edge; did you mean 'idle'?");
        assertThatThrownBy(() -> Buchi.overPropositions().edge("a", "F p", "b"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("the edge from 'a' to 'b'", "cannot be temporal");
    }

    private static Buchi loop(Buchi.Builder builder, String label) {
        return builder.initial("s").accepting("s").edge("s", label, "s").build();
    }

    private static String formula(Random random, int depth) {
        if (depth == 0) {
            return NAMES.get(random.nextInt(NAMES.size()));
        }
        List<String> operators = List.of("!", "X", "F", "G", "U", "R", "W", "&&", "||", "<->");
        int chosen = random.nextInt(operators.size());
        String left = chosen < 4 ? "" : formula(random, random.nextInt(depth));
        return "(" + left + " " + operators.get(chosen) + " " + formula(random, depth - 1) + ")";
    }

    private static List<Set<String>> positions(Random random, int count) {
        return Stream.generate(() ->
                        NAMES.stream().filter(name -> random.nextBoolean()).collect(Collectors.toSet()))
                .limit(count)
                .toList();
    }

    private static boolean satisfies(Word word, String formula) {
        ParsedFormula parsed = new FormulaSource(formula, "test").parse(Logic.LTL);
        List<BitSet> letters = new ArrayList<>();
        for (Set<String> names :
                Stream.concat(word.stem().stream(), word.loop().stream()).toList()) {
            BitSet letter = new BitSet();
            for (int atom = 0; atom < parsed.atoms().size(); atom++) {
                letter.set(atom, names.contains(parsed.atoms().get(atom).text()));
            }
            letters.add(letter);
        }
        return LassoWord.satisfies(parsed.formula(), letters, word.stem().size());
    }
}
