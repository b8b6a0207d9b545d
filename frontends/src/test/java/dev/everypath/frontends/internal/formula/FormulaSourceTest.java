package dev.everypath.frontends.internal.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.logic.FormulaText;
import dev.everypath.engine.internal.space.Rejection;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormulaSourceTest {
    private static final List<Op> LINEAR = List.copyOf(EnumSet.range(Op.TRUE, Op.RELEASE));
    private static final List<String> ATOMS = List.of(
            "p",
            "F",
            "U",
            "A",
            "R",
            "X == 1",
            "A[0] > 1",
            "(a+b) > 2",
            "waiting(0)",
            "P[1]@cs",
            "P:x",
            "c?[x]",
            "(a -> b : c)",
            "(a && b ? 1 : 2) > x",
            "\"a U b\"",
            "-x < 0",
            "x & 4",
            "next");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            LTL; []<>p;                             G F p
            LTL; GF p;                              G F p
            LTL; always (p implies eventually q);   G (p -> F q)
            LTL; □(p → ◇¬q);                        G (p -> F !q)
            LTL; not p and next q or r;             (!p && X q) || r
            LTL; p /\\ q \\/ r equivalent s;        ((p && q) || r) <-> s
            LTL; p until q weakuntil r V s;         p U (q W (r R s))
            LTL; p -> q <-> r;                      p -> (q <-> r)
            LTL; G p U q && r;                      (G p U q) && r
            LTL; [] x == 0;                         G (x == 0)
            LTL; !x == 1;                           !(x == 1)
            LTL; G (a+b) > 2;                       G ((a+b) > 2)
            LTL; G ((p));                           G p
            LTL; F F == 1;                          F (F == 1)
            LTL; (F) U G;                           F U G
            LTL; F R U p;                           F R U p
            LTL; G x<-1;                            G (x<-1)
            LTL; G (a -> P:x);                      G (a -> P:x)
            LTL; G true U false;                    G true U false
            CTL; AG EF p;                           AG EF p
            CTL; AGEF(p);                           AG EF p
            CTL; A[] E<> p;                         AG EF p
            CTL; A(G p) && E[X q];                  AG p && EX q
            CTL; E(p && q U r || s);                E[(p && q) U (r || s)]
            CTL; !A[A[0] > 1 W E[p R q]];           !A[(A[0] > 1) W E[p R q]]
            """)
    void groups(Logic logic, String text, String grouped) {
        assertThat(grouped(logic, text)).isEqualTo(grouped);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            LTL; ` `;            1; the formula is empty
            LTL; G (p ->;        3; this '(' is never closed
            LTL; G p);           4; this ')' closes nothing
            LTL; G (p];          5; this ']' cannot close a '('
            LTL; p U;            4; the formula ends too early, after 'U'
            LTL; G (p && );      9; expected a condition after '&&' but found ')'
            LTL; G p q;          5; expected an operator between 'p' and 'q'
            LTL; AG p;           1; 'AG' belongs to CTL
            LTL; G E[p U q];     3; 'E' belongs to CTL
            LTL; G (p => q);     6; write '->'
            LTL; G (p | F q);    6; write '||'
            LTL; G !p & q;       6; '&' works on bits
            LTL; (F p) == 1;     2; 'F' is about runs
            LTL; (p U q) + 1;    4; 'U' is about runs
            LTL; G p ? q : r;    5; put a conditional in parentheses
            LTL; G "p;           3; this quote is never closed
            CTL; G p;            1; AG for every path, or EG for some path
            CTL; AGF p;          1; in CTL 'F' needs a path quantifier
            CTL; AG (p U q);     7; A[p U q] or E[p U q]
            CTL; A[p U q U r];   9; a path quantifier of its own
            CTL; A p;            1; after A or E comes
            CTL; A(F p && q);    7; takes one temporal operator
            CTL; A[p U q] r;    10; expected an operator
            """)
    void pointsAtTheFault(Logic logic, String text, int column, String cause) {
        assertThatThrownBy(() -> parse(logic, text))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("formula, column " + column + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void equalTextsAreOneAtom() {
        assertThat(parse(Logic.LTL, "G (x > 1 -> F y) U x>1").atoms())
                .containsExactly(new WrittenAtom("x > 1", 3), new WrittenAtom("y", 14));
    }

    @Test
    void warnsWhereToolsDisagree() {
        assertThat(parse(Logic.LTL, "a U b U c").warnings())
                .containsExactly(
                        "formula, column 7: this groups as a U (b U c), but in SPIN as (a U b) U c; add parentheses");
        assertThat(parse(Logic.LTL, "G ~p").warnings())
                .singleElement()
                .asString()
                .contains("write '!'");
        assertThat(parse(Logic.LTL, "!P[0]@cs <-> !c?[x] <-> !(x == 1)").warnings())
                .isEmpty();
    }

    @Test
    void nestingAndLengthAreLimited() {
        assertThatThrownBy(() -> parse(Logic.LTL, "p && ".repeat(50_000) + "p"))
                .hasMessageContaining("more than 100,000 words");
        assertThat(parse(Logic.LTL, "p && ".repeat(49_999) + "p").formula().operands())
                .hasSize(50_000);
        assertThat(grouped(Logic.LTL, "X (".repeat(299) + "p" + ")".repeat(299)))
                .isEqualTo("X ".repeat(299) + "p");
        for (String deep : List.of(
                "X ".repeat(300) + "p", "p U ".repeat(40_000) + "p", "(".repeat(40_000) + "p" + ")".repeat(40_000))) {
            assertThatThrownBy(() -> parse(Logic.LTL, deep)).hasMessageContaining("more than 300 deep");
        }
    }

    @ParameterizedTest
    @EnumSource(Logic.class)
    void readsBackWhatIsWritten(Logic logic) {
        Random random = new Random(4);
        for (int i = 0; i < 3000; i++) {
            Formula formula = random(random, logic, 4);
            String text = FormulaText.of(formula, ATOMS::get);
            ParsedFormula parsed = parse(logic, text);
            IntUnaryOperator original =
                    number -> ATOMS.indexOf(parsed.atoms().get(number).text());
            assertThat(renumbered(parsed.formula(), original)).as(text).isEqualTo(formula);
            assertThat(parsed.warnings()).as(text).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(Logic.class)
    void anyWordsGiveAFormulaOrARejection(Logic logic) {
        String[] words = "p 1 A E G F AG U R ! ( ) ( ) [ ] [] && -> == - ? : . & not".split(" ", -1);
        Random random = new Random(4);
        int accepted = 0;
        for (int i = 0; i < 30_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(7), 0, words.length)
                    .forEach(word -> text.append(words[word]).append(' '));
            try {
                parse(logic, text.toString());
                accepted++;
            } catch (Rejection refused) {
                assertThat(refused.getMessage()).endsWith("^");
            }
        }
        assertThat(accepted).isGreaterThan(1000);
    }

    private static Formula random(Random random, Logic logic, int height) {
        Op op = height == 0 ? Op.ATOM : LINEAR.get(random.nextInt(LINEAR.size()));
        int arity = switch (op) {
            case TRUE, FALSE, ATOM -> 0;
            case NOT, NEXT, EVENTUALLY, ALWAYS -> 1;
            case AND, OR -> 2 + random.nextInt(2);
            default -> 2;
        };
        List<Formula> operands = new ArrayList<>();
        while (operands.size() < arity) {
            operands.add(random(random, logic, height - 1));
        }
        Formula formula = op == Op.ATOM ? Formula.atom(random.nextInt(ATOMS.size())) : Formula.of(op, operands);
        return logic == Logic.CTL && op.isTemporal()
                ? Formula.of(random.nextBoolean() ? Op.SOME_PATH : Op.EVERY_PATH, formula)
                : formula;
    }

    private static Formula renumbered(Formula formula, IntUnaryOperator numbers) {
        return formula.op() == Op.ATOM
                ? Formula.atom(numbers.applyAsInt(formula.proposition()))
                : Formula.of(
                        formula.op(),
                        formula.operands().stream()
                                .map(operand -> renumbered(operand, numbers))
                                .toList());
    }

    private static String grouped(Logic logic, String text) {
        ParsedFormula parsed = parse(logic, text);
        return FormulaText.of(parsed.formula(), atom -> parsed.atoms().get(atom).text());
    }

    private static ParsedFormula parse(Logic logic, String text) {
        return new FormulaSource(text, "formula").parse(logic);
    }
}
