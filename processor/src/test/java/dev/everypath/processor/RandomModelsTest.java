package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.internal.model.JavaModels;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random models, made of the statements that are hardest on the analysis, must step alike on both paths. */
class RandomModelsTest {
    private static final int MODELS = 40;
    private static final int ACTIONS = 4;

    /** {@code #i} stands for an index, {@code #a} an array, {@code #v} a value and {@code #c} a condition. */
    private static final List<String> STATEMENTS = List.of(
            "x = #v;",
            "#a[#i] = #v;",
            "a[i] = #v; a[j] = #v;",
            "grid[#i][#i] = #v;",
            "light = light == null ? Light.ON : #c ? Light.OFF : null;",
            "{ int[] alias = #c ? #a : #a; alias[#i] = #v; }",
            "{ Object hidden = #a; ((int[]) hidden)[#i] = #v; }",
            "{ int[][] box = {#a}; box[0][#i] = #v; }",
            "for (int[] row : grid) { row[#i] = #v; }",
            "for (int k = i; k < 2; k++) { #a[k] = #v; }",
            "{ int k = i; k = 1 - k; #a[k] = #v; }",
            "set(#a, #i, #v);",
            "pick(#c)[#i] = #v;",
            "down(#a, #i);",
            "hook(#i);",
            "inherited(#i);",
            "mixedIn(#i);",
            "Helpers.put(#a, #i, #v);",
            "Helpers.poke(this, #i);",
            "new Helpers.Holder(#a).flip(#i);",
            "Arrays.fill(#a, #v);",
            "Arrays.sort(#a);",
            "Arrays.setAll(#a, k -> 1 - k);",
            "System.arraycopy(#a, #i, #a, #i, 1);",
            "grid.clone()[#i][#i] = #v;",
            "Arrays.asList(grid).get(#i)[#i] = #v;",
            "Objects.requireNonNull(#a)[#i] = #v;",
            "IntStream.range(0, #i + 1).forEach(k -> b[k] = 1 - b[k]);",
            "Arrays.stream(grid).forEach(row -> row[0] = 1 - row[0]);",
            "{ Supplier<int[]> get = () -> a; get.get()[#i] = #v; }",
            "{ IntConsumer call = this::hook; call.accept(#i); }",
            "new Runnable() { @Override public void run() { x = 1 - x; } }.run();",
            "{ int[] old = a; a = b; b = old; #a[#i] = #v; }",
            "{ int[] old = grid[0]; grid[0] = grid[1]; grid[1] = old; }",
            "{ int[] old = grid[i]; grid[i] = a; a = old; }",
            "Collections.reverse(Arrays.asList(grid));",
            "a = #a.clone();",
            "b = new int[] {#v, #v};",
            "if (#c && #c && #c) { a = b; }",
            "if (#c && #c && #c) { b[#i] += 1; }",
            "if (#c) { return false; }",
            "if (#c) { return guarded(#i); }",
            "if (#c) { return careless(#i); }",
            "if (#c) { return !guarded(#i); }",
            "if (#c) { throw new IllegalStateException(); }",
            "try { writeAndThrow(#i); } catch (IllegalStateException e) { if (#c) { return false; } }");

    private static final List<String> REASSIGNMENTS =
            List.of("", "", "", "i = 1 - i;", "if (#c) { i = j; }", "j++; j %= 2;");
    private static final List<String> FAIRNESS = List.of(
            "",
            "fairness = Fairness.WEAK",
            "fairness = Fairness.STRONG, per = \"j\"",
            "fairness = Fairness.WEAK, per = {}",
            "fairness = Fairness.WEAK, group = \"node\", per = \"i\"",
            "fairness = Fairness.WEAK, group = \"node\", per = \"j\"",
            "fairness = Fairness.STRONG, group = \"link\"");
    private static final Map<String, List<String>> HOLES = Map.of(
            "#i", List.of("i", "i", "j", "0", "1", "x", "(1 - i)"),
            "#a", List.of("a", "b", "grid[i]", "grid[j]", "grid[x]"),
            "#v", List.of("0", "1", "j", "1 - x", "1 - a[i]", "1 - grid[j][i]"),
            "#c", List.of("(x == 0)", "(i == j)", "(a[i] == 1)", "(grid[i][j] == 0)", "(light != null)"));

    private static final String BASE = """
            public abstract class Base implements Mixin {
                enum Light { ON, OFF }
                @Range(max = 1) int x;
                @Range(max = 1) int[] a = new int[2];
                @Range(max = 1) int[] b = {0, 1};
                @Range(max = 1) final int[][] grid = new int[2][2];
                Light light;

                void hook(int k) {}
                void inherited(int k) { hook(1 - k); }
                @Override public int[] cells() { return b; }
                void set(int[] array, int k, int value) { array[k] = value; }
                int[] pick(boolean first) { return first ? a : grid[1]; }
                void down(int[] array, int k) { if (k >= 0) { down(array, k - 1); array[k] = 1 - array[k]; } }
                boolean guarded(int k) { if (a[k] == 1) { return false; } a[k] = 1; return true; }
                boolean careless(int k) { b[k] = 1 - b[k]; return b[k] == 1; }
                void writeAndThrow(int k) { a[k] = 1 - a[k]; throw new IllegalStateException(); }
                @Invariant boolean probe() { return x + a[0] + b[1] + grid[1][0] != 2; }
            }
            """;
    private static final String MIXIN = """
            public interface Mixin {
                int[] cells();
                default void mixedIn(int k) { cells()[k] = 1 - cells()[k]; }
            }
            """;
    private static final String HELPERS = """
            public class Helpers {
                static void put(int[] array, int k, int value) { array[k] = value; }
                static void poke(Base model, int k) { model.hook(k); model.grid[k][0] = model.x; }
                record Holder(int[] cells) { void flip(int k) { cells[k] = 1 - cells[k]; } }
            }
            """;

    private final Random random = new Random(20_240_607);
    private int actionsWritten;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void generatedSuccessorsEqualThePlainOnes(boolean eclipse, @TempDir Path folder) throws Exception {
        Map<String, String> models = new LinkedHashMap<>();
        for (int i = 0; i < MODELS; i++) {
            models.put("M" + i, model("M" + i));
        }
        Map<String, String> sources = new HashMap<>(models);
        sources.putAll(Map.of("Base", BASE, "Mixin", MIXIN, "Helpers", HELPERS));
        ClassLoader loader = (eclipse
                        ? Eclipse.compile(folder, sources)
                        : new Compiled(folder).compile(sources, "-XDstringConcat=inline"))
                .loader();

        int states = 0;
        for (Map.Entry<String, String> model : models.entrySet()) {
            states +=
                    BothPaths.assertAgree(JavaModels.of(loader.loadClass(model.getKey()), List.of()), model.getValue());
        }
        assertThat(states).as("states compared").isGreaterThan(50 * MODELS);
    }

    private String model(String name) {
        StringBuilder source = new StringBuilder("@Model public class " + name + " extends Base {\n");
        source.append(fill("@Override void hook(int i) { int j = 1; #a[#i] = #v; }\n"));
        for (int action = 0; action < ACTIONS; action++) {
            source.append("@Action(" + FAIRNESS.get((actionsWritten / 3) % FAIRNESS.size()) + ") boolean act" + action
                    + "(@IndexOf(\"a\") int i, @Range(max = 1) int j) {\n");
            source.append(fill(body())).append("\n}\n");
        }
        return source.append("}\n").toString();
    }

    /** Each statement comes alone first, where no other statement's writes can cover for a missed one. */
    private String body() {
        int round = actionsWritten / STATEMENTS.size();
        String first = STATEMENTS.get(actionsWritten++ % STATEMENTS.size());
        return switch (round) {
            case 0 -> first + " return true;";
            case 1 -> pick(REASSIGNMENTS) + first + " if (#c) { return false; } return true;";
            default -> pick(REASSIGNMENTS) + first + pick(STATEMENTS) + pick(List.of("return true;", "return #c;"));
        };
    }

    private String fill(String template) {
        return Pattern.compile("#[iavc]").matcher(template).replaceAll(hole -> pick(HOLES.get(hole.group())));
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
