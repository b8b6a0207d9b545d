package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the annotations mean, by the number of states that they give. */
class FeaturesTest {
    private static final String MODELS = """
            public class F {
                enum Color { RED, GREEN }
                enum Other { BLUE, GREEN }
                sealed interface Message {}
                record Ping(int from) implements Message {}
                record Pong(int from) implements Message {}

                @Model static class Scalars {
                    boolean z; byte b; short s; char c; int i; long l; float f; double d; Color e;
                    @Action void low() { z = false; b = -128; s = -32768; c = 0; i = Integer.MIN_VALUE; l = Long.MIN_VALUE; f = -0f; d = -0.0; e = null; }
                    @Action void high() { z = true; b = 127; s = 32767; c = 65535; i = Integer.MAX_VALUE; l = Long.MAX_VALUE; f = Float.NaN; d = Double.NaN; e = Color.GREEN; }
                }
                @Model static class Cells {
                    final byte[] b = {0}; final short[] s = {0}; final char[] c = {0}; final long[] l = {0, 0};
                    final float[] f = {0}; final double[] d = {0}; final Color[] e = {null}; final int[] none = {}; final Color[][] board = {{null}};
                    @Action void set(@Range(min = -1, max = 1) byte v) { b[0] = v; s[0] = v; c[0] = (char) v; l[1] = v; f[0] = v / 3f; d[0] = v / 3.0; }
                    @Action void paint(Color color, boolean erase) { board[0][0] = e[0] = erase ? null : color; }
                }
                @Model static class Ragged {
                    final boolean[][][] g = {{}, {{false}, {}, {false, false}}, {{false}}};
                    int[] rows(int i) { return IntStream.range(0, g[i].length).toArray(); }
                    List<Integer> cells(int j, int i) { return IntStream.range(0, g[i][j].length).boxed().toList(); }
                    @Action void set(@IndexOf("g") int i, @From("rows") int j, @From("cells") int k) { g[i][j][k] = true; }
                }
                @Model static class Messages {
                    @Constant private final List<Message> all = Arrays.asList(new Ping(1), new Pong(2), null, new Ping(3), new Ping(1));
                    @Range(min = 1) int last = 1;
                    @Action void ping(@From("all") Ping ping) { last = ping.from(); }
                }
                @Model static class CopiedOut {
                    final int[] q = IntStream.range(0, 20).map(n -> n / 2).toArray();
                    @Action void spread(@From("q") int value) { Arrays.fill(q, value); }
                }
                @Model static class Starts {
                    private final int top = 2;
                    @Range(min = 1, maxFrom = "top") int[] v = new int[3];
                    @Initial boolean sorted(@SizeOf("v") @Range(min = 1, maxFrom = "top") int[] w) { v = w; return w[0] <= w[1] && w[1] <= w[2]; }
                    @Initial void odd() { v = new int[] {2, 1, 2}; }
                    @Action void stay() {}
                }
                @Model static class Clashing<T> {
                    boolean model, out, EFFECTS; @Deprecated boolean next;
                    @Action void tryActions(boolean model, boolean at, boolean outCells) throws Exception { this.model = model; out = at; }
                    @Proposition boolean pop(Color condition, long model) { return true; }
                }
                @Model static class Child extends other.Parent {
                    @Override public void up(int by) { n = (n + 2 * by) % 6; }
                }
                @Model static class Counter {
                    static final int[] SQUARES = {0, 1, 4};
                    final int limit; final Color color; final boolean[][] g = {{true}, {false, true}};
                    int n; Other other = Other.GREEN;
                    Counter(int limit, Color color) { this.limit = limit; this.color = color; }
                    @Action boolean up() { return n++ < limit; }
                    @Terminal boolean done() { return n == 2; }
                    @Bound boolean small() { return n < 5; }
                    @Proposition boolean between(int low, int high) { return low <= n && n <= high; }
                }
            }
            """;
    private static final String PARENT = """
            public class Parent {
                @Range(max = 5) public int n;
                @Action public void up(@Range(min = 1, max = 2) int by) { n = (n + by) % 6; }
            }
            """;

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("F", MODELS, "other.Parent", PARENT));
    }

    @ParameterizedTest
    @CsvSource({
        "Scalars, 3, 6",
        "Cells, 9, 63",
        "Ragged, 16, 64",
        "Messages, 2, 4",
        "CopiedOut, 11, 20",
        "Starts, 5, 5",
        "Clashing, 4, 32",
        "Child, 3, 6"
    })
    void hasTheseStatesAndSteps(String name, int states, int transitions) throws Exception {
        Report report = compiled.check("F$" + name);

        assertThat(report.isVerified()).as("%s", report).isTrue();
        assertThat(report.transitions()).isEqualTo(transitions);
        assertThat(BothPaths.assertAgree(compiled.model("F$" + name), name)).isEqualTo(states);
    }

    @ParameterizedTest
    @CsvSource({"2, VERIFIED, EXHAUSTIVE, 3", "3, VIOLATED, EXHAUSTIVE, 4", "9, INCONCLUSIVE, BOUNDED, 6"})
    void aTerminalOrCutStateIsNoDeadlock(String limit, Status status, Evidence evidence, int states) throws Exception {
        Report report = compiled.check("F$Counter", limit, "RED");

        assertThat(report.property("deadlock").status()).isEqualTo(status);
        assertThat(report.property("deadlock").evidence()).isEqualTo(evidence);
        assertThat(report.states()).isEqualTo(states);
    }

    @Test
    void modelsOfOneClassKeepTheirOwnConstants() throws Exception {
        Class<?> type = compiled.loader().loadClass("F$Counter");
        List<Checkable> models = Stream.of("1", "4")
                .map(limit -> JavaModels.of(type, List.of(limit, "RED")))
                .toList();

        assertThat(models.parallelStream().map(model -> Compiled.check(model).states()))
                .containsExactly(2L, 5L);
    }

    @Test
    void aFactoryMayReturnOneObjectEveryTime() throws Exception {
        Constructor<?> constructor = compiled.loader().loadClass("F$Ragged").getDeclaredConstructor();
        constructor.setAccessible(true);
        Object only = constructor.newInstance();

        for (int run = 0; run < 2; run++) {
            assertThat(Compiled.check(JavaModels.of(() -> only)).states()).isEqualTo(16);
        }
    }

    @Test
    void unreadableBytecodeCostsOnlySpeed() throws Exception {
        ClassLoader loader = compiled.loader(false);
        loader.setDefaultAssertionStatus(true);
        Checkable model = JavaModels.of(loader.loadClass("F$Ragged"), List.of());

        assertThat(BothPaths.assertAgree(model, "Ragged")).isEqualTo(16);
        assertThat(model.warnings()).singleElement().asString().contains("cannot be read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            n == 0 && limit == 2                              ; 1
            color == GREEN && GREEN == other                  ; 1
            color == Color.RED || other == null               ; 0
            g[1][n + 1] && g[1].length == g.length            ; 1
            SQUARES[limit] - 1 == 3                           ; 1
            between(-1, small ? 0 : -1) && !between(1, 2)     ; 1
            done                                              ; 0
            n != 0 && 1 / n == 1                              ; 0
            """)
    void evaluatesACondition(String text, long expected) throws Exception {
        Checkable model = compiled.model("F$Counter", "2", "GREEN");
        StateSpace space = model.stateSpace(List.of(model.condition(text, "--invariant")));
        Cursor cursor = space.encoding().newCursor();
        Successors start = new Successors(space.encoding().words());
        cursor.initialStates(start);
        cursor.load(start.words(), 0);

        assertThat(cursor.evaluate(0)).isEqualTo(expected);
        assertThat(space.encoding().decode(start.words(), 0).evaluate(0)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            limt > 0       ; column 1: Counter has nothing named 'limt'|did you mean 'limit'?
            betwen(1, 2)   ; column 1: Counter has no proposition 'betwen'|did you mean 'between'?
            between(1)     ; column 1: 'between' takes 2 arguments, not 1
            color == BLUE  ; column 10: this is a value of Other, where a value of Color is needed
            n              ; column 1: this is a number, where a boolean is needed
            g[0] == g[1]   ; column 1: this is an array
            n[0] == 1      ; column 1: this is not an array
            """)
    void refusesACondition(String text, String message) throws Exception {
        Checkable model = compiled.model("F$Counter", "2", "GREEN");

        assertThatThrownBy(() -> model.condition(text, "--invariant"))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("--invariant, " + message.replace("|", "; "));
    }
}
