package dev.everypath.frontends.internal.mcd;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small documents that use every field of {@code mcd-ir/1} but claims. Each has a few features, so that those decide its outcome. */
final class RandomMcdIr {
    private static final int LOCATIONS = 4;

    private enum Feature {
        QUEUE,
        RENDEZVOUS,
        SELECT,
        ELSE,
        PRIORITY,
        ATOMIC,
        DSTEP,
        TIMEOUT,
        PROVIDED,
        RUN,
        CLEAR,
        PC,
        OVERFLOW
    }

    private final SplittableRandom random;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final int fixed;
    private final int all;

    private RandomMcdIr(long seed) {
        this.random = new SplittableRandom(seed);
        Arrays.stream(Feature.values())
                .filter(feature -> oneIn(feature == Feature.OVERFLOW ? 8 : 2))
                .forEach(features::add);
        this.fixed = features.contains(Feature.RUN) ? 1 + random.nextInt(2) : 2 + random.nextInt(2);
        this.all = features.contains(Feature.RUN) ? fixed + 2 : fixed;
    }

    static String of(long seed) {
        return new RandomMcdIr(seed).document().replace('\'', '"');
    }

    private String document() {
        return """
                {'schema': 'mcd-ir/1', 'name': 'random',
                 'globals': [{'name': 'x', 'type': 'byte', 'max': 2}, {'name': 'y', 'type': 'short', 'min': 0, 'max': 2, 'init': [1]},
                   {'name': 'a', 'type': 'byte', 'len': 2, 'max': 2, 'init': [0, 2]}],
                 'channels': [{'name': 'q', 'capacity': 2, 'fields': ['byte']}, {'name': 'r', 'capacity': 0, 'fields': ['byte']},
                   {'name': 's', 'capacity': 1, 'fields': ['bit']}],
                 'processes': [%s],
                 'properties': [{'id': 'deadlock', 'kind': 'deadlock'}, {'id': 'assert', 'kind': 'assert'},
                   {'id': 'goal', 'kind': 'reach', 'expr': %s}]}
                """.formatted(
                        several(all, this::process),
                        op("and", op("eq", variable("x"), small()), op("eq", observed(), small())));
    }

    private String process(int index) {
        boolean isDynamic = index >= fixed;
        int initial = isDynamic ? LOCATIONS : oneIn(3) ? 1 : 0;
        String edges = several(4 + random.nextInt(4), position -> edge(position % LOCATIONS));
        String exit = ", {'from': 3, 'to': 4, 'leave': true, 'guard': {'op': 'youngest', 'value': " + index + "}}";
        return "\n{'name': 'P" + index + "', 'locals': [{'name': 'y', 'type': 'byte', 'max': 2}], 'initial': " + initial
                + ", 'locations': [" + several(LOCATIONS + 1, at -> oneIn(2) ? "{'labels': ['end']}" : "{}") + "]"
                + (isDynamic ? ", 'dynamic': true, 'params': 1" : "")
                + maybe(Feature.PROVIDED, 4, () -> ", 'provided': " + op("ne", variable("x"), small()))
                + ", 'edges': [" + edges + (features.contains(Feature.RUN) ? exit : "") + "]}";
    }

    private String edge(int from) {
        int to = oneIn(2) ? (from + 1) % LOCATIONS : random.nextInt(LOCATIONS);
        String condition = uses(Feature.ELSE, 4)
                ? ", 'else': true"
                : uses(Feature.TIMEOUT, 6) ? ", 'guard': {'op': 'timeout'}" : oneIn(3) ? ", 'guard': " + test() : "";
        return "\n  {'from': " + from + ", 'to': " + to + condition + operation()
                + (oneIn(10) ? ", 'assert': " + test() : "")
                + (oneIn(3)
                        ? ", 'effect': ["
                                + several(1 + random.nextInt(2), i -> "{" + target() + ", 'value': " + value() + "}")
                                + "]"
                        : "")
                + maybe(
                        Feature.PRIORITY,
                        2,
                        () -> ", 'priority_group': " + random.nextInt(3) + ", 'priority': " + random.nextInt(3))
                + maybe(Feature.CLEAR, 6, () -> ", 'clear_chans': [2]")
                + (to > from
                        ? maybe(Feature.ATOMIC, 2, () -> ", 'atomic': true")
                                + maybe(Feature.DSTEP, 6, () -> ", 'dstep': true")
                        : "")
                + "}";
    }

    private String operation() {
        if (uses(Feature.RUN, 7)) {
            return ", 'run': {'proc': %d, 'pool': [%d, %d], 'entry': %d, 'args': [%s], 'init': [{'var': 'x', 'value': %s}]}"
                    .formatted(fixed, fixed, fixed + 1, random.nextInt(LOCATIONS), value(), value());
        }
        String channel = uses(Feature.SELECT, 6)
                ? "'sel': " + op("add", op("mod", variable(pick("x", "y")), constant(2)), constant(1))
                : uses(Feature.RENDEZVOUS, 2) ? "'chan': 'r'" : uses(Feature.QUEUE, 3) ? "'chan': 'q'" : "";
        if (channel.isEmpty()) {
            return maybe(Feature.CLEAR, 4, () -> ", 'send': {'chan': 's', 'args': [" + constant(257) + "]}");
        }
        return oneIn(2)
                ? ", 'send': {" + channel + ", 'args': [" + value() + "]}"
                : ", 'recv': {" + channel + ", 'args': [{"
                        + (oneIn(4) ? "'match': " + (oneIn(2) ? small() : variable("y")) : oneIn(4) ? "" : target())
                        + "}]}";
    }

    private String target() {
        return oneIn(4)
                ? "'var': 'a', 'index': " + op("mod", variable("y"), constant(2))
                : oneIn(2) ? "'var': 'x'" : "'var': 'y'";
    }

    private String test() {
        String comparison = op(pick("eq", "ne", "lt", "le", "gt", "ge"), value(), small());
        return oneIn(5) ? op(pick("and", "or"), comparison, op("not", test())) : comparison;
    }

    private String value() {
        if (uses(Feature.OVERFLOW, 10)) {
            return op("add", variable("x"), constant(1));
        }
        return oneIn(3)
                ? small()
                : oneIn(2) ? variable(pick("x", "y")) : op("mod", op("add", observed(), constant(1)), constant(3));
    }

    /** Never less than -1. */
    private String observed() {
        if (uses(Feature.PC, 3)) {
            return "{'op': 'pc', 'value': " + random.nextInt(all) + "}";
        } else if (uses(Feature.RUN, 3)) {
            return "{'op': '" + pick("nrpr", "pid", "youngest") + "', 'value': " + random.nextInt(all) + "}";
        }
        return switch (random.nextInt(6)) {
            case 0 -> "{'op': 'len', 'var': '" + pick("q", "s") + "'}";
            case 1 -> op(pick("clen", "cfull"), variable("x"));
            case 2 -> "{'op': 'index', 'var': 'a', 'args': [" + op("div", variable("x"), constant(2)) + "]}";
            case 3 -> op("sub", op("mul", variable("y"), variable("x")), op("neg", constant(1)));
            default -> variable(pick("x", "y"));
        };
    }

    private String small() {
        return constant(random.nextInt(3));
    }

    private static String constant(int value) {
        return "{'op': 'const', 'value': " + value + "}";
    }

    private static String variable(String name) {
        return "{'op': 'var', 'var': '" + name + "'}";
    }

    private static String op(String name, String... args) {
        return "{'op': '" + name + "', 'args': [" + String.join(", ", args) + "]}";
    }

    private static String several(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(", "));
    }

    private String maybe(Feature feature, int chances, Supplier<String> part) {
        return uses(feature, chances) ? part.get() : "";
    }

    private boolean uses(Feature feature, int chances) {
        return features.contains(feature) && oneIn(chances);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
