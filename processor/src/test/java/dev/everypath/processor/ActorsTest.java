package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who is credited with a step, and how fairly each is treated. */
class ActorsTest {
    private static final String UNITS = """
            @Model(stuttering = true) public class Units {
                boolean on;
                @Action void plain() { on = !on; }
                @Action(fairness = Fairness.STRONG) void idle() {}
                @Action(fairness = Fairness.WEAK) void each(boolean b) { on = !on; }
                @Action(fairness = Fairness.WEAK, per = "to")
                void send(@Range(max = 1) int from, @Range(min = 7, max = 7) int to) { on = !on; }
                @Action(fairness = Fairness.WEAK, group = "node", per = "n")
                void up(boolean b, @Range(min = 1, max = 1) int n) { on = b; }
                @Action(fairness = Fairness.WEAK, group = "node")
                void flip(@Range(min = 1, max = 2) int m) { on = !on; }
            }""";
    private static final String VALUES = """
            @Model public class Values {
                enum Color { RED, BLUE }
                record Job(String name) {}
                @Range(max = 2) int turn;
                // "Aa" and "BB" have one hash code.
                List<Job> jobs() {
                    List<Job> jobs = new ArrayList<>(List.of(new Job("Aa"), new Job("BB"), new Job("c")));
                    Collections.rotate(jobs, turn);
                    return jobs;
                }
                long[] longs() { return LongStream.range(-20, 20).map(n -> (n + turn) << 40).toArray(); }
                double[] reals() { return new double[] {0.0, -0.0, Double.NaN, turn}; }
                List<Integer> boxes() { return List.of(1000 + turn, 1001); }
                @Action(fairness = Fairness.WEAK) void run(@From("jobs") Job job) { turn = (turn + 1) % 3; }
                @Action(fairness = Fairness.WEAK, per = {"c", "n"})
                void mix(@From("longs") long n, @From("reals") double d, Color c, @From("boxes") Integer credits,
                        @Range(min = 'a', max = 'a') char letter) { turn = 0; }
            }""";
    private static final String UNFAIR = "@Model public class Unfair { @Action void go() {} }";

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        compiled = new Compiled(folder).compile(Map.of("Units", UNITS, "Values", VALUES, "Unfair", UNFAIR));
    }

    @Test
    void aStepIsCreditedToItsCallAndToItsDeclaredUnit() throws Exception {
        assertThat(firstMoves(Strength.NONE))
                .containsExactly(
                        "0 plain none",
                        "",
                        "1 each(false) weak",
                        "2 each(true) weak",
                        "3 send(0, 7) none; 4 send(_, 7) weak",
                        "5 send(1, 7) none; 4 send(_, 7) weak",
                        "",
                        "6 up(true, 1) none; 7 node(1) weak",
                        "8 flip(1) none; 7 node(1) weak",
                        "9 flip(2) none; 10 node(2) weak");
    }

    @Test
    void imposedFairnessAppliesToCallsAlone() throws Exception {
        assertThat(firstMoves(Strength.STRONG))
                .contains(
                        "0 plain strong",
                        "1 each(false) strong",
                        "3 send(0, 7) strong; 4 send(_, 7) weak",
                        "8 flip(1) strong; 7 node(1) weak");
    }

    @Test
    void anActorIsKnownByItsValuesWhateverTheirPositions() throws Exception {
        PlainState first = initial(compiled.model("Values").stateSpace(List.of()));
        List<Actor> before = runners(first);
        List<Actor> after = runners(first.moves().get(0).target());

        assertThat(before).extracting(Actor::number).containsExactly(0, 1, 2);
        assertThat(after).containsExactly(before.get(2), before.get(0), before.get(1));
    }

    @Test
    void bothPathsCreditTheSameActors() throws Exception {
        assertThat(BothPaths.assertAgree(compiled.model("Units"), UNITS)).isEqualTo(2);
        assertThat(BothPaths.assertAgree(compiled.model("Values"), VALUES)).isEqualTo(3);
    }

    @Test
    void aModelSaysWhetherItStuttersAndDeclaresFairness() throws Exception {
        Checkable declaring = compiled.model("Units");
        Checkable silent = compiled.model("Unfair");

        assertThat(declaring.conventions().stuttering()).isTrue();
        assertThat(declaring.stateSpace(List.of()).declaresFairness()).isTrue();
        assertThat(silent.conventions().stuttering()).isFalse();
        assertThat(silent.stateSpace(List.of()).declaresFairness()).isFalse();
    }

    private static List<String> firstMoves(Strength imposed) throws Exception {
        StateSpace space = compiled.model("Units").stateSpace(List.of());
        return initial(space).moves().stream()
                .map(move -> move.actors().stream()
                        .map(actor ->
                                actor.number() + " " + actor.name() + " " + space.fairnessOf(actor.number(), imposed))
                        .collect(Collectors.joining("; ")))
                .toList();
    }

    private static List<Actor> runners(PlainState state) {
        return state.moves().stream()
                .map(Move::actors)
                .flatMap(List::stream)
                .filter(actor -> actor.name().startsWith("run"))
                .toList();
    }

    private static PlainState initial(StateSpace space) {
        return space.initialMoves().iterator().next().target();
    }
}
