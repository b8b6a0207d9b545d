package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static dev.everypath.frontends.internal.promela.Promela.sweep;
import static dev.everypath.frontends.internal.promela.Promela.violated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where Everypath does more than SPIN, or something else on purpose. */
class DeparturesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            if :: h = 1 :: h = 2 fi; skip                                    $ 4 $ -
            if :: d_step { h = 1; x = h - h } :: d_step { h = 2; x = h - h } fi $ 3 $ -
            atomic { if :: h = 1 :: h = 2 fi; x = h * 0 }; skip              $ 4 $ -
            if :: h = 1 :: h = 2 fi; assert(h == 1)                          $ 7 $ assert
            atomic { if :: h = 1 :: h = 2 fi; timeout; assert(h == 1) }      $ 7 $ assert
            """)
    void aHiddenVariableLeavesTheStateOnlyIfThatIsSafe(String body, long states, String violated) {
        Report report = sweep(read("hidden byte h; byte x; P{ " + body + " }"));

        assertThat(report.states()).isEqualTo(states);
        assertThat(violated(report)).isEqualTo(violated);
    }

    /** SPIN 6.5.2 finds no error in these: it loses the escape, and takes the d_step for a receiver. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "P{ atomic { x = 1; x = 2 } unless { { x == 0; assert(false) } unless { x == 9 } } }",
                "P{ d_step { assert(true); x = 1 } } Q{ { assert(x == 1) } unless { c!1 } }"
            })
    void noRunIsLostThatSpinLoses(String processes) {
        assertThat(violated(sweep(read("chan c = [0] of { byte }; byte x; " + processes))))
                .isEqualTo("assert");
    }

    /** In SPIN the assertion fails: once Q's own question is answered, R's question really assigns x. */
    @Test
    void askingWhetherAProcessIsEnabledChangesNothing() {
        Report report = sweep(read("""
                byte x;
                P{ end: false }
                Q{ if :: enabled(0) :: x = 1 fi }
                R{ atomic { x == 0 && enabled(1) -> assert(x == 0) }; end: false }
                """));

        assertThat(violated(report).split(" ")).doesNotContain("assert");
    }

    /** SPIN refuses the label. */
    @Test
    void aLabelledDStepKeepsItsEscape() {
        assertThat(violated(sweep(read("byte x; P{ L: d_step { x = 1; x = 2 } unless { x == 0; assert(false) } }"))))
                .isEqualTo("assert");
    }

    /** In SPIN, the receiver of a handshake sees the message in the channel. */
    @Test
    void aRendezvousChannelIsEmptyEvenForItsReceiver() {
        String model = "chan c = [0] of { byte }; active proctype A() provided (len(c) == 0) { c?_ } P{ c!1 }";

        assertThat(violated(sweep(read(model)))).isEqualTo("-");
    }

    @Test
    void aRendezvousSendThatNobodyTakesIsNoEventOfATrace() {
        assertThat(violated(sweep(read("chan c = [0] of { byte }; P{ end: c!2 } trace { end: c!1 }"))))
                .isEqualTo("-");
    }

    @Test
    void aConditionOnAHiddenVariableKeepsItInTheState() {
        PromelaModel model = read("hidden byte h; P{ if :: h = 1 :: h = 2 fi }");

        Report report = sweep(model, Goal.invariant("small", "", model.condition("h < 2", "--invariant")));

        assertThat(violated(report)).isEqualTo("small");
    }

    @Test
    void aConditionCanUseAllThatTheModelDefines() {
        PromelaModel model = read("""
                #define BUSY (len(c) > 0)
                mtype = { ping }; chan c = [1] of { mtype };
                P{ byte sent; c!ping; sent++; there: c?_ }
                """);

        Report report = sweep(
                model,
                Goal.invariant("holds", "", model.condition("P@there -> BUSY && c?[ping] && P[0]:sent == 1", "")),
                Goal.invariant("fails", "", model.condition("P@there <-> BUSY", "")));

        assertThat(violated(report)).isEqualTo("fails");
        assertThatThrownBy(() -> model.condition("[] BUSY", "--invariant")).hasMessageContaining("is about runs");
    }

    @Test
    void temporalPropertiesAreListed() {
        PromelaModel model = read("""
                byte x;
                ltl { [] (P@progress -> <> (x == 1)) }
                ltl settles { (x < 1) U always x }
                P{ progress: x++; accept: skip }
                never { do :: np_ od }
                """);

        assertThat(model.goals())
                .filteredOn(goal -> goal.kind() == Goal.Kind.LTL)
                .extracting(Goal::id)
                .containsExactly("ltl_0", "settles", "never", "accept", "progress");
    }

    @Test
    void aStepIsDescribedWithoutNamingEveryCell() {
        PlainState start = Objects.requireNonNull(read("byte a[1000]; P{ byte i = 7; a[i] = 3 }")
                .stateSpace(List.of())
                .initialMoves()
                .iterator()
                .next()
                .target());
        PlainState next = Objects.requireNonNull(start.moves().get(0).target());

        assertThat(next.variables()).hasSize(1001);
        assertThat(next.variablesUnlike(start)).containsOnlyKeys("a[7]");
    }

    @Test
    void aRunIsToldInTheModelsOwnWords() {
        Report report = sweep(read("""
                mtype = { ask, tell };
                chan box = [2] of { mtype, byte }; chan meet = [0] of { mtype };
                P{
                    box!ask, 7
                    meet!tell
                    box?tell, _
                }
                Q{ mtype heard
                    meet?heard
                    printf("%e, %3d%%\\n", heard, 5)
                }
                """));

        assertThat(new Explanation(Audience.TERMINAL).violation(report.property("deadlock")))
                .isEqualTo("""
                Deadlock after 4 steps (a shortest run):
                  start: box = [], meet = [], Q:1.heard = 0
                  1. P:0  box!ask, 7                       box: [] -> [(ask,7)]  m.pml:4
                  2. P:0  meet!tell                                              m.pml:5
                     Q:1  meet?heard                       heard: 0 -> tell      m.pml:9
                  3. Q:1  printf("%e, %3d%%\\n", heard, 5)                        m.pml:10
                       | tell,   5%
                  4. Q:1  -end-                                                  m.pml:11
                  end:   box = [(ask,7)], meet = []
                  stuck: P:0  box?tell, _  m.pml:6""");
    }
}
