package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is legal, but would give a verdict on something other than the user meant. */
class WarningsTest {
    private static final String SETS = "mtype:fruit = { apple }; mtype:size = { big }; mtype:fruit f; ";
    private static final String CONFIGURABLE = """
            #define FRAMES 4
            #ifndef SLOTS
            #define SLOTS 2
            #endif
            #if defined(NO_TIMER) || LEVEL > 1
            #endif
            byte a[SLOTS]; P{ a[0] = FRAMES }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '`', textBlock = """
            proctype W(byte a, b) { skip } P{ run W(1) } $ too few arguments: 'W' takes 2, not 1
            P{ if :: false -> skip; else -> skip fi }    $ this 'else' does not open an option
            P{ L: skip } Q{ L: Q[0]@L }                  $ no 'Q' ever has pid 0
            P{ byte v; P[1]:v == 0 } Q{ skip }           $ no 'P' ever has pid 1
            proctype W() { L: skip } P{ run W(); W[0]@L } $ no 'W' ever has pid 0
            P{ f = big }                                 $ 'big' is not in the mtype set of 'f', where it counts as apple
            P{ f == big }                                $ 'big' is not in the mtype set of 'f'
            P{ big != f }                                $ 'big' is not in the mtype set of 'f'
            P{ mtype:size s = apple; skip }              $ 'apple' is not in the mtype set of 's'
            P{ skip; mtype:size s = apple }              $ 'apple' is not in the mtype set of 's'
            """)
    void warns(String model, String warning) {
        assertThat(read(SETS + model).warnings()).singleElement().asString().startsWith("m.pml:1: " + warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P{ if :: false :: atomic { else -> skip } fi }",
                "inline otherwise() { else } P{ skip; if :: false :: otherwise() fi }",
                "P{ L: skip } Q{ L: Q[1]@L && P[0]@L && P[_pid]@L }",
                "proctype W() { L: skip } P{ run W(); W[1]@L }",
                "P{ byte b = big; f = apple; f == apple; b == big; f = 1 }"
            })
    void keepsQuiet(String model) {
        assertThat(read(SETS + model).warnings()).isEmpty();
    }

    @Test
    void aDefinitionWithoutEffectIsNamed() {
        assertThat(given("FRAMES=2", "NO_TIMR").warnings())
                .containsExactly(
                        "m.pml:1: this #define replaces -D FRAMES; to make it a default, put it between"
                                + " '#ifndef FRAMES' and '#endif'",
                        "-D NO_TIMR has no effect, as the model does not use it; did you mean 'NO_TIMER'?");
    }

    @Test
    void aDefinitionCountsAsUsedWhereverItIsRead() {
        PromelaModel model = given("FRAMES=4", "SLOTS=WIDE", "WIDE=3", "NO_TIMER", "LEVEL=2", "SMALL(v)=v < 9");
        model.condition("SMALL(a[0])", "--invariant");

        assertThat(model.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3=x", "=1", "N 3", "N:3"})
    void aMalformedDefinitionIsRefused(String definition) {
        assertThatThrownBy(() -> given(definition)).hasMessage("-D takes NAME or NAME=VALUE, not '" + definition + "'");
    }

    private static PromelaModel given(String... definitions) {
        return read(CONFIGURABLE, new PromelaOptions(List.of(definitions), List.of(), true));
    }
}
