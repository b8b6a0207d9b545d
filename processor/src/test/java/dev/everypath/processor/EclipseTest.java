package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Eclipse compiler shows a processor no bodies, and writes other bytecode for switches, lambdas and assertions. */
class EclipseTest {
    private static final Map<String, String> BASE = Map.of("ring.Base", """
            public abstract class Base {
                public enum Phase { IDLE, ASKING, INSIDE }
                public record Hop(int by) {}
                final Phase[] phase = {Phase.IDLE, Phase.IDLE, Phase.IDLE};
                @IndexOf("phase") int token;
                @Constant final List<Hop> hops = List.of(new Hop(1), new Hop(2));

                @Action(fairness = Fairness.WEAK, per = "node")
                boolean step(@IndexOf("phase") int node) {
                    if (phase[node] == Phase.ASKING && !mayEnter(node)) { return false; }
                    phase[node] = switch (phase[node]) {
                        case IDLE -> Phase.ASKING;
                        case ASKING -> Phase.INSIDE;
                        case INSIDE -> Phase.IDLE;
                    };
                    return true;
                }
                abstract boolean mayEnter(int node);
                int[] others(int node) { return IntStream.range(0, 3).filter(other -> other != node).toArray(); }
                @Invariant boolean exclusive() { return Arrays.stream(phase).filter(Phase.INSIDE::equals).count() < 2; }
            }
            """);
    private static final Map<String, String> MODELS = Map.of("ring.Models", """
            public class Models {
                @Model static class Sound extends Base {
                    @Override boolean mayEnter(int node) { return token == node; }
                    @Action boolean pass(@From("hops") Hop hop) {
                        if (phase[token] == Phase.INSIDE) { return false; }
                        token = (token + hop.by()) % 3;
                        return true;
                    }
                    @Reachable boolean lastEnters() { return ("" + phase[2]).equals("INSIDE"); }
                }
                @Model static class Broken extends Base {
                    @Override boolean mayEnter(int node) { return token == node; }
                    @Initial void start(@Range(max = 1) int first) { token = first; }
                    @Action boolean pass(@IndexOf("phase") int node, @From("others") int to) {
                        if (token != node) { return false; }
                        token = to;
                        return true;
                    }
                    @Action void audit() {
                        switch (phase[0].name()) {
                            case "INSIDE": assert token == 0 : "held by " + token; break;
                            default: break;
                        }
                    }
                }
                @Model static class Cheating extends Sound {
                    static int calls;
                    @Action boolean peek() { return calls++ < 0; }
                }
            }
            """);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void givesTheAnswersOfJavac(boolean baseIsAClassFile, @TempDir Path javac, @TempDir Path eclipse) throws Exception {
        Map<String, String> all = new HashMap<>(MODELS);
        all.putAll(BASE);
        Compiled expected = new Compiled(javac).compile(all);
        if (baseIsAClassFile) {
            Eclipse.compile(eclipse, BASE, "-g");
        }
        Compiled actual = Eclipse.compile(eclipse, baseIsAClassFile ? MODELS : all);

        for (String model : List.of("ring.Models$Sound", "ring.Models$Broken", "ring.Models$Cheating")) {
            assertThat(answers(actual.check(model)))
                    .as(model)
                    .containsExactlyInAnyOrderElementsOf(answers(expected.check(model)));
            BothPaths.assertAgree(actual.model(model), model);
        }
        assertThat(answers(actual.check("ring.Models$Sound")))
                .contains("36 states", "exclusive: verified", "lastEnters: verified");
        assertThat(answers(actual.check("ring.Models$Broken")))
                .contains("81 states", "exclusive: violated", "assert: violated");
        assertThat(answers(actual.check("ring.Models$Cheating"))).contains("exclusive: inconclusive");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsRichStateAndFormulas(boolean partsAreClassFiles, @TempDir Path javac, @TempDir Path eclipse)
            throws Exception {
        Map<String, String> parts = Map.of("Mail", """
                @Ltl(name = "heard", value = "F heard(n)", forEach = "n")
                @Ctl(name = "quiet", value = "AG EF silent")
                @Ctl(name = "loud", value = "AF !silent")
                abstract class Mail {
                    sealed interface Message {}
                    record Ping(int to, List<String> path) implements Message {}
                    enum Noise implements Message { HISS }
                    static class Node<T> {
                        Optional<T> last = Optional.empty();
                        @MaxSize(1) private final Deque<T> log = new ArrayDeque<>();
                        void hear(T what) { last = Optional.of(what); log.clear(); log.add(what); }
                    }
                    final List<Node<Ping>> nodes = new ArrayList<>(List.of(new Node<>(), new Node<>()));
                    final Set<Message> network = new HashSet<>();
                    @Proposition boolean heard(@Range(max = 1) int n) { return nodes.get(n).last.isPresent(); }
                    @Proposition boolean silent() { return network.isEmpty(); }
                }
                """);
        Map<String, String> model = Map.of("M", """
                @Model class M extends Mail {
                    @Action(fairness = Fairness.WEAK) boolean send(@Range(max = 1) int to) { return network.add(new Ping(to, List.of("a"))); }
                    @Action boolean hiss() { return network.add(Noise.HISS) || network.remove(Noise.HISS); }
                    @Action(fairness = Fairness.WEAK) void deliver(@From("network") Ping ping) {
                        network.remove(ping);
                        nodes.get(ping.to()).hear(ping);
                    }
                }
                """);
        Map<String, String> all = new HashMap<>(model);
        all.putAll(parts);
        if (partsAreClassFiles) {
            Eclipse.compile(eclipse, parts, "-g");
        }

        assertThat(answers(Eclipse.compile(eclipse, partsAreClassFiles ? model : all)
                        .check("M")))
                .contains("32 states", "heard[0]: verified", "heard[1]: verified", "quiet: verified", "loud: verified")
                .containsExactlyInAnyOrderElementsOf(
                        answers(new Compiled(javac).compile(all).check("M")));
    }

    @Test
    void anOverrideReplacesWhatItOverrides(@TempDir Path folder) throws Exception {
        String source = """
                @Model class M extends Low implements Limit {
                    @Override @Action void go(@From("steps") int by) { x = (x + by) % 4; }
                    @Override int[] steps() { return new int[] {2}; }
                }
                class Low {
                    int x;
                    @Action void go(@From("steps") int by) { x = 1; }
                    int[] steps() { return new int[] {1}; }
                    @Invariant public boolean even() { return x % 2 == 0; }
                }
                interface Limit { @Invariant default boolean even() { return false; } }
                """;
        Compiled build = Eclipse.compile(folder, Map.of("M", source));
        assertThat(answers(build.check("M"))).contains("2 states", "even: verified");
    }

    @Test
    void theValuesOfAnEnumAreNoHiddenState(@TempDir Path folder) throws Exception {
        String source = """
                @Model class M {
                    enum Side { LEFT, RIGHT }
                    int n;
                    @Action void go() { int[][] w = new int[Side.values().length][1]; w[0][0] = 1 - n; n = w[0][0]; }
                }
                """;
        Compiled build = Eclipse.compile(folder, Map.of("M", source));
        assertThat(answers(build.check("M"))).contains("2 states", "deadlock: verified");
    }

    @Test
    void reportsAMistakeAtItsLine(@TempDir Path folder) throws Exception {
        assertThat(Eclipse.errors(folder, Map.of("M", "@Model class M {\n@Action void go(int i) {} }"))
                        .orElseThrow())
                .contains("M.java (at line 2)", "[EverypathDomain]");
    }

    @Test
    void aConditionThatWritesIsCaughtWhenItRuns(@TempDir Path folder) throws Exception {
        Compiled build = Eclipse.compile(
                folder,
                Map.of(
                        "M",
                        "@Model class M { boolean on; @Action void go() {} @Invariant boolean sets() { return on = true; } }"));
        assertThat(build.check("M").property("sets").status()).isEqualTo(Status.INVALID_MODEL);
    }

    private static List<String> answers(Report report) {
        List<String> answers =
                new ArrayList<>(List.of(report.states() + " states", report.transitions() + " transitions"));
        report.properties().forEach(verdict -> answers.add(verdict.toString()));
        answers.addAll(report.warnings());
        return answers;
    }
}
