package dev.everypath.frontends.internal.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            LTL $ G !(a && b)          $ SAFETY
            LTL $ a W X b              $ SAFETY
            LTL $ !F a                 $ SAFETY
            LTL $ F a -> G b           $ SAFETY
            LTL $ !(a R b)             $ LIVENESS
            LTL $ G (a -> F b)         $ LIVENESS
            LTL $ G F a -> G F b       $ LIVENESS
            LTL $ G a <-> G b          $ LIVENESS
            CTL $ !EF a                $ SAFETY
            CTL $ AG EF a              $ REACHABILITY
            CTL $ !AF a                $ REACHABILITY
            CTL $ E[true U a]          $ REACHABILITY
            CTL $ !EG a                $ LIVENESS
            CTL $ EF a && A[a U b]     $ LIVENESS
            """)
    void aSoundFormulaGetsItsClassAndNoWarning(Logic logic, String formula, PropertyClass expected) {
        Diagnosis diagnosis = diagnose(logic, formula);

        assertThat(diagnosis.propertyClass()).isEqualTo(expected);
        assertThat(diagnosis.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '"', textBlock = """
            LTL $ G (a -> F a)               $ it is always true
            LTL $ G F a && F G !a            $ it is never true
            LTL $ G (b -> F (a && !a))       $ 'F (a && !a)' is never true
            CTL $ AG EF (a || !a)            $ 'a || !a' is always true
            LTL $ G (a || a && b)            $ 'b' has no effect
            LTL $ b U F a                    $ 'b' has no effect
            LTL $ x > 0                      $ it speaks of the initial state alone
            LTL $ a -> F b                   $ 'a' is tested in the initial state alone
            LTL $ [] (a) -> <> (b)           $ G covers only 'a'
            CTL $ AG a -> AF b               $ AG covers only 'a'
            CTL $ EF (a -> b)                $ F over '->' is true as soon as 'a' is false
            LTL $ a U b U c                  $ f, column 7: this groups as
            """)
    void aLikelyMistakeGetsOneWarning(Logic logic, String formula, String warning) {
        assertThat(diagnose(logic, formula).warnings())
                .singleElement()
                .asString()
                .startsWith(warning);
    }

    @Test
    void aLargeFormulaIsTestedOnlyInPart() {
        String many =
                IntStream.range(0, 2000).mapToObj(i -> "EF (a" + i + " && b)").collect(Collectors.joining(" && "));

        assertThat(diagnose(Logic.CTL, many).notes()).singleElement().asString().startsWith("it is too large");
    }

    private static Diagnosis diagnose(Logic logic, String formula) {
        return Diagnosis.of(Subject.of("f", logic, new FormulaSource(formula, "f")));
    }
}
