package dev.everypath.frontends.internal.petri;

import static dev.everypath.frontends.internal.Checks.place;
import static dev.everypath.frontends.internal.Checks.pnml;
import static dev.everypath.frontends.internal.Checks.source;
import static dev.everypath.frontends.internal.Checks.sweep;
import static dev.everypath.frontends.internal.Checks.transition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestPropertiesTest {
    private static final String ENABLED = "<is-fireable><transition>t</transition></is-fireable>";
    private static final String FEW = "<integer-le><tokens-count><place>a</place><place>b</place></tokens-count>"
            + "<integer-constant>5</integer-constant></integer-le>";

    private final Checkable net = pnml(place("a", 3) + place("b", 0) + transition("t", "a", "b b"));

    @Test
    void decidesReachabilityAndBounds() {
        assertThat(verdict("<place-bound><place>a</place><place>b</place></place-bound>")
                        .value())
                .hasValue(6);
        assertThat(verdict(in("all-paths globally", FEW)).status()).isEqualTo(Status.VIOLATED);
        Verdict either = verdict(in("all-paths globally disjunction", FEW + in("negation", ENABLED)));
        assertThat(either.status()).isEqualTo(Status.VERIFIED);
        assertThat(either.goal().text()).isEqualTo("a + b <= 5 || !(fireable(t))");
        assertThat(verdict(in("exists-path finally negation", ENABLED))
                        .witness()
                        .orElseThrow()
                        .steps())
                .hasSize(3);
        assertThat(verdict(in("exists-path finally conjunction", ENABLED + in("negation", FEW)))
                        .status())
                .isEqualTo(Status.VIOLATED);
    }

    @ParameterizedTest
    @CsvSource({
        "all-paths finally, LTL",
        "all-paths globally finally, LTL",
        "exists-path globally, CTL",
        "all-paths globally exists-path finally, CTL",
        "negation all-paths globally, CTL"
    })
    void leavesTemporalFormulasUnchecked(String operators, Goal.Kind logic) {
        Verdict verdict = verdict(in(operators, ENABLED));
        assertThat(verdict.status()).isEqualTo(Status.NOT_EXECUTED);
        assertThat(verdict.goal().kind()).isEqualTo(logic);
    }

    @Test
    void refusesWhatItCannotResolve() {
        assertThatThrownBy(() -> verdict("<place-bound><place>c</place></place-bound>"))
                .hasMessageStartingWith("f.xml:2:14: the net has no place with the id 'c'");
        assertThatThrownBy(() -> verdict(in("all-paths globally negation", FEW + FEW)))
                .hasMessageContaining("<negation> needs exactly 1 operand, but has 2");
        assertThatThrownBy(() -> verdict(in("all-paths globally" + " negation".repeat(950), FEW)))
                .hasMessageContaining("900 deep");
    }

    private Verdict verdict(String formula) {
        String file = in("property-set property", "<id>f</id><formula>\n" + formula + "</formula>");
        return sweep(net, ContestProperties.read(source("f.xml", file), net)).property("f");
    }

    private static String in(String elements, String content) {
        String[] names = elements.split(" ", -1);
        String xml = content;
        for (int i = names.length - 1; i >= 0; i--) {
            xml = "<" + names[i] + ">" + xml + "</" + names[i] + ">";
        }
        return xml;
    }
}
