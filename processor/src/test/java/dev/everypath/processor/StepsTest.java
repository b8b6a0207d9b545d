package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.TraceStep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is said about steps, and not states: step invariants and coverage. */
class StepsTest {
    private static final String MODELS = """
            public class S {
                @Model static class Terms {
                    static class Node { int term; final List<Integer> log = new ArrayList<>(); }
                    final Node[] nodes = {new Node(), new Node()};
                    @Action boolean elect(@IndexOf("nodes") int n) { if (nodes[n].term == 2) return false; nodes[n].log.add(++nodes[n].term); return true; }
                    @Action boolean forget() { if (nodes[1].term < 2) return false; nodes[1].term = 0; nodes[1].log.clear(); return true; }
                    @Action boolean idle() { return nodes[0].term > 2; }
                    @StepInvariant boolean firstGrows(Terms before) { return nodes[0].term >= before.nodes[0].term && nodes[0].log.containsAll(before.nodes[0].log); }
                    @StepInvariant boolean secondGrows(Terms before) { return nodes[1].term >= before.nodes[1].term; }
                }
                @Model static class Widening {
                    final Set<Integer> seen = new HashSet<>();
                    @Action void see(@Range(max = 12) int n) { seen.add(n); }
                    @StepInvariant boolean byOne(Widening before) { return seen.size() - before.seen.size() <= 1 && seen.containsAll(before.seen); }
                    @StepInvariant boolean neverFull(Widening before) { return seen.size() < 13; }
                }
                @Model static class Bounded {
                    int n;
                    @Action void up() { n++; }
                    @Bound boolean small() { return n < 3; }
                    @StepInvariant boolean low(Bounded before) { return n <= 3; }
                }
                @Model static class Meddling {
                    final int[] n = {0};
                    @Action void up() { n[0] = (n[0] + 1) % 5000; }
                    @StepInvariant boolean rule(Meddling before) { if (n[0] == 4321) Arrays.fill(before.n, 7); return true; }
                }
                @Model static class Throwing {
                    int n;
                    @Action void up() { n = (n + 1) % 5; }
                    @StepInvariant boolean rule(Throwing before) { return 9 / (n - 3) != before.n + 99; }
                }
            }""";

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("S", MODELS));
    }

    @Test
    void theRunEndsWithTheStepThatBreaksTheRule() throws Exception {
        Report report = compiled.check("S$Terms");

        assertThat(report.property("firstGrows").status()).isEqualTo(Status.VERIFIED);
        assertThat(report.property("secondGrows").counterexample().orElseThrow().steps())
                .extracting(TraceStep::action)
                .containsExactly("elect(1)", "elect(1)", "forget");
    }

    @Test
    void everyActionIsCountedAndAnIdleOneIsNamed() throws Exception {
        Report report = compiled.check("S$Terms");

        assertThat(report.coverage()).containsExactly(entry("elect", 12L), entry("forget", 3L), entry("idle", 0L));
        assertThat(report.warnings()).containsExactly("never fired: 'idle'");
    }

    @Test
    void neitherIsUpsetByAStateThatOutgrowsItsBits() throws Exception {
        Report report = compiled.check("S$Widening");

        assertThat(report.property("byOne").status()).isEqualTo(Status.VERIFIED);
        assertThat(report.property("neverFull").counterexample().orElseThrow().steps())
                .hasSize(13);
        assertThat(report.coverage()).containsExactly(entry("see", 13L << 13));
    }

    @Test
    void noStepLeavesAStateThatIsCut() throws Exception {
        assertThat(compiled.check("S$Bounded").property("low").status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aRuleThatWritesOrThrowsMakesTheModelInvalid() throws Exception {
        assertThat(compiled.check("S$Meddling").property("rule").reason().orElseThrow())
                .contains("'rule' changed 'n' in the state before the step");
        assertThat(compiled.check("S$Throwing").property("rule").reason().orElseThrow())
                .contains("'rule' threw", "/ by zero");
    }
}
