package dev.everypath.frontends.internal.reduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.Checks;
import dev.everypath.frontends.internal.format.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One model for each rule of the reductions, which loses an outcome without that rule. Random models seldom hang on a
 * single rule. Bars separate processes, and the last step of each tells what it has seen in {@code x}.
 */
class DependenceTest {
    private static final String GLOBALS = """
            #define TELL if :: x == 0 :: x != 0 fi
            byte g, zero, one = 1, a[2]; chan link;
            chan c = [2] of { byte }; chan d = [1] of { byte }; chan e[2] = [1] of { byte };
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "g = 1 | x = g",
                "a[0] = 1 | y = 0; x = a[y]",
                "a[1] = 1 | y = 1; x = a[y]",
                "a[1] = 1 | x = a[1]",
                "a[1] = 1 | y = 1; x = a[y % 2]",
                "a[1] = 1 | y = 1; x = a[1 & y]",
                "a[1] = 1 | y = 0; x = a[!y]",
                "a[1] = 1 | y = 0; x = a[(y -> 0 : 1)]",
                "a[1] = 1 | x = a[(one -> 1 : 0)]",
                "a[1] = 1 | x = (zero -> a[1 / zero] + a[1 % zero] : a[1])",
                "y = 1; y = 0 | x = P0:y",
                "y = 1; here: y = 0 | x = P0@here",
                "here: false | x = P0[g]@here | g = 1",
                "active [2] proctype Twin() { byte x, y; y = g; g = y + 1; x = g - y - 1; TELL }"
            })
    void onVariables(String processes) {
        compare(processes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c!1 | x = len(c)",
                "c!1; g = 1; c?_ | g == 1; x = len(c)",
                "c!1 | x = c?[1]",
                "d!1 | if :: nfull(d) -> x = 1 :: full(d) fi",
                "c!0; g = 1; c!1 | g == 1; if :: c??1 -> x = 1 :: c?0 fi",
                "c!1; g = 1; c!!0 | g == 1; c?x",
                "c!0 | c!1 | c?x",
                "c!0; c!1 | c?x | c?_",
                "e[1]!1 | y = 1; x = len(e[y])",
                "c!1 | link = c; x = len(link)",
                "active proctype Owner() { chan own = [1] of { byte }; link = own; own!1; false } | link != 0; x = len(link)",
                "c!1; g = 1; c!1 | g == 1; atomic { do :: c?_ -> y++ :: else -> break od }; x = y - 1",
                "c!1; g = 1; c!1 | g == 1; atomic { y = 0; do :: c?_ -> y++ :: else -> break od }; x = y - 1",
                "g == 1; x = len(link); a[0] = 1"
                        + " | active proctype Owner() { chan own = [1] of { byte }; link = own; g = 1 }"
                        + " | g == 1; x = a[0]"
            })
    void onChannels(String processes) {
        compare(processes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c!1 | if :: c?x :: skip fi",
                "c!1 | if :: c?x :: else fi",
                "d!1; g = 1; c!1 | g == 1; if :: c?x :: d?_ fi",
                "c!1 | atomic { g = 1; y = 1; c?_; g = 0 } | x = g",
                "c!1 | atomic { d!1; c?_; d?_ } | x = len(d)",
                "atomic { y = 1; here: c?_ } | c!1 | x = P0@here",
                "d!1; g = 1; d?_ | g == 1; if :: d!1 -> x = 1 :: skip fi",
                "d!1; g = 1; d?_ | g == 1; if :: d!1 -> x = 1 :: else fi",
                "y = 1; r?_ | if :: r!1 -> x = 1 :: else fi",
                "c!1 | atomic { g = 1; c?_; g = 0 } | x = g",
                "c!1 | atomic { g == 0; c?_; x = g } | g = 1",
                "c!1 | atomic { len(d) == 0; c?_; x = len(d) } | d!1",
                "c!1 | atomic { y = 1; if :: c?x :: skip fi }",
                "c!1 | if :: g == 1 :: atomic { else; c?_; x = g } fi | g = 1",
                "c!1 | g = 1; if :: r?_ :: atomic { y = 1; c?_ } fi; r?_ | g == 1; if :: r!1 :: else -> x = 1 fi"
            })
    void onWhetherAStepIsReady(String processes) {
        compare(processes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "skip | x = _nr_pr - 1",
                "proctype Child() { byte x = g; TELL } | g = 1 | run Child()",
                "proctype Child() { g = 1 } | proctype Parent() { run Child() } | x = g | run Parent()",
                "proctype Child() { byte y; y = g; g = y + 1; assert(g == y + 1) }"
                        + " | proctype Parent() { run Child(); false }"
                        + " | active proctype Root() { atomic { run Parent(); run Parent() } }"
            })
    void onProcessesThatComeAndGo(String processes) {
        compare(processes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "proctype Child(byte x) { skip; TELL; x = 2 } | if :: run Child(0) :: run Child(1) fi",
                "if :: _priority = 1 :: _priority = 3 fi; g = 1 | x = g",
                "if :: y = 1 :: y = 0 fi; skip; printf(\"%d\", 1 / y + 1)",
                "if :: y = 1 :: y = 0 fi; skip; printf(\"%d\", 1 + 1 % y)",
                "if :: y = 1 :: y = 0 fi; skip; printf(\"%d\", 1 % y)",
                "if :: y = 1 :: y = 2 fi; skip; printf(\"%d\", a[y])",
                "proctype Child() { byte x = g; TELL } | if :: g = 1 :: skip fi; run Child()",
                "do :: skip; if :: y == 1 -> break :: else fi; if :: y = 1 :: y = 0 fi; skip od",
                "byte w[2]; if :: w[0] = 1 :: skip fi; w[1] = 1; x = w[0]"
            })
    void onValuesThatSeemDead(String processes) {
        compare(processes);
    }

    @Test
    void onACellThatOnlyAPropertyReads() {
        compareGraphs("byte a[2]; active proctype P() { skip; a[_pid] = 1; a[_pid] = 0 }", "a[0] == 1");
    }

    /**
     * Any process may take a run's first step, so each begins with one that does nothing. After that the youngest is tried
     * first, so they are declared in both orders.
     */
    private static void compare(String processes) {
        List<String> declarations = new ArrayList<>();
        for (String process : processes.split(" \\| ", -1)) {
            declarations.add(
                    process.contains("proctype")
                            ? process
                            : "active proctype P%d() { byte x, y; skip; %s; TELL }"
                                    .formatted(declarations.size(), process));
        }
        String globals = GLOBALS + (processes.contains("r?") ? "chan r = [0] of { byte };\n" : "");
        compareGraphs(globals + String.join("\n", declarations), "true");
        // A process can refer only to one that is declared before it.
        if (!processes.contains("P0")) {
            Collections.reverse(declarations);
            compareGraphs(globals + String.join("\n", declarations), "true");
        }
    }

    private static void compareGraphs(String text, String condition) {
        Checkable model = Format.load(Checks.source("m.pml", text));
        Atom atom = model.condition(condition, "test");
        GraphComparison graphs = new GraphComparison(new Subject(model, atom, atom, text));

        assertThat(graphs.isSmallEnough()).as(text).isTrue();
        graphs.comparePlainPaths();
    }
}
