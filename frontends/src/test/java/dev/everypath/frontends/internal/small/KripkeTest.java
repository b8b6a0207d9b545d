package dev.everypath.frontends.internal.small;

import static dev.everypath.frontends.internal.Checks.source;
import static dev.everypath.frontends.internal.Checks.sweep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KripkeTest {
    private static Checkable load(long cap, String initial, String rules) {
        return KripkeReader.read(
                source("m.kripke", "spec = (G (< s N))\ninit = <" + initial + ">\nfair = []\n" + rules), cap);
    }

    @Test
    void everyRuleThatFiresGivesItsSuccessorsModuloTheCap() {
        Checkable model = load(5, "12", "{12, (== s 99)} -> {(+ s 1), (- 0 7)} {(> s 2)} -> {N}");
        assertThat(Texts.edges(model)).containsExactlyInAnyOrder("12>3", "12>-2", "12>0", "3>0");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            (/ -7 2),                     -3
            (% -7 2),                     -1
            (-9 2),                        7
            (* 2147483647 2147483647),   609
            """)
    void arithmeticIsExact(String expression, String successor) {
        assertThat(Texts.edges(load(1000, "0", "{0} -> {" + expression + "}"))).containsExactly("0>" + successor);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            (/ 1 (- s 1)),                             (/ 1 0) divides by zero (m.kripke:4)
            (* (* 2147483647 2147483647) 2147483647),  does not fit in 64 bits
            """)
    void arithmeticThatFailsInAReachableStateMakesTheModelInvalid(String expression, String reason) {
        assertThat(safety(load(9, "0", "{1} -> {" + expression + "}")).status()).isEqualTo(Status.VERIFIED);
        PropertyResult reached = safety(load(9, "1", "{1} -> {" + expression + "}"));
        assertThat(reached.status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(reached.reason().orElseThrow()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            spec = (X (< s 1));                        1:9: expected one of G, F
            spec = (G (!= s 1));                       1:12: expected one of G, F
            spec = (< s 1 2);                          1:15: expected the ')' that closes (<
            spec = (< s 01);                           1:13: a number is 0
            spec = (< s 2147483648);                   1:13: this number does not fit in 32 bits
            spec = (< s 1) fair = [];                  1:16: expected 'init = ...'
            spec = (< s 1) init = <> fair = [] {0} {}; 1:40: expected '->'
            spec = (< s 1) init = <> fair = [] x;      1:36: expected a rule
            """)
    void refusesABadFile(String text, String message) {
        assertThatThrownBy(() -> Texts.load("m", text)).hasMessageStartingWith("m:" + message);
    }

    private static PropertyResult safety(Checkable model) {
        return sweep(model, List.of(Goal.invariant("small", "", model.condition("s < N", "c"))))
                .property("small");
    }
}
