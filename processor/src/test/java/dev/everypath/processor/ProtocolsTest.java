package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The components for protocols as state: what counts as one state, and that no write or doubt hides in them. */
class ProtocolsTest {
    private static final String MODELS = """
            public class P {
                record Note(int from, int to, boolean bit) implements Addressed {}
                enum Alarm { SHORT, LONG }
                static class Cache { @LostOnCrash final Set<Integer> hot = new HashSet<>(); }
                static class Node { boolean stored; @LostOnCrash boolean seen; @LostOnCrash final int[] cells = {0}; final Cache cache = new Cache(); }
                static class Echo implements SequentialSpec<Integer, Integer, Integer> { public Integer initial() { return 0; }
                    public Integer result(Integer s, Integer o) { return o; } public Integer next(Integer s, Integer o) { return s; } }

                @Model static class Links { final Network<Note> net; Links(boolean ordered) { net = ordered ? Network.ordered() : Network.unordered(); }
                    @Action void send(@Range(max = 1) int from, boolean bit) { if (net.messages().size() < 2) net.send(new Note(from, 2, bit)); }
                    @Action void take(@From("net") Note note) { net.receive(note); }
                    @Action boolean duplicate(@From("net") Note note) { return net.messages().size() < 2 && net.duplicate(note); }
                    @Action boolean partition() { return net.partition(0); } @Action boolean heal() { return net.heal(); } }
                @Model static class Ordered extends Links { Ordered() { super(true); } }
                @Model static class Unordered extends Links { Unordered() { super(false); } }
                @Model static class Alarms { final Timers<Alarm> timers = new Timers<>();
                    @Action void start(Alarm alarm) { timers.start(alarm, alarm.ordinal() + 1); } @Action boolean tick() { return timers.tick(); }
                    @Action void fire(@From("timers") Alarm alarm) { timers.stop(alarm); } }
                @Model static class Restarts { final Node[] nodes = {new Node(), new Node()}; final Crashes crashes = new Crashes(); final FaultBudget faults = new FaultBudget(1);
                    @Action boolean work(@IndexOf("nodes") int n) { Node node = nodes[n]; node.stored = node.seen = true; node.cells[0] = 1; node.cache.hot.add(1); return crashes.isUp(n); }
                    @Action boolean crash(@IndexOf("nodes") int n) { return crashes.crash(n, nodes[n], new Node()) && faults.spend(); }
                    @Action boolean restart(@IndexOf("nodes") int n) { return crashes.restart(n); }
                    @Invariant boolean lostTogether() { Node node = nodes[0]; return node.seen == (node.cells[0] == 1) && node.seen != node.cache.hot.isEmpty(); } }
                @Model(allowDeadlock = true) static class Calls { final History<Integer, Integer> history = new History<>(); final boolean[] called = new boolean[2];
                    @Action boolean invoke(@IndexOf("called") int c) { if (called[c]) return false; called[c] = true; history.invoke(c, c); return true; }
                    @Action boolean respond(@IndexOf("called") int c) { if (!history.isWaiting(c)) return false; history.respond(c, c); return true; }
                    @Invariant boolean linearizable() { return history.isLinearizable(new Echo()); } }

                @Model(allowDeadlock = true) static class TimedSpecification extends Calls {
                    @Override boolean linearizable() { return history.isLinearizable(new Timed()); } }
                @Model static class TimedNode { static class Boot { @LostOnCrash boolean late = System.nanoTime() == 0; } final Boot node = new Boot(); final Crashes crashes = new Crashes();
                    @Action void crash() { crashes.crash(0, node, new Boot()); } }
                @Model static class Twice extends Unordered { @Action void again(@From("net") Note note) { take(note); take(note); } }
            }
            """;

    /** In a file of its own, as every specification beside a model counts as one that it may use. */
    private static final String TIMED = """
            class Timed extends P.Echo { @Override public Integer next(Integer s, Integer o) { return (int) System.nanoTime(); } }
            """;

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("P", MODELS, "Timed", TIMED));
    }

    /**
     * Up to two of four notes are 15 multisets, or 17 pairs of queues, with a partition or without. The timers have 3 and
     * 4 values. Two nodes have 4 states before the crash, and after it 2 * 2 * (2 down + 3 up), less the 4 that do not
     * show which one crashed. Two calls are none, 4 alone, 4 that overlap, and 4 in sequence.
     */
    @ParameterizedTest
    @CsvSource({"Unordered, 30", "Ordered, 34", "Alarms, 12", "Restarts, 20", "Calls, 13"})
    void onlyWhatMattersIsState(String name, int states) throws Exception {
        Report report = compiled.check("P$" + name);
        assertThat(report.isVerified()).as("%s", report).isTrue();
        assertThat(report.states()).isEqualTo(states);
        assertThat(BothPaths.assertAgree(compiled.model("P$" + name), name)).isEqualTo(states);
    }

    @ParameterizedTest
    @CsvSource({"TimedSpecification", "TimedNode"})
    void theUsersOwnCodeIsStillRead(String name) throws Exception {
        Verdict verdict = compiled.check("P$" + name).property("assert");
        assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(verdict.reason().orElseThrow()).contains("reads the clock");
    }

    @Test
    void aMisuseIsShownAtTheLineOfTheModel() throws Exception {
        String text = new Explanation(Audience.TEST)
                .violation(compiled.check("P$Twice").property("assert"));
        assertThat(text).contains("this message cannot arrive now", "P.java:11").doesNotContain("Network.java");
    }
}
