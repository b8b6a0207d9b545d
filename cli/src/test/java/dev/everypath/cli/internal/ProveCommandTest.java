package dev.everypath.cli.internal;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.everypath.cli.Installed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(value = Installed.FRAMA_C, disabledReason = Installed.NO_FRAMA_C)
class ProveCommandTest {
    private static final String ONE =
            "/*@ assigns \\nothing; ensures \\result == ONE; */ int one(void) { return 1; }\n";

    @TempDir
    Path folder;

    /** Frama-C by itself finds fault with hardly any of these functions. They share a run, as each costs seconds. */
    @Test
    void aFunctionThatIsOnlySeeminglyProvedHasAGap() throws IOException {
        Invocation run = Invocation.on(
                folder.resolve("traps.c"), """
            #include <ctype.h>
                int global;
            union { int signedly; unsigned plainly; } both;
            /*@ assigns \\nothing; ensures \\result == 1; */ int unknown(void);

            /*@ requires \\false; assigns \\nothing; ensures \\result == 1; */
            int contradictory(void) { return 0; }
            /*@ assigns \\nothing; ensures \\result == 1; */
            int endless(void) { /*@ loop assigns \\nothing; */ while (1) {} return 0; }
            /*@ assigns \\nothing; ensures \\result == 1; */
            int trusting(void) { return unknown(); }
            /*@ assigns \\nothing; ensures \\result > 0; */
            int admitting(int n) { /*@ admit n > 0; */ return n; }
            /*@ assigns both; ensures \\result == 0; */
            int punning(void) { both.signedly = 0; both.plainly = 1; return both.signedly; }
            /*@ requires \\valid(p); assigns *p; ensures global == \\old(global); */
            void aliasing(int *p) { *p = 1; }
            /*@ assigns global; ensures global == 0; */
            void resting(void) { global = 0; aliasing(&global); }
            /*@ assigns \\nothing; */
            int silent(void) { return 1; }
            void empty(void) {}
                struct bits { unsigned two : 2; };
                /*@ requires 0 <= v < 9; assigns \\nothing; ensures \\result == v; */
                int cutting(int v) { struct bits b; b.two = v; return b.two; }
                /*@ assigns \\nothing; ensures \\result < 9; */
                int isascii(int c) { return 0; }
                /*@ assigns \\nothing; ensures \\result == 1; */
                int unsequenced(void) { int i = 0; return i++ + i++; }
                /*@ assigns \\nothing; */
                void jumping(unsigned n) { again: if (n--) goto again; }
            """, "prove", "--timeout", "1", "--json", "--require-complete");

        Map<String, List<String>> gaps = new HashMap<>();
        new ObjectMapper()
                .readTree(run.out())
                .at("/proof_receipt/incomplete")
                .forEach(gap -> gap.path("properties")
                        .forEach(function -> gaps.computeIfAbsent(function.asText(), first -> new ArrayList<>())
                                .add(gap.path("code").asText())));
        assertThat(run.exitCode()).isEqualTo(3);
        Map.ofEntries(
                        entry("contradictory", "PROPERTY_INCONSISTENT"),
                        entry("endless", "PROPERTY_INCONSISTENT"),
                        entry("trusting", "ASSUMED_CALLEE_CONTRACT"),
                        entry("admitting", "ASSUMED_VALID"),
                        entry("punning", "UNION_ACCESS"),
                        entry("aliasing", "GOAL_NOT_VALID"),
                        entry("resting", "UNPROVED_ASSUMPTION"),
                        entry("silent", "RESULT_UNCONSTRAINED"),
                        entry("empty", "NO_GOALS"),
                        entry("cutting", "BIT_FIELD"),
                        entry("isascii", "GOAL_NOT_VALID"),
                        entry("unsequenced", "AST_UNCLASSIFIED_WARNING"),
                        entry("jumping", "WP_NOT_RUN"))
                .forEach((function, code) ->
                        assertThat(gaps.get(function)).as(function).contains(code));
    }

    @Test
    void aProofOfAProfileIsCoveredUntilItsHeaderChanges() throws IOException {
        Path sources = Files.createDirectory(folder.resolve("a b,c;$d"));
        Path header = Files.writeString(sources.resolve("one.h"), "#define ONE 1\n");
        Files.writeString(sources.resolve("one.c"), "#include \"one.h\"\n" + ONE);
        String profiles =
                Files.writeString(sources.resolve("profiles.json"), """
            {"schema": "everypath-profiles/1", "profiles": {"unit": {"c": {
              "sources": ["one.c"], "functions": [{"id": "one", "requirement": "R1"}],
              "model": "Typed+nocast", "provers": ["cvc4"], "timeout_seconds": 5, "min_goals": 2}}}}
            """).toString();
        String receipt = folder.resolve("receipt.json").toString();

        Invocation run = Invocation.of(
                "prove", "--profiles", profiles, "--profile", "unit", "--receipt", receipt, "--require-complete");

        assertThat(run.out()).contains("Proved: 2 of 2 goals valid");
        assertThat(run.exitCode()).isZero();
        assertThat(Invocation.of("coverage", receipt, "--profiles", profiles).exitCode())
                .isZero();
        Files.writeString(header, "#define ONE 2\n");
        assertThat(Invocation.of("coverage", receipt, "--profiles", profiles).out())
                .contains("stale_source");
    }

    @Test
    void aLoopWithoutAnnotationsIsPointedOut() {
        Invocation run = Invocation.on(folder.resolve("loop.c"), """
            /*@ assigns \\nothing; */
            void spin(unsigned n) {
                while (n) n--;
            }
            """, "prove", "--timeout", "1");

        assertThat(run.out()).contains("loop.c:3  has no 'loop assigns'", "Incomplete: 0 of 1 goal valid");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void anErrorInGhostCodeComesWithItsLine() {
        assertThat(Invocation.on(folder.resolve("ghost.c"), "int g;\nvoid f(void) {\n//@ ghost g = 1;\n}\n", "prove")
                        .err())
                .contains("ghost.c:3: 'g' is a non-ghost lvalue");
    }

    @Test
    void aSyntaxErrorComesWithItsLine() {
        Invocation run = Invocation.on(folder.resolve("bad.c"), "int f(int x) {\n    return x +;\n}\n", "prove");

        assertThat(run.err()).endsWith("bad.c:2: syntax error at or before ';'\n  return x +;\n");
        assertThat(run.exitCode()).isEqualTo(2);
    }
}
