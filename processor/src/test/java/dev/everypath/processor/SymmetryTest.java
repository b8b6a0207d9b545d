package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.Step;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code @Symmetric} stores, shows and refuses. */
class SymmetryTest {
    private static final String MODELS = """
            public class S {
                @Model(allowDeadlock = true) static class Graphs {
                    @Symmetric({"edge", "edge"}) final boolean[][] edge;
                    Graphs(int n) { edge = new boolean[n][n]; }
                    @Action void join(@IndexOf("edge") int a, @IndexOf("edge") int b) { edge[a][b] = edge[b][a] = a != b; }
                }
                @Model static class Mappings {
                    @Symmetric @IndexOf("next") final int[] next;
                    Mappings(int n) { next = new int[n]; }
                    @Action void point(@IndexOf("next") int a, @IndexOf("next") int b) { next[a] = b; }
                }
                @Model(allowDeadlock = true) @Ltl(name = "firstStays", value = "G pc[0] < 3") static class Race {
                    @Symmetric @Range(max = 3) final int[] pc = {0, 1, 0, 0};
                    @Range(max = 12) int sum = 1;
                    @Action boolean step(@IndexOf("pc") int t) { sum++; return ++pc[t] <= 3; }
                    @Invariant boolean oneWinner() { return IntStream.of(pc).filter(p -> p == 3).count() < 2; }
                    @StepInvariant boolean slow(Race before) { return before.sum < 7; }
                    @Proposition boolean firstIdle() { return pc[0] == 0; }
                }
                static class Base {
                    @Symmetric @Range(max = 2) final int[] pc = new int[5];
                    @Action boolean step(@IndexOf("pc") int t) { return ++pc[t] <= 2; }
                }
                @Model(allowDeadlock = true) static class Favourite extends Base {
                    @Action boolean skip(@IndexOf("pc") int t) { return t == 3 && pc[t] == 1 && --pc[t] == 0; }
                }
                @Model(allowDeadlock = true) static class Unmarked extends Base {
                    final boolean[] seen = new boolean[5];
                    @Action void see(@IndexOf("pc") int t) { seen[t] = pc[t] == 1; }
                }
                @Model(allowDeadlock = true) static class Partial extends Base {
                    @Invariant boolean apart() { return pc[1] + pc[3] < 4; }
                }
                @Model(allowDeadlock = true) static class Failing extends Base {
                    @Action void look(@IndexOf("pc") int t) { assert t != 2 || pc[t] < 2; }
                }
                @Model(allowDeadlock = true) static class Bounded extends Base {
                    @Bound boolean small() { return pc[2] < 2; }
                }
                @Model static class Ending extends Base {
                    @Symmetric("pc") int last = -1;
                    @Override boolean step(int t) { last = t; return super.step(t); }
                    @Terminal boolean done() { return last != 2; }
                }
                @Model static class First {
                    @Symmetric enum Id { A, B, C }
                    final Set<Id> waiting = new HashSet<>();
                    @Action void await(Id id) { waiting.add(id); }
                    @Action boolean wake() { return !waiting.isEmpty() && waiting.remove(waiting.iterator().next()); }
                }
                @Model(allowDeadlock = true) static class Sorted extends Base {
                    record Pair(@Symmetric("pc") int low, @Symmetric("pc") int high) { Pair { if (low > high) throw new IllegalArgumentException(); } }
                    Pair pair;
                    @Action void pair(@IndexOf("pc") int a, @IndexOf("pc") int b) { pair = new Pair(Math.min(a, b), Math.max(a, b)); }
                }
                @Model(allowDeadlock = true) static class Beyond {
                    @Symmetric final boolean[] won = new boolean[3];
                    @Action void win(@IndexOf("won") int t) { won[t] = true; }
                    @Bound boolean open() { return !(won[0] || won[1] || won[2]); }
                    @Invariant boolean notSecond() { return !won[1]; }
                }
                @Model(allowDeadlock = true) static class Late {
                    @Symmetric final boolean[] won = new boolean[3];
                    @Range(max = 30000) int clock;
                    @Action boolean tick() { return clock < 30000 && ++clock > 0; }
                    @Action boolean win(@IndexOf("won") int t) { return clock == 30000 && !(won[0] || won[1] || won[2]) && (won[t] = true); }
                    @Invariant boolean notSecond() { return !won[1]; }
                }
                @Model static class Nodes { @Symmetric final boolean[] nodes = new boolean[3]; @Action void idle() {} }
                @Model static class Crashing extends Nodes {
                    @Symmetric("nodes") final Crashes crashes = new Crashes();
                    @Action boolean crash(@IndexOf("nodes") int n) { return crashes.crash(n, new Node(), new Node()); }
                    static class Node { @LostOnCrash boolean busy; }
                }
                @Model static class Timing extends Nodes {
                    @Symmetric("nodes") final Timers<Integer> timers = new Timers<>();
                    @Action void start(@IndexOf("nodes") int n) { timers.start(n, 1); }
                    @Action boolean tick() { return timers.tick(); }
                }
                @Model static class Calling extends Nodes {
                    @Symmetric({"nodes", "", "nodes"}) final History<Integer, Integer> history = new History<>();
                    @Action void invoke(@IndexOf("nodes") int n) { if (history.size() == 0) history.invoke(n, 0); }
                    @Action void respond(@IndexOf("nodes") int n, @IndexOf("nodes") int by) { if (history.isWaiting(n)) history.respond(n, by); }
                }
                @Model static class Splitting extends Nodes {
                    record Note(@Symmetric("nodes") int from, @Symmetric("nodes") int to, boolean bit) implements Addressed {}
                    @Symmetric("nodes") final Network<Note> net = Network.ordered();
                    @Action boolean split(@IndexOf("nodes") int n) { return net.partition(n); }
                }
                @Model static class Sending extends Nodes {
                    final Network<Splitting.Note> net = Network.ordered();
                    @Action void send(@IndexOf("nodes") int n, boolean bit) {
                        if (net.messages().stream().filter(note -> note.from() == n).count() < 3) net.send(new Splitting.Note(n, -1, bit));
                    }
                    @Action void take(@From("net") Splitting.Note note) { net.receive(note); }
                }
                @Model static class Shorter extends Base { @Symmetric("pc") boolean[] up = new boolean[4]; }
                @Model static class Ragged extends Base { @Symmetric("pc") int[][] rows = {{}, {}, {1}, {}, {}}; }
                @Model static class Narrow extends Base { @Symmetric("pc") @Range(max = 3) int boss; }
                @Model static class Wordy extends Base { @Symmetric("pc") String name; }
                @Model static class Unknown extends Base { record Vote(@Symmetric("nodes") int by) {} Vote vote; }
            }""";

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("S", MODELS));
    }

    /** Unlabelled graphs and mappings have well-known counts, and many ties that no signature breaks. */
    @ParameterizedTest
    @CsvSource({"Graphs, 1, 1", "Graphs, 4, 11", "Graphs, 6, 156", "Mappings, 5, 47", "Mappings, 6, 130"})
    void countsStructuresUpToIsomorphism(String name, String size, long classes) throws Exception {
        Checkable model = compiled.model("S$" + name, size);
        Report report = check(model, model.goals(), true);
        assertThat(report.property("assert").status()).isEqualTo(Status.VERIFIED);
        assertThat(report.states()).isEqualTo(classes);
    }

    /** A node is in one of k situations in the first, second and last, so three nodes make (k + 2 choose 3) classes. */
    @ParameterizedTest
    @CsvSource({"Crashing, 8, 4", "Timing, 27, 10", "Calling, 13, 4", "Splitting, 4, 2", "Sending, 3375, 680"})
    void renamesTheNodesInProtocolParts(String name, long states, long classes) throws Exception {
        Checkable model = compiled.model("S$" + name);
        Report report = check(model, model.goals(), true);
        assertThat(report.property("assert").status()).isEqualTo(Status.VERIFIED);
        assertThat(report.states()).isEqualTo(classes);
        assertThat(check(model, model.goals(), false).states()).isEqualTo(states);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aCounterexampleIsARealRun(SearchOrder order) throws Exception {
        Checkable model = compiled.model("S$Race");
        Report report = new Verification(
                        model,
                        model.goals(),
                        new SearchOptions(order, Budget.NONE, true, false, 1, true),
                        SearchListener.SILENT)
                .run();
        assertThat(report.search().reduced()).isTrue();
        assertThat(replayed(report, "oneWinner").stream().filter(pc -> pc == 3)).hasSize(2);
        assertThat(replayed(report, "slow").stream().mapToInt(pc -> pc).sum()).isEqualTo(8);
    }

    /** The counters after the steps of a run, each of which must change what its name says. */
    private static List<Integer> replayed(Report report, String property) {
        List<Integer> pc = new ArrayList<>(List.of(0, 1, 0, 0));
        for (Step step :
                report.property(property).counterexample().orElseThrow().steps()) {
            int thread = Integer.parseInt(step.action().replaceAll("\\D", ""));
            pc.set(thread, pc.get(thread) + 1);
            assertThat(step.changedValues())
                    .hasSize(2)
                    .containsEntry("pc[" + thread + "]", pc.get(thread).toString());
        }
        return pc;
    }

    @Test
    void formulasSeeEveryState() throws Exception {
        Checkable model = compiled.model("S$Race");
        Report report = check(model, model.goals(), true);
        assertThat(report.property("firstStays").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.search().reductionNote())
                .isEqualTo("symmetry over the 4 indices of 'pc'; formulas are checked without it");
        assertThat(check(model, model.goals(), false).search().reduced()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "pc[0] <= pc[3], false, VIOLATED",
        "pc[1] > 0, false, VERIFIED",
        "firstIdle || sum > 2, false, VIOLATED",
        "sum <= 3 * pc.length, true, VERIFIED"
    })
    void aConditionThatCouldTellIdsApartSeesEveryState(String text, boolean reduced, Status status) throws Exception {
        Checkable model = compiled.model("S$Race");
        Report report = check(model, List.of(Goal.invariant("given", text, model.condition(text, "test"))), true);
        assertThat(report.property("given").status()).isEqualTo(status);
        assertThat(report.search().reduced()).isEqualTo(reduced);
        assertThat(report.states()).isEqualTo(reduced ? 34 : 192);
        assertThat(report.warnings())
                .hasSize(reduced ? 0 : 1)
                .allMatch(warning -> warning.startsWith("symmetry was not used, as 'given' reads"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Favourite | 1  | skip(3) is a step in the last state with the indices 0 and 3 of 'pc' swapped, but without that no step does the like
            Unmarked  | 1  | see(0) is a step in the last state, but with the indices 0 and 1 of 'pc' swapped no step does the like; see(1) differs in 'seen'
            Partial   | 4  | 'apart' is true in the last state, but is false with the indices
            Failing   | 2  | look(2) fails in the last state
            Bounded   | 2  | a @Bound is true in the last state, but is false with the indices 0 and 2 of 'pc' swapped
            Beyond    | 1  | 'notSecond' is true in the last state, but is false with the indices
            Ending    | 10 | a @Terminal is true in the last state, but is false with
            First     | 2  | wake is a step in the last state, but with A and B swapped no step does the like; wake differs in 'waiting'
            Sorted    | 0  | the constructor of Pair refuses the components
            """)
    void aModelThatTellsIdsApartIsInvalid(String name, int steps, String cause) throws Exception {
        Checkable model = compiled.model("S$" + name);
        Report report = check(model, model.goals(), true);
        assertThat(report.property("assert").status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(report.property("assert").reason().orElseThrow())
                .startsWith("the model tells apart ids that are declared @Symmetric: ")
                .contains(cause);
        assertThat(report.property("assert").counterexample().orElseThrow().steps())
                .hasSize(steps);
    }

    @Test
    void aPropertyThatNamesAnIdIsFoundLateInASearch() throws Exception {
        Checkable model = compiled.model("S$Late");
        assertThat(check(model, model.goals(), true).property("notSecond").status())
                .isEqualTo(Status.INVALID_MODEL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Shorter | 'up' has length 4, but is indexed by the 5 indices of 'pc'
            Ragged  | 'rows' has rows of different lengths
            Narrow  | 'boss' has the range 0..3, which lacks some of the 5 indices of 'pc'
            Wordy   | 'name' has more names in its @Symmetric than array dimensions and integers in its type
            Unknown | 'by' uses the indices of 'nodes', but Unknown has no array of that name
            """)
    void refusesADeclarationThatCannotHold(String name, String message) throws Exception {
        Checkable model = compiled.model("S$" + name);
        assertThatThrownBy(() -> check(model, model.goals(), true))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining(message);
    }

    static Report check(Checkable model, List<Goal> goals, boolean reduce) {
        SearchOptions options = new SearchOptions(SearchOrder.BFS, Budget.NONE, true, false, 1, reduce);
        return new Verification(model, goals, options, SearchListener.SILENT).run();
    }
}
