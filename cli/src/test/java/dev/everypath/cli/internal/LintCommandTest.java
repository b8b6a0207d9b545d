package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LintCommandTest {
    private static final String MODEL = "byte x; init { x++ } ltl answered { [] (x == 0) -> <> (x == 1) }";

    @TempDir
    Path folder;

    @Test
    void diagnosesTheFormulasOfAModel() {
        Invocation run = Invocation.on(folder.resolve("m.pml"), MODEL, "lint", "--ctl", "AG (x -> AX x)");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("""
                answered: [] (x == 0) -> <> (x == 1)
                  Reads as: (G (x == 0)) -> (F (x == 1))
                  Atoms:    x == 0; x == 1
                  Class:    LTL, liveness; its automaton has 1 state
                  Warning:  G covers only 'x == 0', so one state without that makes the formula true; \
                for 'whenever', write G (p -> ...)

                ctl1: AG (x -> AX x)
                  Reads as: AG (x -> (AX x))
                  Atoms:    x
                  Class:    CTL, safety
                  Note:     nothing follows from 'x' if it is never true; --reach tells whether it is
                  Note:     X counts steps, so the verdict can change when a step is split or another process is added

                2 formulas, 1 warning. No property was checked.
                """);
    }

    @Test
    void needsNoModel() {
        Invocation run = Invocation.of("lint", "--ltl", "[]<> n > 1", "--json");

        assertThat(run.exitCode()).isZero();
        assertThat(run.json())
                .isEqualTo("{\"schema\":\"everypath-lint/1\",\"formulas\":[{\"id\":\"ltl1\",\"kind\":\"ltl\","
                        + "\"text\":\"[]<> n > 1\",\"reads_as\":\"G F (n > 1)\",\"atoms\":[\"n > 1\"],"
                        + "\"class\":\"liveness\",\"automaton_states\":2,\"warnings\":[],\"notes\":[]}]}");
    }

    @Test
    void refusesWhatItCannotRead() {
        Invocation unknown = Invocation.on(folder.resolve("m.pml"), MODEL, "lint", "--ltl", "F y");

        assertThat(unknown.exitCode()).isEqualTo(2);
        assertThat(unknown.err()).contains("--ltl:1:3: 'y' is not declared");
        assertThat(Invocation.of("lint").err()).contains("there is no formula to diagnose");
        assertThat(Invocation.of("lint", "--ltl", "F p", "--only", "a").err()).contains("--only needs a model");
    }
}
