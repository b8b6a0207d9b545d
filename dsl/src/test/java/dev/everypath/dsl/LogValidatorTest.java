package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogValidatorTest {
    /** An action, or -1 for none; and whether the state after it is odd, if that is shown. */
    private record Entry(int action, Optional<Boolean> odd, int start, int end) {
        String line() {
            return "{\"action\": " + (action < 0 ? "null" : "\"a" + action + "\"")
                    + odd.map(truth -> ", \"state\": {\"odd\": " + truth + "}").orElse("") + "}";
        }

        String span() {
            return "{\"name\": \"" + (action < 0 ? "look" : "a" + action) + "\", \"startTimeUnixNano\": \"" + start
                    + "\", \"endTimeUnixNano\": " + end + ", \"attributes\": ["
                    + odd.map(truth -> "{\"key\": \"everypath.state.odd\", \"value\": {\"boolValue\": " + truth + "}}")
                            .orElse("")
                    + "]}";
        }
    }

    record Message(String kind, int to) {}

    record Mailbox(List<Message> inbox, Map<String, Integer> counts) {}

    @Test
    void linesAreRefusedWhereTryingEveryRunFails() {
        int conforming = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            RandomSystem system = RandomSystem.of(random);
            List<Entry> log = IntStream.range(0, 1 + random.nextInt(5))
                    .mapToObj(i -> entry(random, i, i))
                    .toList();
            boolean hides = random.nextBoolean();
            int explained = (int) IntStream.rangeClosed(1, log.size())
                    .filter(length -> isRun(system, hides, 0, log.subList(0, length)))
                    .count();

            Conformance result =
                    validate(system, hides, log.stream().map(Entry::line).collect(Collectors.joining("\n")));

            assertThat(result.events()).as("seed %d: %s", seed, result).isEqualTo(explained);
            assertThat(result.outcome())
                    .isEqualTo(explained == log.size() ? Conformance.Outcome.CONFORMS : Conformance.Outcome.DEVIATES);
            assertThat(result.failedLine())
                    .isEqualTo(explained == log.size() ? OptionalLong.empty() : OptionalLong.of(explained + 1L));
            conforming += explained == log.size() ? 1 : 0;
        }
        assertThat(conforming).isBetween(300, 1200);
    }

    @Test
    void spansConformIfSomeOrderThatTheirTimesAllowDoes() {
        int conforming = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            RandomSystem system = RandomSystem.of(random);
            List<Entry> log = random.ints(1 + random.nextInt(5), 1, 9)
                    .mapToObj(start -> entry(random, start, start + random.nextInt(4)))
                    .toList();
            boolean hides = random.nextBoolean();

            Conformance result = validate(
                    system,
                    hides,
                    log.stream()
                            .map(Entry::span)
                            .collect(Collectors.joining(
                                    ",\n", "{\"resourceSpans\": [{\"scopeSpans\": [{\"spans\": [", "]}]}]}")));

            boolean expected = isRun(system, hides, 0, log);
            assertThat(result.outcome())
                    .as("seed %d: %s", seed, result)
                    .isEqualTo(expected ? Conformance.Outcome.CONFORMS : Conformance.Outcome.DEVIATES);
            conforming += expected ? 1 : 0;
        }
        assertThat(conforming).isBetween(300, 1200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "args": [{"to": 2}]                                  | true
        "args": {"kind": "ping", "to": 2}                    | true
        "args": {"to": 3}                                    | false
        "args": []                                           | false
        "state": {"inbox": [{"to": 2}], "inbox.size": 1}     | true
        "state": {"inbox[0].kind": "ping"}                   | true
        "state": {"inbox[0].kind": "pong"}                   | false
        "state": {"inbox[1]": null}                          | false
        "state": {"counts": {"a.b": 2}, "counts[a.b]": 2}    | true
        "state": {"counts[other]": null}                     | true
        "state": {"counts[other]": 0}                        | false
        "state": {"inbx": []}                                | false
        """)
    void anEventCanShowAnyPartOfAValue(String shown, boolean conforms) {
        Check mailbox = Everypath.model(TransitionSystem.builder("mailbox", new Mailbox(List.of(), Map.of()))
                .action(
                        "post",
                        List.of(new Message("ping", 2)),
                        (box, message) -> true,
                        (box, message) -> new Mailbox(List.of(message), Map.of("a.b", message.to())))
                .build());

        Conformance result =
                LogValidator.of(mailbox).validate(new StringReader("{\"action\": \"post\", " + shown + "}"));

        assertThat(result.outcome())
                .as("%s", result)
                .isEqualTo(conforms ? Conformance.Outcome.CONFORMS : Conformance.Outcome.DEVIATES);
    }

    @Test
    void overlappingSpansThatSayTheSameAreTakenInOneOrder() {
        Check counter = Everypath.model(TransitionSystem.builder("counter", 0)
                        .action("a0", n -> n + 1)
                        .build())
                .budgetStates(100);
        // Had a state been dropped on the way, that this has no explanation would be inconclusive.
        Entry look = new Entry(-1, Optional.of(true), 5, 5);
        String log = Stream.concat(
                        Stream.generate(() -> new Entry(0, Optional.empty(), 1, 2))
                                .limit(40),
                        Stream.of(look))
                .map(Entry::span)
                .collect(Collectors.joining(",", "{\"resourceSpans\": [{\"scopeSpans\": [{\"spans\": [", "]}]}]}"));

        assertThat(LogValidator.of(counter).validate(new StringReader(log)).outcome())
                .isEqualTo(Conformance.Outcome.DEVIATES);
    }

    @Test
    void aFailureIsInconclusiveOnceStatesHaveBeenDropped() {
        Check counter = Everypath.model(TransitionSystem.builder("counter", 0)
                .action("grow", n -> n + 1)
                .action("ring", n -> n == 50, n -> n)
                .build());
        String log = "{\"action\": \"ring\"}";

        Conformance tight =
                LogValidator.of(counter.budgetStates(20)).unlogged("grow").validate(new StringReader(log));
        Conformance enough =
                LogValidator.of(counter.budgetStates(60)).logged("ring").validate(new StringReader(log));

        assertThat(tight.outcome()).isEqualTo(Conformance.Outcome.INCONCLUSIVE);
        assertThat(tight.toString()).contains("could be in more than 20 states", "Raise budgetStates");
        assertThat(enough).hasToString("log conforms to counter on the paths tried: 1 event.\nCovered: 1 of 1 action.");
        assertThat(enough.coverage()).containsExactly(Map.entry("ring", 1L));
    }

    @Test
    void aStepThatFailsInTheModelExplainsNothing() {
        Check failing = Everypath.model(TransitionSystem.builder("failing", 0)
                .action("divide", n -> 1 / n)
                .build());

        Conformance result = LogValidator.of(failing).validate(new StringReader("{\"action\": \"divide\"}"));

        assertThat(result.outcome()).isEqualTo(Conformance.Outcome.DEVIATES);
        assertThat(result.toString()).contains("that step fails in the model: ArithmeticException");
    }

    private static Entry entry(Random random, int start, int end) {
        int action = random.nextInt(RandomSystem.ACTIONS + 1) - 1;
        return new Entry(
                action,
                action < 0 || random.nextInt(3) == 0 ? Optional.of(random.nextBoolean()) : Optional.empty(),
                start,
                end);
    }

    private static Conformance validate(RandomSystem system, boolean hides, String log) {
        LogValidator validator = LogValidator.of(system.check());
        return (hides ? validator.unlogged("a0") : validator).validate(new StringReader(log));
    }

    /** Tries every order, and every number of silent steps before each entry. */
    private static boolean isRun(RandomSystem system, boolean hides, int from, List<Entry> left) {
        Set<Integer> nodes = new HashSet<>();
        for (int node = from; node >= 0 && nodes.add(node) && hides; ) {
            node = system.next()[0][node];
        }
        for (Entry first : left) {
            List<Entry> rest = new ArrayList<>(left);
            rest.remove(first);
            boolean mayBeFirst = rest.stream().noneMatch(other -> other.end() < first.start());
            if (mayBeFirst
                    && nodes.stream()
                            .flatMap(node -> targets(system, node, first))
                            .anyMatch(node -> isRun(system, hides, node, rest))) {
                return true;
            }
        }
        return left.isEmpty();
    }

    private static Stream<Integer> targets(RandomSystem system, int node, Entry entry) {
        Stream<Integer> all = entry.action() >= 0
                ? Stream.of(system.next()[entry.action()][node])
                : Stream.concat(Stream.of(node), Stream.of(system.next()).map(targets -> targets[node]));
        return all.filter(target ->
                target >= 0 && entry.odd().map(odd -> odd == (target % 2 == 1)).orElse(true));
    }
}
