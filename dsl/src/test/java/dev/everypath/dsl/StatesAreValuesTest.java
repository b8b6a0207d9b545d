package dev.everypath.dsl;

import static dev.everypath.dsl.Outcomes.assertRefused;
import static dev.everypath.dsl.Outcomes.lineAfter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** A state that is no value must never lead to a wrong verdict. */
class StatesAreValuesTest {
    record Box<T>(T content) {}

    static final class Anonymous {}

    static final class Log extends ArrayList<Integer> {
        int committed;
    }

    /** Its equals forgets a field, so trusting that would hide most states. */
    record Forgetful(int seen, int forgotten) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Forgetful that && seen == that.seen;
        }

        @Override
        public int hashCode() {
            return seen;
        }
    }

    /** Holds an array, and compares it by content or else by identity. */
    static final class Cells {
        final int[] cells;
        final boolean byContent;

        Cells(boolean byContent, int... cells) {
            this.cells = cells;
            this.byContent = byContent;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cells that && (byContent ? Arrays.equals(cells, that.cells) : cells == that.cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }
    }

    private static TransitionSystem.Builder<Box<List<Integer>>> stack() {
        return TransitionSystem.<Box<List<Integer>>>builder("stack", new Box<>(new ArrayList<>()))
                .action("rest", box -> box);
    }

    private static Result check(TransitionSystem.Builder<?> system) {
        return Everypath.model(system.build()).sweep().check();
    }

    @Test
    void aPartThatEqualsOnlyItselfIsRefused() {
        assertRefused(() -> TransitionSystem.builder("m", new Anonymous()), "the initial state is not a value");
        assertRefused(() -> TransitionSystem.builder("m", new Box<>(new int[1])), "'content'", "use a List");
        assertRefused(() -> TransitionSystem.builder("m", new Box<>(new ArrayDeque<>())), "ArrayDeque equals only");
        assertRefused(() -> TransitionSystem.builder("m", new Box<>(new AtomicInteger())), "cannot be read");
        assertRefused(
                () -> check(TransitionSystem.<Object>builder("m", 0)
                        .action("wrap", any -> new Box<>(Optional.of(List.of(new Anonymous()))))),
                "the state from the action 'wrap' (StatesAreValuesTest.java:",
                "'content[...]'");
        assertRefused(() -> TransitionSystem.builder("m", new Log()), "adds fields to a collection");
        List<Object> loop = new ArrayList<>();
        loop.add(new Box<>(loop));
        assertRefused(() -> TransitionSystem.builder("m", loop), "holds itself");
    }

    @Test
    void aWrongEqualsNeitherHidesStatesNorInventsThem() {
        Result forgetful = check(TransitionSystem.builder("m", new Forgetful(0, 0))
                .action("count", state -> new Forgetful(0, (state.forgotten() + 1) % 4))
                .invariant("low", state -> state.forgotten() < 3));

        assertThat(forgetful.property("low").status()).isEqualTo(Status.VIOLATED);
        assertThat(check(flipping(true)).states()).isEqualTo(2);
        assertRefused(() -> check(flipping(false)), "two states hold the same, but equals tells them apart");
    }

    private static TransitionSystem.Builder<Cells> flipping(boolean byContent) {
        return TransitionSystem.builder("m", new Cells(byContent, 0))
                .action("flip", state -> new Cells(byContent, 1 - state.cells[0]));
    }

    @Test
    void equalContentsAreOneStateWhateverHoldsThem() {
        Result result = check(TransitionSystem.<Object>builder("m", Set.of(1, 2))
                .action("linked", any -> new LinkedHashSet<>(List.of(2, 1)))
                .action("sorted", any -> new TreeSet<>(List.of(1, 2)))
                .action("list", any -> List.of(1, 2))
                .action("arrayList", any -> new ArrayList<>(List.of(1, 2)))
                .action("reversed", any -> List.of(2, 1))
                .action("map", any -> Map.of("Aa", 1))
                .action("hashMap", any -> new HashMap<>(Map.of("Aa", 1)))
                .action("sameHashCode", any -> Map.of("BB", 1)));

        assertThat(result.states()).isEqualTo(5);
    }

    @Test
    void codeThatChangesItsStateIsNamed() {
        String line = lineAfter(1);
        assertRefused(() -> check(stack().action("push", StatesAreValuesTest::pushed)), "'push' (" + line, "[1]");
        assertRefused(() -> check(stack().action("peek", box -> !box.content().add(1), box -> box)), "'peek'");
        assertRefused(
                () -> check(stack().invariant("grows", box -> box.content().add(1))), "'grows'");
        assertRefused(() -> check(stack().bound(box -> box.content().add(1))), "the bound");
        assertRefused(
                () -> check(
                        stack().actionFrom("pick", box -> pushed(box).content(), (box, n) -> true, (box, n) -> box)),
                "'pick'");
        assertRefused(
                () -> check(stack().action(
                                "push", box -> new Box<>(List.copyOf(pushed(box).content())))
                        .action("undo", box -> box.content().remove(Integer.valueOf(1)), box -> box)),
                "'push'");
    }

    private static Box<List<Integer>> pushed(Box<List<Integer>> box) {
        box.content().add(1);
        return box;
    }

    @Test
    void aWriteThatTheCollectionRefusesMakesTheModelInvalid() {
        Result result = check(TransitionSystem.<Box<List<Integer>>>builder("m", new Box<>(List.of()))
                .action("push", StatesAreValuesTest::pushed)
                .invariant("empty", box -> box.content().isEmpty()));

        assertThat(result.property("empty").status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(result.property("empty").reason().orElseThrow()).contains("write to a copy");
    }

    @Test
    void aStateThatIsChangedLaterIsCaught() {
        List<Integer> scratch = new ArrayList<>(List.of(0));
        TransitionSystem.Builder<Box<List<Integer>>> reusing = stack().action(
                        "put", Values.range(1, 2), (box, n) -> box.content().isEmpty(), (box, n) -> {
                            scratch.set(0, n);
                            return new Box<>(scratch);
                        });
        assertRefused(() -> check(reusing), "a state changed after it was made");

        Check check = Everypath.model(TransitionSystem.builder("m", scratch)
                .action("rest", list -> list)
                .build());
        scratch.clear();
        assertRefused(check::check, "a state changed after it was made");
    }

    @Test
    void stateThatALambdaKeepsForItselfVerifiesNothing() {
        AtomicInteger calls = new AtomicInteger();
        Result result = check(TransitionSystem.builder("m", 0)
                .action("late", n -> calls.incrementAndGet() > 1_000_000 ? 1 : 0)
                .invariant("zero", n -> n == 0));

        assertThat(result.property("zero").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(result.property("zero").reason().orElseThrow()).contains("'late'", "has captured an object");
    }
}
