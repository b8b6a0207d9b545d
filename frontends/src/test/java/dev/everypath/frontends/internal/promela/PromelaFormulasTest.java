package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static dev.everypath.frontends.internal.promela.Promela.sweep;
import static dev.everypath.frontends.internal.promela.Promela.violated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromelaFormulasTest {
    private static final String DECLARATIONS = """
            #define BUSY x > 0
            #define LEADS(p, q) [] (p -> <> q)
            bool a, b, c, F; byte x; chan box = [1] of { byte };
            """;
    private static final String PROCESS = "P{ byte own = 2; here: x++ }\n";

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '"', textBlock = """
            []<>a && <>[]b                  $ G F a && F G b                  $ 0
            always a until b                $ G a U b                         $ 0
            [] x == 0                       $ G (x == 0)                      $ 0
            a U b U c                       $ (a U b) U c                     $ 1
            a -> b --> c                    $ (a -> b) -> c                   $ 1
            a <-> b /\\ c \\/ !!a           $ a <-> ((b && c) || !!a)         $ 0
            !x == 1                         $ !x == 1                         $ 1
            X F V F                         $ X F R F                         $ 0
            LEADS(a, b)                     $ G (a -> F b)                    $ 0
            <>[] np_                        $ F G np_                         $ 0
            <> BUSY                         $ F BUSY                          $ 0
            [] (P@here -> P[0]:own == 2)    $ G (P@here -> (P[0]:own == 2))   $ 0
            [] (a -> P:own)                 $ G (a -> P:own)                  $ 0
            <> (a -> x : P:own)             $ F ((a -> x : P:own))            $ 0
            box?[1] W len(box) > 0;         $ (box?[1]) W (len(box) > 0)      $ 0
            """)
    void aBlockGroupsAsInSpin(String written, String grouped, int warnings) {
        Temporal.Stated stated = block(written);

        assertThat(stated.write(stated.formula())).isEqualTo(grouped);
        assertThat(stated.warnings()).hasSize(warnings);
    }

    @Test
    void aChainIsPointedOut() {
        assertThat(block("a U b U c").warnings())
                .containsExactly("m.pml:4:13: this groups as (a U b) U c, as in SPIN,"
                        + " but outside ltl blocks as a U (b U c); add parentheses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '"', textBlock = """
            [] (a ->              $ m.pml:4:10: this '(' is never closed
            a U                   $ m.pml:4:11: the formula ends too early, after 'U'
            ""                    $ m.pml:4:8: the formula is empty
            <> P@hear             $ m.pml:4:12:
            [] bx                 $ m.pml:4:10: 'bx' is not declared
            AG a                  $ m.pml:4:7: 'AG' belongs to CTL
            a => b                $ m.pml:4:9: '=>' is no operator here; write '->'
            ] @ here              $ m.pml:4:7: this ']' closes nothing
            [] a {                $ m.pml:4:12: expected '}', to close the formula
            [] (x = 1)            $ m.pml:4:13:
            """)
    void aMistakeIsPlacedInTheFile(String written, String message) {
        assertThatThrownBy(() -> block(written)).hasMessageStartingWith(message);
    }

    @Test
    void aFormulaFromOutsideSeesMacrosAndGroupsAsUsual() {
        PromelaModel model = read(DECLARATIONS + PROCESS);

        Temporal.Stated ltl = model.formula(Logic.LTL, new FormulaSource("LEADS(a, b) U b U c", "--ltl"));
        Temporal.Stated ctl = model.formula(Logic.CTL, new FormulaSource("AG E[P@here U BUSY]", "--ctl"));

        assertThat(ltl.write(ltl.formula())).isEqualTo("G (a -> F b) U (b U c)");
        assertThat(ctl.write(ctl.formula())).isEqualTo("AG E[P@here U BUSY]");
    }

    @Test
    void aConditionTellsAConditionalFromAnImplication() {
        PromelaModel model = read(DECLARATIONS + PROCESS);
        Goal holds = Goal.invariant("holds", "", model.condition("(x -> 1 : 0) == x && (a -> P:own)", ""));
        Goal fails = Goal.invariant("fails", "", model.condition("(x -> 0 : 1)", ""));

        assertThat(violated(sweep(model, holds, fails))).isEqualTo("fails");
    }

    private static Temporal.Stated block(String formula) {
        Goal goal = read(DECLARATIONS + "ltl { " + formula + " }\n" + PROCESS)
                .goals()
                .get(2);
        return (Temporal.Stated) Objects.requireNonNull(goal.temporal());
    }
}
