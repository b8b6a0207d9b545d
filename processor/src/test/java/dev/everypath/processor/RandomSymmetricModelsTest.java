package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the number of classes against a count in which each model tries every renaming on itself. */
class RandomSymmetricModelsTest {
    /**
     * A field, a step that changes it, and its text after a renaming. The step has the indices {@code i} and {@code j}
     * and the constant {@code c}; the text renames with {@code p} and {@code q}, and {@code each} runs over the indices.
     */
    private record Feature(String field, String step, String text) {}

    private static final List<Feature> FEATURES = List.of(
            new Feature(
                    "@Symmetric(\"ids\") boolean[] up = new boolean[N];",
                    "up[i] ^= true;",
                    "each(k -> up[k] + \"@\" + p[k])"),
            new Feature("@IndexOf(\"ids\") int token;", "token = i;", "p[token]"),
            new Feature(
                    "@Symmetric(\"ids\") @Range(min = -1, max = 9) int boss = -1;",
                    "boss = i == j ? -1 : i;",
                    "(boss < 0 ? boss : p[boss])"),
            new Feature(
                    "@Symmetric({\"ids\", \"ids\"}) boolean[][] link = new boolean[N][N];",
                    "link[i][j] = true;",
                    "each(k -> p[k] + each(l -> link[k][l] + \"@\" + p[l]))"),
            new Feature(
                    "@Symmetric({\"\", \"ids\"}) Color[][] grid = new Color[2][N];",
                    "grid[i == j ? 0 : 1][i] = c;",
                    "each(k -> p[k] + name(grid[0][k], q) + name(grid[1][k], q))"),
            new Feature(
                    "@Symmetric(\"ids\") List<Integer> log = new ArrayList<>();",
                    "log.add(i);",
                    "log.stream().map(k -> p[k]).toList()"),
            new Feature(
                    "@Symmetric({\"\", \"ids\"}) Map<Integer, Integer> slots = new HashMap<>();",
                    "slots.put(slots.size() % 2, i);",
                    "bag(slots.entrySet(), e -> e.getKey() + \":\" + p[e.getValue()])"),
            new Feature(
                    "EnumMap<Color, Color> next = new EnumMap<>(Color.class);",
                    "next.put(c, last); last = c;",
                    "bag(next.entrySet(), e -> name(e.getKey(), q) + name(e.getValue(), q))"),
            new Feature(
                    "EnumSet<Color> used = EnumSet.noneOf(Color.class);", "used.add(c);", "bag(used, k -> name(k, q))"),
            new Feature(
                    "Multiset<Note> net = new Multiset<>();",
                    "net.add(new Note(i, Set.copyOf(List.of(i, j)), Optional.of(c)));",
                    "bag(net, m -> p[m.from()] + bag(m.to(), k -> \"\" + p[k]) + name(m.color().get(), q))"),
            new Feature(
                    "Tally tally = new Tally(Map.of(), List.of());",
                    "tally = new Tally(Map.of(c, i), Stream.concat(tally.past().stream(), Stream.of(c)).toList());",
                    "bag(tally.votes().entrySet(), e -> name(e.getKey(), q) + p[e.getValue()]) + tally.past().stream().map(k -> name(k, q)).toList()"),
            new Feature(
                    "@Symmetric(\"ids\") Node[] nodes = Stream.generate(Node::new).limit(N).toArray(Node[]::new);",
                    "nodes[i].vote = Optional.of(j); nodes[j].heard[i] = true;",
                    "each(k -> p[k] + \"\" + nodes[k].vote.map(l -> p[l]) + each(l -> nodes[k].heard[l] + \"@\" + p[l]))"));

    private static final String MODEL = """
            @Model(allowDeadlock = true) public class $NAME {
                static final int N = $SIZE;
                @Symmetric enum Color { $COLORS }
                record Note(@Symmetric("ids") int from, @Symmetric("ids") Set<Integer> to, Optional<Color> color) {}
                record Tally(@Symmetric("ids") Map<Color, Integer> votes, List<Color> past) {}
                static class Node {
                    @Symmetric("ids") Optional<Integer> vote = Optional.empty();
                    @Symmetric("ids") boolean[] heard = new boolean[N];
                }
                @Symmetric boolean[] ids = new boolean[N];
                Color last;
                @Range(max = 3) int steps;
                $MEMBERS
                static final List<int[]> OF_IDS = orders(N).toList();
                static final List<int[]> OF_COLORS = orders(Color.values().length).toList();
                public String least() {
                    return OF_IDS.stream().flatMap(p -> OF_COLORS.stream().map(q -> steps + name(last, q) + $TEXT)).min(String::compareTo).get();
                }
                static Stream<int[]> orders(int n) {
                    return n == 0 ? Stream.of(new int[0]) : orders(n - 1).flatMap(rest -> IntStream.range(0, n).mapToObj(
                            first -> IntStream.concat(IntStream.of(first), IntStream.of(rest).map(k -> k < first ? k : k + 1)).toArray()));
                }
                static String name(Color c, int[] q) { return c == null ? "-" : "c" + q[c.ordinal()]; }
                static String each(Function<Integer, String> text) { return bag(IntStream.range(0, N).boxed().toList(), text); }
                static <T> String bag(Collection<T> all, Function<T, String> text) { return all.stream().map(text).sorted().toList().toString(); }
                public static final Set<String> CLASSES = new HashSet<>();
                @Proposition boolean counted() { CLASSES.add(least()); return true; }
            }""";

    @Test
    void theSearchStoresOneStateOfEachClass(@TempDir Path folder) throws Exception {
        Random random = new Random(5);
        List<Feature> features = new ArrayList<>(FEATURES);
        Map<String, String> sources = new TreeMap<>();
        for (int size = 3; size <= 4; size++) {
            Collections.shuffle(features, random);
            for (int i = 0; i < features.size(); i += 2) {
                String name = "M" + sources.size();
                sources.put(name, source(name, size, features.subList(i, i + 2)));
            }
        }
        ClassLoader loader = new Compiled(folder).compile(sources).loader();
        for (String name : sources.keySet()) {
            Class<?> type = loader.loadClass(name);
            Checkable model = JavaModels.of(type, List.of());
            Report reduced = SymmetryTest.check(model, model.goals(), true);
            SymmetryTest.check(
                    model, List.of(Goal.invariant("counted", "counted", model.condition("counted", "test"))), false);
            assertThat(reduced.property("assert").status())
                    .as(sources.get(name))
                    .isEqualTo(Status.VERIFIED);
            assertThat(reduced.states())
                    .as(sources.get(name))
                    .isEqualTo(((Set<?>) type.getField("CLASSES").get(null)).size());
        }
    }

    private static String source(String name, int size, List<Feature> features) {
        StringBuilder members = new StringBuilder();
        for (int i = 0; i < features.size(); i++) {
            members.append(
                    "%s @Action boolean step%s(@IndexOf(\"ids\") int i, @IndexOf(\"ids\") int j, Color c) { if (steps == 6 - N) return false; steps++; %s return true; }%n"
                            .formatted(
                                    features.get(i).field(), i, features.get(i).step()));
        }
        return MODEL.replace("$NAME", name)
                .replace("$SIZE", Integer.toString(size))
                .replace("$COLORS", size == 3 ? "RED, GREEN" : "RED, GREEN, BLUE")
                .replace("$MEMBERS", members)
                .replace("$TEXT", features.stream().map(Feature::text).collect(Collectors.joining(" + \"|\" + ")));
    }
}
