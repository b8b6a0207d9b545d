package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.From;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.SavedRun;
import dev.everypath.dsl.TransitionSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelBasedTestTest {
    enum Side {
        LEFT,
        RIGHT
    }

    record Load(Side side, int weight) {}

    /** Holds up to 4, or with a bug in its design more. */
    @Model
    static class Shelf {
        final int limit;

        @Range(max = 9)
        int total;

        Shelf(int limit) {
            this.limit = limit;
        }

        List<Load> loads() {
            return List.of(new Load(Side.LEFT, 1), new Load(Side.RIGHT, 3));
        }

        @Action
        boolean put(@From("loads") Load load) {
            if (total + load.weight() > limit) {
                return false;
            }
            total += load.weight();
            return true;
        }

        @Action
        void clear() {
            total = 0;
        }

        @Invariant
        boolean holds() {
            return total <= 4;
        }
    }

    static class RealShelf {
        final List<Load> loads = new ArrayList<>();

        void put(Load load) {
            if (total() + load.weight() > 4) {
                throw new IllegalStateException("too heavy");
            }
            loads.add(load);
        }

        void clear() {
            loads.clear();
        }

        int total() {
            return loads.stream().mapToInt(Load::weight).sum();
        }
    }

    static class Unguarded extends RealShelf {
        @Override
        void put(Load load) {
            loads.add(load);
        }
    }

    @Model
    static class Dial {
        @Range(max = 2)
        int position;

        @Initial
        void at(@Range(max = 2) int start) {
            position = start;
        }

        @Action
        void turn() {
            position = (position + 1) % 3;
        }
    }

    @Test
    void everyTransitionOfARandomGraphIsTakenAndAWrongOneIsShownByAShortestPath() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            int size = 2 + random.nextInt(30);
            int[] next = random.ints(2L * size, 0, size).toArray();
            Map<Integer, Integer> depths = depths(next);
            Set<Integer> taken = new HashSet<>();
            graph(next, taken::add, -1).assertEveryTransition();
            assertThat(taken).as("seed %d", seed).hasSize(2 * depths.size());

            int state = List.copyOf(depths.keySet()).get(random.nextInt(depths.size()));
            int length = depths.get(state) + 1;
            assertThatThrownBy(() -> graph(next, edge -> {}, 2 * state).assertEveryTransition())
                    .as("seed %d", seed)
                    .hasMessageContaining("after " + length + " step")
                    .hasMessageContaining("(a shortest sequence)");
        }
    }

    @Test
    void aMismatchShowsTheCallsAndBothValues() {
        class Sticky extends RealShelf {
            @Override
            void clear() {
                loads.removeIf(load -> load.side() == Side.LEFT);
            }
        }

        assertThatThrownBy(() -> shelf(4, Sticky::new).assertSample(7, 500))
                .isInstanceOf(AssertionError.class)
                .message()
                .matches("""
        The real object differs from Shelf after 2 steps \\(a shortest sequence\\):
          start: total = 0
          1. put\\(Load\\[side=RIGHT, weight=3]\\)  total: 0 -> 3  at .*
          2. clear +total: 3 -> 0  at .*
          end:   total = 0
          cause: the model has total = 0, but the real object has 3""");
    }

    @Test
    void aCallThatThrowsIsAMismatchWithThatCause() {
        assertThatThrownBy(() -> shelf(6, RealShelf::new).assertEveryTransition())
                .hasMessageContaining("after 2 steps")
                .hasMessageContaining("the call threw IllegalStateException: too heavy")
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void aFailureThatDoesNotRepeatIsCalledSo() {
        Iterator<RealShelf> objects = List.of(new RealShelf(), new Unguarded()).iterator();

        assertThatThrownBy(() -> shelf(6, objects::next).assertEveryTransition())
                .hasMessageContaining("it did not do so again");
    }

    @Test
    void aSampleIsTheSameForOneSeedAndTakesItsSteps() {
        int[] next = new Random(1).ints(200, 0, 100).toArray();
        List<List<Integer>> walks = new ArrayList<>();
        for (int seed : new int[] {1, 1, 2}) {
            List<Integer> walk = new ArrayList<>();
            graph(next, walk::add, -1).assertSample(seed, 700);
            walks.add(walk);
        }

        assertThat(walks.get(0)).hasSize(700).isEqualTo(walks.get(1)).isNotEqualTo(walks.get(2));
    }

    @Test
    void anEndlessModelCanBeSampledButNotCovered() {
        Check endless = Everypath.model(TransitionSystem.builder("endless", 0)
                        .action("up", n -> n + 1)
                        .build())
                .budgetStates(50);
        ModelBasedTest<int[]> test = ModelBasedTest.of(endless, () -> new int[1])
                .on("up", real -> real[0]++)
                .observe("state", real -> real[0]);

        test.assertSample(1, 1000);
        assertThatThrownBy(test::assertEveryTransition)
                .hasMessageStartingWith("Inconclusive after 0 steps: endless has more than 50 states");
    }

    @Test
    void eachStartGetsAnObjectOfItsOwnWhichIsClosed() {
        List<Integer> closed = new ArrayList<>();
        class Knob implements AutoCloseable {
            final int start;
            int position;

            Knob(int start) {
                this.start = start;
                position = start;
            }

            @Override
            public void close() {
                closed.add(start);
            }
        }

        ModelBasedTest.ofEachStart(Everypath.model(Dial::new), start -> new Knob(start.argument(0, int.class)))
                .onStep("turn", (knob, step) -> {
                    assertThat(knob.position).isEqualTo(step.before(Dial.class).position);
                    knob.position = (knob.position + 1) % 3;
                })
                .compare(Dial.class, (knob, dial) -> assertThat(knob.position).isEqualTo(dial.position))
                .assertEveryTransition();

        assertThat(closed).containsExactly(0, 1, 2);
        assertThatThrownBy(() -> ModelBasedTest.of(Everypath.model(Dial::new), Object::new)
                        .on("turn", real -> {})
                        .observe("position", real -> 0)
                        .assertEveryTransition())
                .hasMessageContaining("several initial states");
    }

    @Test
    void aSequenceIsNotCalledShortestIfSomeStartWasNotTried() {
        Check firstStartOnly = Everypath.model(Dial::new).budgetStates(1);

        assertThatThrownBy(() -> ModelBasedTest.ofEachStart(
                                firstStartOnly, start -> new int[] {start.argument(0, int.class)})
                        .on("turn", real -> real[0]++)
                        .observe("position", real -> real[0])
                        .assertSample(1, 100))
                .hasMessageContaining("after 3 steps (a shorter sequence may exist)");
    }

    @Test
    void aSavedCounterexamplePassesOnlyOnceModelAndCodeAreBothRight() {
        SavedRun bug = SavedRun.of(Everypath.model(() -> new Shelf(6)).check(), "holds");

        shelf(4, RealShelf::new).assertRun(bug);
        assertThatThrownBy(() -> shelf(6, Unguarded::new).assertRun(bug))
                .hasMessageStartingWith("The real object follows the counterexample");
        assertThatThrownBy(() -> shelf(6, RealShelf::new).assertRun(bug))
                .hasMessageContaining("the model still has the bug");
        assertThatThrownBy(() -> shelf(4, Unguarded::new).assertRun(bug))
                .hasMessageContaining("(not allowed by the model)")
                .hasMessageContaining("the model has total = 3, but the real object has 6");
    }

    @Test
    void aSavedRunIsJudgedByThePropertiesOfTheCheck() {
        Check roomy = Everypath.model(() -> new Shelf(6));
        SavedRun bug = SavedRun.of(roomy.invariant("light", "total < 6").check(), "light");

        shelf(roomy.invariant("light", "total < 7"), Unguarded::new).assertRun(bug);
        assertThatThrownBy(() -> shelf(roomy, Unguarded::new).assertRun(bug))
                .hasMessageStartingWith("The real object follows the counterexample");
    }

    @Test
    void aSavedRunDoesNotPassBecauseItsPropertyIsGone() {
        Check renamed = Everypath.model(TransitionSystem.builder("up", 0)
                .action("up", n -> n < 3, n -> n + 1)
                .invariant("low", n -> n < 2)
                .build());
        Check original = Everypath.model(TransitionSystem.builder("up", 0)
                .action("up", n -> n < 3, n -> n + 1)
                .invariant("small", n -> n < 2)
                .build());
        SavedRun bug = SavedRun.of(original.check(), "small");

        assertThatThrownBy(() -> ModelBasedTest.of(renamed, () -> new int[1])
                        .on("up", real -> real[0]++)
                        .observe("state", real -> real[0])
                        .assertRun(bug))
                .hasMessageStartingWith("Inconclusive")
                .hasMessageContaining("the model has no property 'small'");
    }

    @Test
    void aSavedRunDoesNotPassIfNothingCouldHaveFailed() {
        SavedRun bug = SavedRun.of(Everypath.model(() -> new Shelf(6)).check(), "holds");
        ModelBasedTest<Unguarded> bare = ModelBasedTest.of(Everypath.model(() -> new Shelf(4)), Unguarded::new)
                .skip("*");

        assertThatThrownBy(() -> bare.onStep("put", (real, step) -> real.put(step.argument(0, Load.class)))
                        .assertRun(bug))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("nothing shows whether the real object does");
        assertThatThrownBy(() -> bare.compare(Shelf.class, (real, model) -> {}).assertRun(bug))
                .hasMessageStartingWith("Inconclusive: no step of the saved run calls the real object");
    }

    @Test
    void aPromelaCounterexampleIsNotFollowedByAnObjectThatDiffers(@TempDir Path folder) throws IOException {
        Check model = Everypath.load(Files.writeString(
                folder.resolve("up.pml"),
                "byte n; active proctype P() { do :: atomic { printf(\"up\"); n++ }; assert(n < 2) od }"));
        SavedRun bug = SavedRun.of(model.check(), "assert");
        ModelBasedTest<int[]> test =
                ModelBasedTest.of(model, () -> new int[1]).skip("*").observe("n", real -> real[0]);

        assertThatThrownBy(() -> test.on("up", real -> real[0]++).assertRun(bug))
                .hasMessageStartingWith("The real object follows the counterexample");
        assertThatThrownBy(() ->
                        test.onStep("up", (real, step) -> fail(step.toString())).assertRun(bug))
                .hasMessageContaining("cause: P:0 printf(\"up\")");
        assertThatThrownBy(() -> test.on("up", real -> real[0] = 1).assertRun(bug))
                .hasMessageContaining("the model has n = 2, but the real object has 1");
    }

    @Test
    void mistakesInTheTestAreNotBlamedOnTheObject() {
        ModelBasedTest<RealShelf> bare = ModelBasedTest.of(Everypath.model(() -> new Shelf(4)), RealShelf::new);
        ModelBasedTest<RealShelf> watched =
                bare.observe("total", RealShelf::total).on("clear", RealShelf::clear);

        assertMisuse(bare.skip("*"), "nothing is compared");
        assertMisuse(
                watched.skip("put").observe("totl", RealShelf::total),
                "the model has no variable 'totl'; did you mean 'total'?");
        assertMisuse(watched, "nothing says what to do for put");
        assertMisuse(watched.skip("putt"), "the model has no action 'putt'; did you mean 'put'?");
        assertMisuse(
                watched.on("put", String.class, (real, text) -> {}), "ModelBasedTestTest$Load, not a java.lang.String");
        assertMisuse(
                watched.onStep("put", (real, step) -> step.argument(1, int.class)),
                "has 1 argument, so none at position 1");
        assertThatThrownBy(() -> watched.skip("clear").assertEveryTransition())
                .hasMessage("the action 'clear' is given twice");
    }

    @Test
    void aModelThatFailsItselfIsNamed() {
        Check failing = Everypath.model(TransitionSystem.builder("failing", 0)
                .action("divide", n -> 1 / n)
                .build());

        assertThatThrownBy(() -> ModelBasedTest.of(failing, Object::new)
                        .on("divide", real -> {})
                        .observe("state", real -> 0)
                        .assertEveryTransition())
                .hasMessageStartingWith("failing itself fails in divide: ArithmeticException");
    }

    private static void assertMisuse(ModelBasedTest<?> test, String message) {
        assertThatThrownBy(test::assertEveryTransition)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    private static ModelBasedTest<RealShelf> shelf(int limit, Supplier<RealShelf> real) {
        return shelf(Everypath.model(() -> new Shelf(limit)), real);
    }

    private static ModelBasedTest<RealShelf> shelf(Check model, Supplier<RealShelf> real) {
        return ModelBasedTest.of(model, real)
                .on("put", Load.class, RealShelf::put)
                .on("clear", RealShelf::clear)
                .observe("total", RealShelf::total);
    }

    /** Each state has the edges {@code 2 * state} and the next; the real object goes astray on one. */
    private static ModelBasedTest<int[]> graph(int[] next, Consumer<Integer> spy, int wrongEdge) {
        Check model = Everypath.model(TransitionSystem.builder("graph", 0)
                .action("go", List.of(0, 1), (at, way) -> true, (at, way) -> next[2 * at + way])
                .build());
        return ModelBasedTest.of(model, () -> new int[1])
                .on("go", int.class, (real, way) -> {
                    int edge = 2 * real[0] + way;
                    spy.accept(edge);
                    real[0] = edge == wrongEdge ? -1 : next[edge];
                })
                .observe("state", real -> real[0]);
    }

    private static Map<Integer, Integer> depths(int[] next) {
        Map<Integer, Integer> depths = new LinkedHashMap<>(Map.of(0, 0));
        for (int i = 0; i < depths.size(); i++) {
            int state = List.copyOf(depths.keySet()).get(i);
            depths.putIfAbsent(next[2 * state], depths.get(state) + 1);
            depths.putIfAbsent(next[2 * state + 1], depths.get(state) + 1);
        }
        return depths;
    }
}
