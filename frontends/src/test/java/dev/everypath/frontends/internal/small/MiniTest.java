package dev.everypath.frontends.internal.small;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.space.Checkable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiniTest {
    private static Checkable load(String parameters, String body) {
        return Texts.load("m.mini", "procedure main(" + parameters + ") {\n" + body + "\n}");
    }

    @Test
    void eachStatementIsOneStepInATree() {
        Checkable model = load("a", "if (a) { b = read_bool(); } else { print_bool(a); } return b;");
        assertThat(Texts.edges(model))
                .containsExactlyInAnyOrder(
                        "origin>i0",
                        "i0>i0.f",
                        "i0.f>i0.f.p",
                        "i0.f.p>e",
                        "origin>i1",
                        "i1>i1.t",
                        "i1.t>i1.t.rt",
                        "i1.t>i1.t.rf",
                        "i1.t.rt>i1.t.rt.r",
                        "i1.t.rf>i1.t.rf.r");
        assertThat(Texts.where(model, "b")).containsExactlyInAnyOrder("i1.t.rt", "i1.t.rt.r");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a;            i2.a i3.a
            !b;           i0.a i2.a
            a & b;        i3.a
            a | b;        i1.a i2.a i3.a
            a => b;       i0.a i1.a i3.a
            a = b;        i0.a i3.a
            a ^ (b|false);i1.a i2.a
            """)
    void theFirstParameterIsTheHighestBit(String expression, String states) {
        assertThat(Texts.where(load("a, b", "x = " + expression + "; return true;"), "x"))
                .filteredOn(name -> name.endsWith(".a"))
                .containsExactly(states.split(" ", -1));
    }

    @Test
    void anUndefinedVariableFailsEvenWhereItCannotMatter() {
        assertThat(Texts.edges(load("a", "return true | x;"))).contains("i0>e", "i1>e");
    }

    @Test
    void onlyWhatSomeExecutionMeetsIsKnown() {
        Checkable model = load("a", "if (false) { x = y; } return a;");
        assertThatThrownBy(() -> Texts.formula(model, "x")).hasMessageContaining("no proposition 'x'");
        assertThatThrownBy(() -> Texts.formula(model, "e")).hasMessageContaining("no proposition 'e'");
    }

    @Test
    void itsTreeReadsBackAsATsFile() {
        Checkable model = load("a", "if = read_bool(); return(if);");
        assertThat(Texts.edges(Texts.load("m.ts", Texts.written(model)))).containsAll(Texts.edges(model));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            return a & a & a;                  # 2:14: an expression has at most one operator
            return a & !a;                     # 2:12: an expression has at most one operator
            return a && a;                     # 2:11: in MINI this operator is written '&'
            a = true;                          # 3:1: the procedure must end with a 'return'
            if (a) { return a; } return a;     # 2:10: 'return' can only be the last
            if (a) {} else if (a) {} return a; # 2:16: expected '{'
            while (a) {} return a;             # 2:1: expected 'if'
            """)
    void refusesABadProgram(String body, String message) {
        assertThatThrownBy(() -> load("a", body)).hasMessageStartingWith("m.mini:" + message);
    }

    @Test
    void refusesATreePastTheLimit() {
        String parameters = IntStream.range(0, 64).mapToObj(i -> "p" + i).collect(Collectors.joining(","));
        assertThatThrownBy(() -> load(parameters, "return true;")).hasMessageContaining("1,000,000 states");
    }
}
