package dev.everypath.dsl;

import static dev.everypath.dsl.Outcomes.assertClosed;
import static dev.everypath.dsl.Outcomes.assertRefused;
import static dev.everypath.dsl.Outcomes.counterexample;
import static dev.everypath.dsl.Outcomes.lineAfter;
import static dev.everypath.dsl.Outcomes.status;
import static dev.everypath.dsl.Outcomes.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.Step;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransitionSystemTest {
    record Door(boolean open, int knocks) {}

    record House(Door door, List<Integer> lamps, Map<String, Integer> stock, Set<Integer> guests) {}

    private static TransitionSystem.Builder<Integer> counter() {
        return TransitionSystem.builder("counter", 0).action("up", n -> n < 3, n -> n + 1);
    }

    @Test
    void aRunShowsOnlyWhatChangedAndWhereTheActionIsWritten() {
        House start = new House(new Door(false, 0), List.of(0, 0), Map.of("tea", 2, "jam", 1), Set.of());
        House later = new House(new Door(true, 0), List.of(0, 7), Map.of("tea", 1, "jam", 1), Set.of(10, 2));
        String line = lineAfter(2);
        TransitionSystem<House> house = TransitionSystem.builder("house", start)
                .action("visit", List.of(new Door(true, 3)), (state, door) -> true, (state, door) -> later)
                .invariant("shut", state -> !state.door().open())
                .build();

        Step step = counterexample(Everypath.model(house), "shut").get(0);

        assertThat(step.action()).isEqualTo("visit(Door[open=true, knocks=3])");
        assertThat(step.source()).contains(line);
        assertThat(step.changedValues()).hasToString("{door.open=true, lamps[1]=7, stock[\"tea\"]=1, guests={2, 10}}");
        assertThat(Everypath.explain(Everypath.model(house).check()))
                .contains("Invariant 'shut' fails after 1 step", "lamps[1]: 0 -> 7", "guests += 10", line);
    }

    @Test
    void aDeadEndIsADeadlockUnlessItIsTerminal() {
        assertThat(verdicts(Everypath.model(counter().build())))
                .containsExactly("deadlock: violated", "assert: verified");
        assertThat(status(Everypath.model(counter().terminal(n -> n == 2).build()), "deadlock"))
                .isEqualTo(Status.VIOLATED);
        assertThat(status(
                        Everypath.model(counter()
                                .terminal(n -> n == 2)
                                .terminal(n -> n == 3)
                                .build()),
                        "deadlock"))
                .isEqualTo(Status.VERIFIED);
    }

    @Test
    void countsHowOftenEachActionFires() {
        Result result = Everypath.model(
                        counter().action("never", n -> n > 3, n -> n).build())
                .check();

        assertThat(result.coverage()).containsExactly(Map.entry("up", 3L), Map.entry("never", 0L));
        assertThat(result.warnings()).singleElement().asString().contains("never");
    }

    @Test
    void aBoundLeavesOpenWhatLiesBeyondIt() {
        Check check = Everypath.model(TransitionSystem.builder("endless", 0)
                .action("up", n -> n + 1)
                .bound(n -> n < 5)
                .invariant("natural", n -> n >= 0)
                .reach("five", n -> n == 5)
                .build());

        assertThat(verdicts(check)).contains("natural: inconclusive", "five: verified");
        assertThat(check.check().states()).isEqualTo(6);
    }

    @Test
    void argumentsCanComeFromTheState() {
        Result result = Everypath.model(TransitionSystem.builder("bag", List.of(1, 1, 2))
                        .initial(List.of(3))
                        .actionFrom(
                                "drop",
                                bag -> bag,
                                (bag, n) -> n != 3,
                                (bag, n) -> bag.stream()
                                        .filter(other -> !other.equals(n))
                                        .toList())
                        .build())
                .sweep()
                .check();

        assertThat(List.of(result.states(), result.transitions())).containsExactly(5L, 4L);
    }

    @Test
    void anExceptionViolatesAssertInAnActionAndIsInvalidElsewhere() {
        String line = lineAfter(1);
        Function<Integer, Integer> divide = n -> n / (2 - n) * n;
        Check dividing = Everypath.model(counter().action("divide", divide).build());

        assertThat(dividing.check().property("assert").reason().orElseThrow()).contains("ArithmeticException", line);
        assertInvalid(counter().invariant("odd", n -> 1 / (2 - n) < 5), "the condition 'odd' failed");
        assertInvalid(counter().action("lose", n -> null), "'lose' returned null");
        assertInvalid(
                counter().<Integer>actionFrom("pick", n -> null, (n, m) -> true, (n, m) -> m), "arguments of 'pick'");
    }

    private static void assertInvalid(TransitionSystem.Builder<?> system, String cause) {
        PropertyResult verdict = Everypath.model(system.build()).check().property("assert");
        assertThat(verdict.status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(verdict.reason().orElseThrow()).contains(cause);
    }

    /** The lock is free in state 0, and else held by that client. */
    private static TransitionSystem.Builder<Integer> lock() {
        return TransitionSystem.builder("lock", 0)
                .action("take", Values.range(1, 2), (holder, client) -> holder == 0, (holder, client) -> client)
                .action("release", holder -> holder != 0, holder -> 0)
                .action("idle", holder -> holder)
                .proposition("holds(2)", holder -> holder == 2)
                .proposition("free", holder -> holder == 0);
    }

    @ParameterizedTest
    @CsvSource({
        "NONE,   false, G F !free,    VIOLATED",
        "WEAK,   false, G F !free,    VERIFIED",
        "WEAK,   false, G F holds(2), VIOLATED",
        "STRONG, false, G F holds(2), VERIFIED",
        "WEAK,   true,  G F !free,    VERIFIED",
        "STRONG, true,  G F holds(2), VIOLATED"
    })
    void fairnessIsOwedToEachArgumentOrToAGroup(Fairness fairness, boolean grouped, String formula, Status expected) {
        TransitionSystem.Builder<Integer> system = grouped
                ? lock().groupFairness(fairness, "take", "release", "idle")
                : lock().fairness(fairness, "take", "release");

        assertThat(status(Everypath.model(system.build()).ltl("f", formula), "f"))
                .isEqualTo(expected);
        if (!grouped) {
            assertThat(status(Everypath.model(lock().build()).fairness(fairness).ltl("f", formula), "f"))
                    .isEqualTo(expected);
        }
    }

    @Test
    void aStutteringSystemMayPauseForEver() {
        Function<TransitionSystem.Builder<Integer>, Status> finishes = system -> status(
                Everypath.model(system.proposition("done", n -> n == 3).build()).ltl("f", "F done"), "f");

        assertThat(finishes.apply(counter())).isEqualTo(Status.VERIFIED);
        assertThat(finishes.apply(counter().stuttering())).isEqualTo(Status.VIOLATED);
        assertThat(finishes.apply(counter().stuttering().fairness(Fairness.WEAK, "up")))
                .isEqualTo(Status.VERIFIED);
    }

    @Test
    void refusesAMisuseAtItsCall() {
        assertRefused(() -> counter().action("up", n -> n), "counter: there is an action called 'up' already");
        assertRefused(() -> counter().action(" ", n -> n), "cannot be blank");
        assertRefused(() -> lock().fairness(Fairness.WEAK, "tkae"), "did you mean 'take'?");
        assertRefused(() -> lock().groupFairness(Fairness.WEAK), "at least one action");
        assertRefused(() -> counter().invariant("deadlock", n -> true), "a property called 'deadlock'");
        assertRefused(() -> lock().reach("free", n -> true), "a condition called 'free'");
        assertRefused(() -> TransitionSystem.builder("still", 0).build(), "no action");
        assertRefused(() -> Values.range(1, 0), "1..0 is empty");
        assertRefused(
                () -> counter().action("any", Values.range(0, Integer.MAX_VALUE), (n, m) -> true, (n, m) -> m),
                "limit");
        assertRefused(() -> Everypath.model(lock().build()).ltl("f", "G fere"), "did you mean 'free'?");
        assertRefused(() -> Everypath.model(lock().build()).reach("r", "holder > 1"), "condition(name, state -> ...)");
        TransitionSystem.Builder<Integer> builder = counter();
        assertThat(builder.build()).isNotNull();
        assertClosed(builder::stuttering);
    }
}
