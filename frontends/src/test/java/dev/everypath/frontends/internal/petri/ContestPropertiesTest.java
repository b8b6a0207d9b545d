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
import java.util.List;
import java.util.Objects;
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
        "f, all-paths finally, LTL, F fireable(t)",
        "f, all-paths next, LTL, X fireable(t)",
        "Net-CTLFireability-01, all-paths next, CTL, AX fireable(t)",
        "CTL-Net-LTLFireability-01, all-paths globally finally negation, LTL, G F !fireable(t)",
        "f, all-paths, LTL, fireable(t)",
        "f, exists-path globally, CTL, EG fireable(t)",
        "f, all-paths globally exists-path finally, CTL, AG EF fireable(t)",
        "f, negation all-paths globally, CTL, !AG fireable(t)",
        "f, negation, CTL, !fireable(t)"
    })
    void tellsTheLogicsApart(String id, String operators, Goal.Kind logic, String text) {
        assertThat(goal(id, in(operators, ENABLED)))
                .extracting(Goal::kind, Goal::text)
                .containsExactly(logic, text);
    }

    @Test
    void anUntilGoesByTheNamesOfItsPartsAndAConditionIsOneProposition() {
        String reach = in("reach conjunction", FEW + ENABLED);
        String before = in("before disjunction", in("next", FEW) + in("negation", FEW));

        Goal goal = goal("f", in("all-paths until", reach + before));

        assertThat(goal.text()).isEqualTo("(X (a + b <= 5) || !(a + b <= 5)) U (a + b <= 5 && fireable(t))");
        assertThat(Objects.requireNonNull(goal.temporal()).propositions()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "exists-path globally finally, f.xml:2:24: <finally> does not stand directly inside",
        "exists-path negation next, f.xml:2:14: <negation> stands where <next>",
        "globally, f.xml:2:1: <globally> does not stand directly inside",
        "all-paths until before, f.xml:2:12: <until> has no <reach>",
        "all-paths weakly next, f.xml:2:12: <weakly> is not a known operator"
    })
    void refusesWhatIsNeitherLogic(String operators, String message) {
        assertThatThrownBy(() -> goal("f", in(operators, ENABLED))).hasMessageStartingWith(message);
    }

    @Test
    void refusesWhatItCannotResolve() {
        assertThatThrownBy(() -> verdict("<place-bound><place>c</place></place-bound>"))
                .hasMessageStartingWith("f.xml:2:14: the net has no place with the id 'c'");
        assertThatThrownBy(() -> verdict(in("all-paths globally negation", FEW + FEW)))
                .hasMessageContaining("<negation> needs exactly 1 operand, but has 2");
        assertThatThrownBy(() -> verdict(in("all-paths globally" + " negation".repeat(950), FEW)))
                .hasMessageContaining("900 deep");
        assertThatThrownBy(() -> verdict(in("all-paths" + " next".repeat(300), FEW)))
                .hasMessageContaining("300 deep");
    }

    private Verdict verdict(String formula) {
        return sweep(net, List.of(goal("f", formula))).property("f");
    }

    private Goal goal(String id, String formula) {
        String file = in("property-set property", in("id", id) + "<formula>\n" + formula + "</formula>");
        return ContestProperties.read(source("f.xml", file), net).get(0);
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
