package dev.everypath.dsl;

import static dev.everypath.dsl.Formulas.condition;
import static dev.everypath.dsl.Formulas.eventually;
import static dev.everypath.dsl.Formulas.not;
import static dev.everypath.dsl.Outcomes.assertClosed;
import static dev.everypath.dsl.Outcomes.assertRefused;
import static dev.everypath.dsl.Outcomes.assertSameGraph;
import static dev.everypath.dsl.Outcomes.counterexample;
import static dev.everypath.dsl.Outcomes.lineAfter;
import static dev.everypath.dsl.Outcomes.status;
import static dev.everypath.dsl.Outcomes.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProcessSystemTest {
    enum Kind {
        DATA,
        ACK
    }

    private final ProcessSystem.Builder system = ProcessSystem.builder("system");
    private final Variable<Integer> x = system.variable("x", Values.range(0, 9), 0);

    private Check check() {
        return Everypath.model(system.build());
    }

    @Test
    void isReducedOnlyWhenAsked() {
        for (String name : List.of("a", "b", "c")) {
            ProcessDefinition thread = system.process(name, "start").end("done");
            thread.transition("start", "ready");
            thread.transition("ready", "done").set(x, x.plus(1));
        }
        Check check = check().invariant("few", x.atMost(3));

        Result reduced = check.withReduction().check();

        assertThat(check.check().states()).isEqualTo(27);
        assertThat(reduced.isVerified()).isTrue();
        assertThat(reduced.states()).isEqualTo(9);
        assertThat(check.withReduction().withoutReduction().check().states()).isEqualTo(27);
    }

    @ParameterizedTest
    @CsvSource({"false, VIOLATED", "true, VERIFIED"})
    void anAtomicSequenceLosesNoUpdate(boolean atomic, Status expected) {
        Condition finished = condition("true");
        for (String name : List.of("a", "b")) {
            ProcessDefinition thread = system.process(name, "start").end("done");
            Variable<Integer> read = thread.variable("read", Values.range(0, 9), 0);
            ProcessDefinition.Transition load =
                    thread.transition("start", "loaded").set(read, x);
            if (atomic) {
                load.atomic();
            }
            thread.transition("loaded", "done").set(x, read.plus(1));
            finished = finished.and(thread.at("done"));
        }

        assertThat(status(check().invariant("both", finished.implies(x.is(2))), "both"))
                .isEqualTo(expected);
    }

    @Test
    void aProcessSeesWhereItStandsWithinAnAtomicSequence() {
        ProcessDefinition thread = system.process("thread", "start").end("done");
        thread.transition("start", "inside").atomic();
        thread.transition("inside", "done").asserting(thread.at("inside"));

        assertThat(status(check(), "assert")).isEqualTo(Status.VERIFIED);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aReceiveStoresMatchesOrIgnoresEachField(int capacity) {
        Channel link = system.channel("link", capacity, Values.of(Kind.class), Values.range(0, 9), Values.booleans());
        ProcessDefinition sender = system.process("sender", "s0").end("s2");
        sender.transition("s0", "s1").send(link, Kind.DATA, 7, true);
        sender.transition("s1", "s2").send(link, Kind.ACK, 8, false);
        ProcessDefinition receiver = system.process("receiver", "r0").end("r2", "wrong");
        receiver.transition("r0", "wrong").receive(link, Kind.ACK, x, Channel.ANY);
        receiver.transition("r0", "r1").receive(link, Kind.DATA, x, Channel.ANY).asserting(x.is(7));
        receiver.transition("r1", "wrong").receive(link, Channel.ANY, x.value(), false);
        receiver.transition("r1", "r2").receive(link, Channel.ANY, x.plus(1), false);

        Check check = check().ltl("done", eventually(receiver.at("r2")))
                .reach("full", link.size().is(capacity))
                .invariant("text", "!at(receiver, wrong) && len(link) <= " + capacity);

        assertThat(verdicts(check)).hasSize(5).allMatch(verdict -> verdict.endsWith("verified"));
    }

    @Test
    void aRunNamesEachStepAndItsLine() {
        Variable<Kind> last = system.variable("last", Values.of(Kind.class), Kind.DATA);
        ProcessDefinition worker = system.process("worker", "idle");
        String line = lineAfter(1);
        worker.transition("idle", "busy")
                .when(x.lessThan(2))
                .set(x, x.plus(1).times(2))
                .set(last, Kind.ACK);
        worker.transition("busy", "idle").named("finish").asserting(x.is(0));

        List<? extends Step> steps = counterexample(check(), "assert");

        assertThat(steps)
                .extracting(Step::action)
                .containsExactly("idle -> busy: when x < 2; x = (x + 1) * 2; last = ACK", "finish");
        assertThat(steps.get(0).source()).contains(line);
        assertThat(steps.get(0).changedValues()).hasToString("{x=2, last=ACK}");
    }

    @Test
    void otherwiseIsTakenLastAndOnlyAnEndIsNoDeadlock() {
        ProcessDefinition loop = system.process("loop", "head").end("out");
        loop.transition("head", "out").otherwise();
        loop.transition("head", "head").when(x.lessThan(3)).set(x, x.plus(1));
        ProcessDefinition waiter = system.process("waiter", "waiting").end("woken");
        waiter.transition("waiting", "woken").when(x.is(2));

        assertThat(verdicts(check().invariant("ranOut", loop.at("out").implies(x.is(3)))))
                .containsExactly("deadlock: violated", "assert: verified", "ranOut: verified");
    }

    @Test
    void leavingARangeMakesTheModelInvalid() {
        system.process("up", "on").transition("on", "on").set(x, x.plus(5));

        assertThat(check().check().property("assert").reason().orElseThrow()).contains("x would be 10, outside 0..9");
    }

    @Test
    void everyOperatorMeansWhatItDoesInJava() {
        Variable<Integer> n = system.variable("n", Values.range(-9, 9), -7);
        Variable<Integer> two = system.variable("two", Values.range(0, 9), 2);
        Variable<Boolean> negative = system.variable("negative", Values.booleans(), false);
        VariableArray<Kind> kinds = system.array("kinds", 3, Values.of(Kind.class), Kind.DATA);
        ProcessDefinition once = system.process("once", "a").end("b");
        once.transition("a", "b").set(kinds.get(two), Kind.ACK).set(negative, n.lessThan(0));
        List<Condition> truths = new ArrayList<>(List.of(
                n.plus(2).is(-5).and(n.plus(two).is(-5)),
                n.minus(2).is(-9).and(n.minus(two).is(-9)),
                n.times(2).is(-14).and(n.times(two).is(-14)),
                n.dividedBy(2).is(-3).and(n.dividedBy(two).is(-3)),
                n.remainder(2).is(-1).and(n.remainder(two).is(-1)),
                negative.is(true).and(kinds.get(2).greaterThan(kinds.get(0))),
                kinds.count(kind -> kind.is(Kind.DATA)).is(2),
                kinds.any(kind -> kind.is(Kind.ACK)).and(not(kinds.all(kind -> kind.is(Kind.ACK)))),
                condition("kinds[two] == ACK && DATA < kinds[2] && negative && (n < 0 ? -n : n) == 7")));
        for (int right = 1; right <= 3; right++) {
            Expression<Integer> other = x.plus(right);
            truths.add(two.is(right).and(two.is(other)).iff(condition("2 == " + right)));
            truths.add(two.isNot(right).and(two.isNot(other)).iff(condition("2 != " + right)));
            truths.add(two.lessThan(right).and(two.lessThan(other)).iff(condition("2 < " + right)));
            truths.add(two.atMost(right).and(two.atMost(other)).iff(condition("2 <= " + right)));
            truths.add(two.greaterThan(right).and(two.greaterThan(other)).iff(condition("2 > " + right)));
            truths.add(two.atLeast(right).and(two.atLeast(other)).iff(condition("2 >= " + right)));
        }
        Check check = check();
        for (Condition truth : truths) {
            check = check.reach(truth.toString(), once.at("b").and(truth));
        }

        assertThat(verdicts(check)).allMatch(verdict -> verdict.endsWith("verified"));
    }

    enum Deed {
        COUNT,
        SEND,
        RECEIVE
    }

    private record Edge(int process, int from, int to, int unless, Deed deed) {}

    private record World(List<Integer> at, int x, List<Integer> queue) {
        boolean allows(Edge edge) {
            return at.get(edge.process()) == edge.from() && x != edge.unless();
        }

        World after(Edge edge, int newX, List<Integer> newQueue) {
            List<Integer> moved = new ArrayList<>(at);
            moved.set(edge.process(), edge.to());
            return new World(moved, newX, newQueue);
        }
    }

    @Test
    void agreesWithItsRulesOnRandomSystems() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            List<Edge> edges = IntStream.range(0, 12)
                    .mapToObj(i -> new Edge(
                            i / 4,
                            i % 2,
                            i % 4 == 0 ? 1 : random.nextInt(2),
                            random.nextInt(6),
                            Deed.values()[random.nextInt(3)]))
                    .toList();
            assertSameGraph(asProcesses(edges, seed % 3), asLambdas(edges, seed % 3), seed);
        }
    }

    private static Check asProcesses(List<Edge> edges, int capacity) {
        ProcessSystem.Builder random = ProcessSystem.builder("random");
        Variable<Integer> value = random.variable("x", Values.range(0, 2), 0);
        Channel link = random.channel("link", capacity, Values.range(0, 2));
        List<ProcessDefinition> processes = IntStream.range(0, 3)
                .mapToObj(p -> random.process("p" + p, "l0").end("l0"))
                .toList();
        for (Edge edge : edges) {
            ProcessDefinition.Transition step = processes
                    .get(edge.process())
                    .transition("l" + edge.from(), "l" + edge.to())
                    .when(value.isNot(edge.unless()));
            switch (edge.deed()) {
                case COUNT -> step.set(value, value.plus(1).remainder(3));
                case SEND -> step.send(link, edge.process());
                case RECEIVE -> step.receive(link, value);
            }
        }
        return Everypath.model(random.build());
    }

    private static Check asLambdas(List<Edge> edges, int capacity) {
        TransitionSystem.Builder<World> rules = TransitionSystem.builder(
                        "rules", new World(List.of(0, 0, 0), 0, List.of()))
                .action("never", w -> false, w -> w)
                .terminal(w -> !w.at().contains(1));
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            if (edge.deed() == Deed.COUNT) {
                rules.action("count" + i, w -> w.allows(edge), w -> w.after(edge, (w.x() + 1) % 3, w.queue()));
            } else if (edge.deed() == Deed.RECEIVE) {
                rules.action(
                        "receive" + i,
                        w -> w.allows(edge) && !w.queue().isEmpty(),
                        w -> w.after(
                                edge,
                                w.queue().get(0),
                                w.queue().stream().skip(1).toList()));
            } else if (capacity > 0) {
                rules.action(
                        "send" + i,
                        w -> w.allows(edge) && w.queue().size() < capacity,
                        w -> w.after(
                                edge,
                                w.x(),
                                Stream.concat(w.queue().stream(), Stream.of(edge.process()))
                                        .toList()));
            } else {
                rules.action(
                        "meet" + i,
                        Values.range(0, edges.size() - 1),
                        (w, j) -> edges.get(j).deed() == Deed.RECEIVE
                                && edges.get(j).process() != edge.process()
                                && w.allows(edge)
                                && w.allows(edges.get(j)),
                        (w, j) -> w.after(edge, 0, List.of()).after(edges.get(j), edge.process(), List.of()));
            }
        }
        return Everypath.model(rules.build());
    }

    @Test
    void refusesAMisuseAtItsCall() {
        Channel link = system.channel("link", 1, Values.of(Kind.class), Values.range(0, 1));
        Variable<Kind> kind = system.variable("kind", Values.of(Kind.class), Kind.DATA);
        Variable<Integer> foreign = ProcessSystem.builder("other").variable("y", Values.range(0, 1), 0);
        ProcessDefinition process = system.process("p", "on");
        Supplier<ProcessDefinition.Transition> step = () -> process.transition("on", "on");

        assertRefused(() -> system.variable("link", Values.booleans(), true), "system: there is a channel called");
        assertRefused(() -> system.variable("y", Values.range(0, 1), 2), "'y' cannot be 2, which is outside 0..1");
        assertRefused(() -> system.array("a", 0, Values.booleans(), true), "must be in 1..65535");
        assertRefused(() -> system.array("a", 2, Values.booleans(), true).get(2), "no cell 2, only 0..1");
        assertRefused(() -> system.channel("c", 1), "at least one field");
        assertRefused(() -> system.process("p", "on"), "a process called 'p' already");
        assertRefused(() -> kind.plus(1), "'+' needs an integer, but 'kind' is a value of Kind");
        assertRefused(() -> x.dividedBy(0), "divides by zero");
        assertRefused(() -> x.is(foreign), "'y' belongs to another model, which is called other");
        assertRefused(() -> step.get().when(foreign.is(0)), "belongs to another model");
        assertRefused(() -> step.get().when(condition("kind == AKC")), "did you mean 'ACK'?");
        assertRefused(() -> step.get().when(condition("x")), "this is an integer, where a boolean is needed");
        assertRefused(() -> step.get().set(x, 10), "outside 0..9");
        assertRefused(() -> step.get().send(link, Kind.ACK), "has 2 fields, not 1");
        assertRefused(() -> step.get().send(link, 1, 1), "field 1 of 'link' needs a value of Kind, but 1 is of type");
        assertRefused(() -> step.get().receive(link, x, x), "but 'x' is an integer");
        assertRefused(() -> step.get().set(x, 1).when(x.is(1)), "when(...) comes before");
        assertRefused(() -> step.get().set(x, 1).send(link, kind, x), "comes before set(...)");
        assertRefused(() -> step.get().receive(link, kind, x).send(link, kind, x), "at most one send or receive");
        assertRefused(() -> step.get().otherwise().otherwise(), "has an otherwise() already");

        ProcessDefinition.Transition late = step.get();
        assertThat(system.build()).isNotNull();
        assertClosed(late::atomic);
        assertClosed(step);
        assertRefused(() -> process.at("no"), "'p' has no location 'no'; did you mean 'on'?");
    }

    @Test
    void refusesALocationThatLooksMisspelt() {
        ProcessDefinition process = system.process("p", "idle");
        String line = lineAfter(1);
        process.transition("idle", "waitng");
        process.transition("waiting", "idle");
        assertRefused(system::build, "no transition leaves the location 'waitng' of 'p' (" + line, "'waiting'?");

        process.end("waitng");
        assertRefused(system::build, "no transition leads to the location 'waiting'");
    }
}
