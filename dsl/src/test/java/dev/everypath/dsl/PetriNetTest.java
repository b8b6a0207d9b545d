package dev.everypath.dsl;

import static dev.everypath.dsl.Formulas.condition;
import static dev.everypath.dsl.Formulas.everyPath;
import static dev.everypath.dsl.Formulas.somePath;
import static dev.everypath.dsl.Outcomes.assertClosed;
import static dev.everypath.dsl.Outcomes.assertRefused;
import static dev.everypath.dsl.Outcomes.assertSameGraph;
import static dev.everypath.dsl.Outcomes.counterexample;
import static dev.everypath.dsl.Outcomes.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PetriNetTest {
    private static final int PLACES = 3;
    private static final int CAPACITY = 3;

    private static PetriNet.Builder mutex() {
        return PetriNet.builder("mutex")
                .place("idle", 2)
                .place("lock", 1)
                .place("busy", 0)
                .transition("enter", arcs -> arcs.take("idle").take("lock").give("busy"))
                .transition("leave", arcs -> arcs.take("busy").give("idle").give("lock"));
    }

    @Test
    void isReducedOnlyWhenAsked() {
        PetriNet net = mutex().place("tick", 1)
                .place("tock", 0)
                .transition("there", arcs -> arcs.take("tick").give("tock"))
                .transition("back", arcs -> arcs.take("tock").give("tick"))
                .build();
        Check check =
                Everypath.model(net).invariant("exclusive", net.tokens("busy").atMost(1));

        Result reduced = check.withReduction().check();

        assertThat(check.check().states()).isEqualTo(4);
        assertThat(reduced.isVerified()).isTrue();
        assertThat(reduced.states()).isEqualTo(2);
    }

    @Test
    void takesTypedAndWrittenConditions() {
        PetriNet net = mutex().build();
        Check check = Everypath.model(net)
                .invariant(
                        "exclusive", net.tokens("busy").plus(net.tokens("lock")).is(1))
                .invariant("mixed", net.fireable("leave").iff(condition("busy > 0")))
                .ctl("live", everyPath().always(somePath().eventually(net.fireable("enter"))))
                .invariant("unused", "busy == 0");

        assertThat(verdicts(check))
                .containsExactly(
                        "deadlock: verified",
                        "exclusive: verified",
                        "mixed: verified",
                        "live: verified",
                        "unused: violated");
        assertThat(counterexample(check, "unused").get(0).source().orElseThrow())
                .startsWith("PetriNetTest.java:");
    }

    /** The arcs of one transition at one place; a weight of 0 is no arc. */
    private record Weights(int take, int give, int read, int inhibit) {
        static Weights of(Random random) {
            return new Weights(weight(random, 2), weight(random, 2), weight(random, 6), weight(random, 6));
        }

        static int weight(Random random, int oneIn) {
            return random.nextInt(oneIn) == 0 ? 1 + random.nextInt(2) : 0;
        }

        void addTo(PetriNet.Arcs arcs, String place) {
            IntStream.range(0, take).forEach(token -> arcs.take(place));
            IntStream.of(give).filter(tokens -> tokens > 0).forEach(tokens -> arcs.give(place, tokens));
            IntStream.of(read).filter(tokens -> tokens > 0).forEach(tokens -> arcs.read(place, tokens));
            IntStream.of(inhibit).filter(tokens -> tokens > 0).forEach(tokens -> arcs.inhibitedBy(place, tokens));
        }

        boolean allow(int tokens) {
            return tokens >= Math.max(take, read) && (inhibit == 0 || tokens < inhibit) && after(tokens) <= CAPACITY;
        }

        int after(int tokens) {
            return tokens - take + give;
        }
    }

    @Test
    void agreesWithTheFiringRuleOnRandomNets() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            List<Integer> marking = random.ints(PLACES, 0, CAPACITY + 1).boxed().toList();
            PetriNet.Builder net = PetriNet.builder("net");
            TransitionSystem.Builder<List<Integer>> reference = TransitionSystem.builder("reference", marking);
            places().forEach(p -> net.place("p" + p, marking.get(p), CAPACITY));
            for (int t = 0; t < 8; t++) {
                List<Weights> weights =
                        places().mapToObj(p -> Weights.of(random)).toList();
                net.transition(
                        "t" + t, arcs -> places().forEach(p -> weights.get(p).addTo(arcs, "p" + p)));
                reference.action(
                        "t" + t,
                        tokens -> places().allMatch(p -> weights.get(p).allow(tokens.get(p))),
                        tokens -> places().mapToObj(p -> weights.get(p).after(tokens.get(p)))
                                .toList());
            }
            assertSameGraph(Everypath.model(net.build()), Everypath.model(reference.build()), seed);
        }
    }

    private static IntStream places() {
        return IntStream.range(0, PLACES);
    }

    @Test
    void refusesAMisuseAtItsCall() {
        assertRefused(() -> mutex().place("enter", 0), "mutex: there is a transition called 'enter' already");
        assertRefused(() -> mutex().place("debt", -1), "cannot start with -1");
        assertRefused(() -> mutex().place("cup", 3, 2), "above its capacity of 2");
        assertRefused(() -> mutex().transition("t", arcs -> arcs.take("lokc")), "did you mean 'lock'?");
        assertRefused(() -> mutex().transition("t", arcs -> arcs.give("lock", 0)), "at least 1 token");
        assertRefused(() -> PetriNet.builder("empty").build(), "at least one place");
        assertRefused(() -> mutex().build().tokens("bsuy"), "did you mean 'busy'?");
        assertRefused(() -> mutex().build().fireable("lock"), "no transition 'lock'");
        Condition foreign = mutex().build().fireable("enter");
        assertRefused(() -> Everypath.model(mutex().build()).reach("r", foreign), "belongs to another model");

        List<PetriNet.Arcs> kept = new ArrayList<>();
        PetriNet.Builder builder = mutex().transition("t", kept::add);
        assertClosed(() -> kept.get(0).take("lock"));
        assertThat(builder.build()).isNotNull();
        assertClosed(() -> builder.place("late", 0));
    }
}
