package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A part of a model is compiled without the rest. The answer is that of a whole build, or else a refusal. */
class IncrementalBuildTest {
    private static final Map<String, String> MODEL =
            Map.of("M", "@Model public class M extends B { @Action void idle() {} }");
    private static final String HELPER = "public class H { static void touch(int[] a, int i) { a[i] = 0; } }";
    private static final String BASE = """
            public class B {
                final int[] a = new int[2];
                final int[] b = new int[2];
                int[] row = {0};
                @Range(max = 1) int x;
                enum Side { LEFT }
                Side side = Side.LEFT;
                @Action void go(@IndexOf("a") int i) { H.touch(a, i); hook(); }
                @Action boolean stay(@Range(max = 1) int n, Side to) { if (n < 2) { side = to; return false; } x = 1; return true; }
                @Action void pick(@From("a") int v) { x = v; }
                @Action void link(@Range(max = 0) int p, @Range(min = 1, max = 1) int q, @From("near") int r) { x = r; }
                int[] near(int p) { return new int[] {p}; }
                void hook() {}
                @Invariant boolean quiet() { return x + a[0] * a[1] + b[0] == 0 && side.ordinal() == 0; }
            }
            """;

    @TempDir
    Path folder;

    @TempDir
    Path whole;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    a[i] = 0;             | a[i] = 0; a[0] = a[1] = 1;
                    void hook() {}        | void hook() { b[0] = 1; }
                    H.touch(a, i);        | H.touch(a, i); x = i;
                    @Range(max = 1) int n | @Range(max = 2) int n
                    { LEFT }              | { RIGHT, LEFT }
                    """)
    void aChangedBodyOrRangeCountsAtOnce(String before, String after) throws Exception {
        Compiled build = built();
        assertThat(build.check("M").isVerified()).isTrue();
        Map<String, String> changed = Map.of("B", BASE.replace(before, after), "H", HELPER.replace(before, after));
        String alone = HELPER.contains(before) ? "H" : "B";

        Report report = build.compile(Map.of(alone, changed.get(alone)), "-g").check("M");

        Report expected = new Compiled(whole).compile(withModel(changed)).check("M");
        assertThat(report.property("quiet").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.toString()).isEqualTo(expected.toString());
        assertThat(report.transitions()).isEqualTo(expected.transitions());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @From("a") int v                              | @From("b") int v                              | pick | -g
                    @From("a") int v                              | @Range(max = 1) int v                         | pick | -g
                    @IndexOf("a") int i                           | @Range(min = 1, max = 1) int i                | go   | -g
                    @Range(max = 1) int n                         | @Range(max = 1) long n                        | stay | -g
                    void pick(@From("a") int v) { x = v; }        | boolean pick(@From("a") int v) { return true; } | pick | -g
                    final int[] b                                 | int[] b                                       | b    | -g
                    int[] row                                     | long[] row                                    | row  | -g
                    near(int p) { return new int[] {p}; }         | near(int q) { return new int[] {q}; }         | near | -g
                    near(int p) { return new int[] {p}; }         | near(int q) { return new int[] {q}; }         | near | -parameters
                    """)
    void aChangedDeclarationIsRefused(String before, String after, String member, String option) throws Exception {
        Compiled build = built().compile(Map.of("B", BASE.replace(before, after)), option);

        assertThatThrownBy(() -> build.model("M"))
                .hasMessage("The code generated for M is out of date: '" + member
                        + "' has changed since. Compile M again.");
    }

    @Test
    void aSuperclassMayBeKnownOnlyAsAClassFile() throws Exception {
        Map<String, String> parts = Map.of(
                "B",
                BASE.replace("near(int p) { return new int[] {p}; }", "near(int q) { return new int[] {q}; }"),
                "H",
                HELPER);

        Report report = new Compiled(folder)
                .compile(parts, "-g", "-proc:none")
                .compile(MODEL)
                .check("M");

        assertThat(report.property("quiet").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.toString())
                .isEqualTo(
                        new Compiled(whole).compile(withModel(parts)).check("M").toString());
    }

    @Test
    void aComponentAndARecordMayGainFields() throws Exception {
        Map<String, String> before = Map.of(
                "M",
                        "@Model class M { final Node[] nodes = {new Node(), new Node()}; Mark mark = Mark.first();"
                                + " @Action void go(@IndexOf(\"nodes\") int i) { nodes[i].go(); mark = mark.next(); } }",
                "Node", "class Node { void go() {} }",
                "Mark", "record Mark() { static Mark first() { return new Mark(); } Mark next() { return this; } }");
        Compiled build = new Compiled(folder).compile(before);
        assertThat(build.check("M").states()).isEqualTo(1);

        build.compile(Map.of("Node", "class Node { private boolean on; void go() { on = !on; } }"));
        assertThat(build.check("M").states()).isEqualTo(4);

        build.compile(
                Map.of(
                        "Mark",
                        "record Mark(int n) { static Mark first() { return new Mark(0); } Mark next() { return new Mark((n + 1) % 3); } }"));
        assertThat(build.check("M").states()).isEqualTo(12);
    }

    @Test
    void aSourceOfAnotherTypeVerifiesNothing() throws Exception {
        String base = BASE.replace(
                "int[] near(int p) { return new int[] {p}; }", "List<Integer> near(int p) { return List.of(1); }");
        assertThat(built().compile(Map.of("B", base), "-g")
                        .check("M")
                        .property("quiet")
                        .status())
                .isNotEqualTo(Status.VERIFIED);
    }

    /** Without names, 'near(int q)' would take the action's first parameter, as both are called arg0. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClassFileWithoutParameterNamesIsNotGuessedAt(boolean eclipse) throws Exception {
        String base = BASE.replace("near(int p) { return new int[] {p}; }", "near(int q) { return new int[] {q}; }")
                .replace("@Action void go", "@Action(fairness = Fairness.WEAK, per = \"i\") void go");
        Compiled build = new Compiled(folder).compile(Map.of("B", base, "H", HELPER), "-proc:none");

        assertThatThrownBy(() -> {
                    if (eclipse) {
                        Eclipse.compile(folder, MODEL);
                    } else {
                        build.compile(MODEL);
                    }
                })
                .hasMessageContainingAll(
                        "M.java",
                        "[EverypathParameterNames] @From goes by the names of parameters, but those of 'near' are known only as arg0; compile B with -g and -parameters",
                        "'per' goes by");
    }

    private Compiled built() throws IOException {
        return new Compiled(folder).compile(withModel(Map.of("B", BASE, "H", HELPER)), "-g");
    }

    private static Map<String, String> withModel(Map<String, String> sources) {
        Map<String, String> all = new HashMap<>(sources);
        all.putAll(MODEL);
        return all;
    }
}
