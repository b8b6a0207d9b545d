package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LtlCommandTest {
    @Test
    void printsHoaByDefault() {
        assertThat(Invocation.of("ltl", "p U x > 1")).isEqualTo(new Invocation(0, """
                HOA: v1
                name: "p U x > 1"
                States: 2
                Start: 0
                AP: 2 "p" "x > 1"
                acc-name: Buchi
                Acceptance: 1 Inf(0)
                properties: trans-labels explicit-labels state-acc
                --BODY--
                State: 0
                [0&!1] 0
                [1] 1
                State: 1 {0}
                [t] 1
                --END--
                """, ""));
    }

    @Test
    void printsANeverClaimThatEndsOnceItHasMatched() {
        assertThat(Invocation.of("ltl", "p U x > 1", "--to", "never").out()).isEqualTo("""
                never { /* p U x > 1 */
                T0_S0:
                    if
                    :: (p && !(x > 1)) -> goto T0_S0
                    :: (x > 1) -> goto accept_all
                    fi;
                accept_all:
                    skip
                }
                """);
        assertThat(Invocation.of("ltl", "G p && F !p", "--to", "never").out()).endsWith("T0_S0:\n    false;\n}\n");
    }

    @Test
    void putsTheMarksOfAGeneralizedAutomatonOnItsEdges() {
        assertThat(Invocation.of("ltl", "G F p && G F q", "--generalized").out())
                .contains("States: 1\n", "Acceptance: 2 Inf(0)&Inf(1)\n", "[0&1] 0 {0 1}\n", "[!0&!1] 0\n");
        assertThat(Invocation.of("ltl", "G F p && G F q", "--generalized", "--to", "dot")
                        .out())
                .contains("0 -> 0 [label=\"p && q {0 1}\"];");
    }

    @Test
    void namesStayText() {
        String formula = "G \"a\\&lt;\u001b\"";
        assertThat(Invocation.of("ltl", formula).out()).contains("AP: 1 \"a\\\\&lt;\\\\u001b\"\n");
        assertThat(Invocation.of("ltl", formula, "--to", "dot").out())
                .contains("0 [shape=doublecircle];", "[label=\"a\\\\&amp;lt;\\\\u001b\"];");
        Invocation never = Invocation.of("ltl", formula, "--to", "never");
        assertThat(never.exitCode()).isEqualTo(2);
        assertThat(never.err()).contains("Promela has no names in quotes");
    }

    @Test
    void aLongChainOfEquivalencesStaysShort() {
        String parity = IntStream.range(0, 60).mapToObj(i -> "p" + i).collect(Collectors.joining(" <-> "));
        assertThat(Invocation.of("ltl", "G (" + parity + ")").out())
                .contains("Alias: @a0 ")
                .hasSizeLessThan(5_000);
    }

    @Test
    void refusesBadInputAndPrintsNoAutomaton() {
        assertRefused("give a formula", "ltl");
        assertRefused("the formula ends too early, after 'U'", "ltl", "p && q U");
        assertRefused("belongs to CTL", "ltl", "AG p");
        assertRefused("cannot be generalized", "ltl", "G p", "--to", "never", "--generalized");
        String many = IntStream.range(0, 70)
                .mapToObj(i -> "(G F p" + i + " && q == " + i + ")")
                .collect(Collectors.joining(" || "));
        assertRefused("building the automaton passed the limit of 63 eventualities", "ltl", many);
    }

    private static void assertRefused(String cause, String... arguments) {
        Invocation refused = Invocation.of(arguments);
        assertThat(refused.err()).contains(cause);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.exitCode()).isEqualTo(2);
    }
}
