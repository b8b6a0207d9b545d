package dev.everypath.frontends.internal.small;

import static dev.everypath.frontends.internal.Checks.sweep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Result;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuchiTest {
    @Test
    void bothAutomataReadTheSameLetter() {
        Checkable model = Texts.load("both", """
                { <a> [b] (a, go on, b) (a, stop, a) (b, x, b) }
                { < a , c > [] (a,  go on , a) (a, go on, c) (a, go  on, d) (c, x, c) }
                """);
        assertThat(Texts.edges(model)).containsExactlyInAnyOrder("(a, a)>(b, a)", "(a, a)>(b, c)", "(b, c)>(b, c)");
        Goal any = Goal.invariant("any", "", model.condition("accepting1 -> first.b", "c"));
        Result result = sweep(model, List.of(any));
        assertThat(result.isVerified()).isTrue();
        assertThat(result.states()).isEqualTo(4);
        assertThat(result.transitions()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            {<a>[]};                       1:8: expected '{' and the second of two automata
            {<>[]}{<>[]}{<>[]};            1:13: expected nothing after the second automaton
            {<a>[](a,x)}{<>[]};            1:11: expected ','
            {<a>[](a,x,a),(a,y,a)}{<>[]};  1:14: expected '}' or a transition
            {<a>[](a,,a)}{<>[]};           1:10: expected a letter
            {<a>[](a,\u00a0x,a)}{<>[]};    1:10: this name starts or ends with an invisible character
            """)
    void refusesABadFile(String text, String message) {
        assertThatThrownBy(() -> Texts.load("m.buchi", text)).hasMessageStartingWith("m.buchi:" + message);
    }
}
