package dev.everypath.frontends.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            a + b * 2 <= 0x10;         (LESS_OR_EQUAL (ADD a (MULTIPLY b 2)) 16)
            a - b - c;                 (SUBTRACT (SUBTRACT a b) c)
            !a == b || c && true;      (OR (EQUAL (NOT a) b) (AND c true))
            a -> b -> c;               (OR (NOT a) (OR (NOT b) c))
            a <-> b;                   (EQUAL (NOT a) (NOT b))
            a<-1;                      (LESS a (NEGATE 1))
            -rm[i][1] == Rm.PREPARED;  (EQUAL (NEGATE rm[i][1]) Rm.PREPARED)
            nodes[0].term;             nodes[0].term
            waiting(0, x) ? 1 : f();   (? waiting(0,x) 1 f())
            "p-1" + 'größe 2';         (ADD p-1 größe 2)
            """)
    void groupsAsJavaDoes(String text, String tree) {
        assertThat(show(parse(text))).isEqualTo(tree);
    }

    @Test
    void pointsAtTheFault() {
        assertThatThrownBy(() -> parse("busy = 1")).hasMessage("""
                --invariant, column 6: unexpected '='; compare with '=='
                  busy = 1
                       ^""");
        assertThatThrownBy(() -> parse("(a + b")).hasMessageContaining("column 7: the condition ends too early");
        assertThatThrownBy(() -> parse("")).hasMessageContaining("column 1: the condition is empty");
        assertThatThrownBy(() -> parse("99999999999999999999")).hasMessageContaining("does not fit in 64 bits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "!", "a+", "a->", "f(", "a["})
    void refusesDeepNesting(String opener) {
        assertThatThrownBy(() -> parse(opener.repeat(20_000) + "a"))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining("nested more than 300 deep");
    }

    @Test
    void suggestsOnlyCloseNames() {
        List<String> known = List.of("waiting", "critical", "y");
        assertThat(Spelling.didYouMean("waitnig", known)).isEqualTo("; did you mean 'waiting'?");
        assertThat(Spelling.didYouMean("x", known)).isEmpty();
    }

    private static Term parse(String text) {
        return new ConditionText(text, "--invariant").parse();
    }

    private static String show(Term term) {
        if (term instanceof Term.Binary t) {
            return "(" + t.op() + " " + show(t.left()) + " " + show(t.right()) + ")";
        } else if (term instanceof Term.Unary t) {
            return "(" + t.op() + " " + show(t.operand()) + ")";
        } else if (term instanceof Term.Conditional t) {
            return "(? " + show(t.condition()) + " " + show(t.then()) + " " + show(t.otherwise()) + ")";
        } else if (term instanceof Term.Call t) {
            return t.arguments().stream().map(a -> show(a)).collect(Collectors.joining(",", t.name() + "(", ")"));
        } else if (term instanceof Term.Index t) {
            return show(t.array()) + "[" + show(t.index()) + "]";
        } else if (term instanceof Term.Member t) {
            return show(t.owner()) + "." + t.name();
        } else if (term instanceof Term.Name t) {
            return t.name();
        }
        return term instanceof Term.Truth t ? "" + t.value() : "" + ((Term.Numeral) term).value();
    }
}
