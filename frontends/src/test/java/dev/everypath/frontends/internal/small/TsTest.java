package dev.everypath.frontends.internal.small;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.explicit.Quantity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TsTest {
    private static final Checkable DOOR = Texts.load("door.ts", """
            -- a comment
            states: [shut, open.half, open.wide.stuck, off--1]  -- another
            a [push, pull]
            trans: [(shut, push, open.half), (open.half, pull, shut), (shut, push, open.half),
                    (open.half, push, open.wide.stuck)]
            [shut]
            props: [p, q, never]
            lables: [(shut, p), (open.half, q), (open.half, shut), (shut, p)]
            """);

    @Test
    void isWrittenWithItsSelfLoopsAndWithoutRepeats() {
        String written = Texts.written(DOOR);
        assertThat(written).isEqualTo("""
                states: [shut, open.half, open.wide.stuck, off--1]
                actions: [push, pull, _]
                transitions: [
                  (shut, push, open.half),
                  (open.half, push, open.wide.stuck),
                  (open.half, pull, shut),
                  (open.wide.stuck, _, open.wide.stuck),
                  (off--1, _, off--1)]
                initial: [shut]
                propositions: [p, q, never, shut]
                labels: [
                  (shut, p),
                  (open.half, q),
                  (open.half, shut)]
                """);
        assertThat(Texts.written(Texts.load("no-extension", written))).isEqualTo(written);
    }

    @Test
    void propositionsAreLabelsStatesAndPatterns() {
        assertThat(Texts.where(DOOR, "shut")).containsExactly("shut", "open.half");
        assertThat(Texts.where(DOOR, "never")).isEmpty();
        assertThat(Texts.where(DOOR, "open.*")).containsExactly("open.half", "open.wide.stuck");
        assertThat(Texts.where(DOOR, "open.#")).containsExactly("open.half");
        assertThat(Texts.where(DOOR, "#p#")).containsExactly("shut");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            EXp;                     EX p
            A G (E F p);             AG EF p
            AG EF p;                 AG EF p
            E p U q;                 E[p U q]
            E (p U q);               E[p U q]
            A (p || q) U !p;         A[(p || q) U !p]
            A False U True;          A[false U true]
            AFFalse;                 AF false
            p && q && shut;          p && q && shut
            p == q == shut;          p <-> (q <-> shut)
            p != q;                  !(p <-> q)
            (p => q) => p;           (p -> q) -> p
            """)
    void readsItsDialect(String text, String meaning) {
        assertThat(Texts.asRead(DOOR, text)).isEqualTo(meaning);
    }

    @Test
    void warnsWhereTheReachOfAnOperatorIsInDoubt() {
        assertThat(Texts.asRead(DOOR, "EF p && q")).isEqualTo("EF p && q");
        assertThat(Texts.formula(DOOR, "EF p && q").warnings())
                .singleElement()
                .asString()
                .contains("'EF p'");
        assertThat(Texts.formula(DOOR, "(EF p) && q").warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            p && q || p;   f:1:8: '||' after '&&' needs parentheses
            p => q => p;   f:1:8: '=>' after '=>' needs parentheses
            EF shot;       "f:1:4: there is no proposition 'shot'; did you mean 'shut'?"
            EF push;       it is an action
            AG true;       the constants are True and False
            EF x*;         f:1:4: the pattern 'x*' matches no proposition
            G p;           f:1:1: in CTL, X, F and G need an E or an A
            p U q;         f:1:3: U needs an E or an A
            (p));          f:1:4: this ')' closes nothing
            E p;           f:1:4: expected 'U'
            """)
    void refusesABadFormula(String text, String message) {
        assertThatThrownBy(() -> Texts.formula(DOOR, text))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"!", "(", "EX ", "p == "})
    void refusesAFormulaTooHighToWalk(String prefix) {
        assertThatThrownBy(() -> Texts.formula(DOOR, prefix.repeat(100_000) + "p"))
                .hasMessageContaining("300 deep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            [][][][][][];                 1:1: there must be at least one state
            [a][][][][][];                1:8: there must be at least one initial state
            [a][][(a,_,a)][a][][];        1:10: '_' is not declared as an action
            [a][x][(a,x,b)][a][][];       1:13: 'b' is not declared as a state
            [a][][][a][][(b,p)];          1:15: 'b' is not declared as a state
            [a,][][][a][][];              1:4: expected a state
            [aB][][][a][][];              1:3: a name can only have
            [a][][][a][];                 1:13: expected the list 'labels: [...]'
            [a] init: [a];                1:5: expected the list 'actions: [...]'
            [a][][][a][][][];             1:15: expected nothing after the sixth list
            procedure main(a) {};         1:1: this is a MINI program
            """)
    void refusesABadFile(String text, String message) {
        assertThatThrownBy(() -> Texts.load("m.ts", text)).hasMessageStartingWith("m.ts:" + message);
    }

    @Test
    void aConditionDoesNotMistakeANameForArithmetic() {
        Checkable model = Texts.load("m.ts", "[1, a, a-1][][][1][][]");
        assertThatThrownBy(() -> model.condition("!a-1", "c")).hasMessageContaining("write \"a-1\"");
        assertThatThrownBy(() -> model.condition("1", "c")).hasMessageContaining("write \"1\"");
        assertThat(((Quantity) model.condition("\"a-1\"", "c")).in(2)).isOne();
    }
}
