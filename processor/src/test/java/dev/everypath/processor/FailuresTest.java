package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StepLabel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user is told when a model goes wrong while it runs. */
class FailuresTest {
    private static final String MODELS = """
            public class F {
                static class Counter { @Range(max = 3) int n; @Action void tick() { n = (n + 1) % 4; } }
                @Model static class Overflow { @Range(min = -1, max = 1) final int[] c = new int[2]; @Action void up(@IndexOf("c") int i) { c[i] += i; } }
                @Model static class BadIndex { final int[] c = new int[2]; @IndexOf("c") int at; @Action void up() { at++; } }
                @Model static class BadStart { @Range(min = 1, max = 2) int n; @Action void go() {} }
                @Model static class Shared extends Counter { int[] a = {0}, b = {0}; @Action void share() { if (n == 2) a = b; } }
                @Model static class SharedRows extends Counter { final int[][] g = new int[2][]; { Arrays.fill(g, new int[1]); } }
                @Model static class Longer extends Counter { int[] a = {0}; @Action void grow() { if (n == 2) a = new int[2]; } }
                @Model static class Nulled extends Counter { final int[][] g = {{0}}; @Action void drop() { if (n == 2) g[0] = null; } }
                @Model static class Borrowed extends Counter { int[] a = {0}; @Constant final int[] k = {1}; @Action void take() { if (n == 2) a = k; } }
                @Model static class Scalar extends Counter { @Constant int k; @Action boolean set() { if (n == 2) k = 1; return false; } }
                @Model static class Table extends Counter { @Constant final int[][] k = {{0}}; @Action void set() { if (n == 2) k[0][0] = 1; } }
                @Model static class Listed extends Counter { @Constant final List<int[]> k = List.of(new int[1]); @Action void set() { if (n == 2) k.forEach(row -> row[0] = 1); } }
                @Model static class Grown extends Counter { @Constant final Set<Integer> k = new HashSet<>(); @Action void set() { if (n == 2) k.add(1); } }
                @Model static class Closure extends Counter { @Constant final IntSupplier k = () -> n; }
                @Model static class Sneaky extends Counter { final int[] a = {0}; @Invariant boolean p() { int[] b = a; if (n == 2) b[0] = 1; return true; } }
                @Model static class Throwing extends Counter { @Invariant boolean p() { return 1 / (2 - n) >= -1; } }
                @Model static class NoSource extends Counter { int[] s() { return n == 2 ? null : new int[1]; } @Action void a(@From("s") int v) {} }
                @Model static class BadInitial extends Counter { @Initial void start(@Range(max = 4) int v) { n = v; } }
                @Model static class Drifting extends Counter { static int made; int id = made++; }
                @Model static class Leaked extends Counter { static Leaked last; { last = this; } @Action void peek() { n = last.n; } }
                @Model static class Asserting extends Counter { @Action void check() { Rules.require(n); } }
                @Model static class Indexing extends Counter { final int[] a = new int[2]; @Action void read() { a[0] = a[n]; } }
                @Model static class NoArray extends Counter { int[] a; }
                @Model static class Wide { @Action void go(@Range(max = 9999) int i, @Range(max = 9999) int j) {} }
                @Model static class Picky extends Counter { Picky(int size) { throw new IllegalArgumentException("size " + size); } }
                static class Sub extends Asserting { int hidden; }
            }
            """;
    private static final String RULES = """
            public class Rules {
                static void require(int n) {
                    assert n < 2 : "n is " + n;
                }
            }
            """;

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = new Compiled(folder).compile(Map.of("F", MODELS, "Rules", RULES));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Overflow   | 2 | c[1] is 2, outside its range -1..1 (F.java:3)
            BadIndex   | 2 | at is 2, outside its range 0..1 (F.java:4)
            BadStart   | 0 | after the constructor, n is 0, outside its range 1..2
            Shared     | 3 | a and b hold the same array; give each its own, for example with clone() (F.java:6)
            SharedRows | 0 | after the constructor, g[0] and g[1] hold the same array
            Longer     | 3 | a has length 2, but an array keeps the length that the constructor gave it (1)
            Nulled     | 3 | g[0] is null, but an array keeps the length
            Borrowed   | 3 | a and the constant 'k' hold the same array
            Scalar     | 3 | the constant 'k' was changed; if it is state, remove its @Constant (F.java:11)
            Table      | 3 | the constant 'k' was changed
            Listed     | 3 | the constant 'k' was changed
            Grown      | 3 | the constant 'k' was changed
            Closure    | 0 | the constant 'k' refers to the model object
            Sneaky     | 2 | 'p' changed 'a', but only an action may change the state (F.java:16)
            Throwing   | 2 | 'p' threw ArithmeticException: / by zero (F.java:17)
            NoSource   | 3 | 's' returned null; return an empty array or collection
            BadInitial | 0 | n is 4, outside its range 0..3
            Drifting   | 0 | the model was constructed twice, and 'id' differed
            Leaked     | 0 | the static field Leaked.last refers to the model object
            """)
    void isInvalid(String model, int steps, String message) throws Exception {
        Report report = compiled.check("F$" + model);

        assertThat(report.property("deadlock").status()).isEqualTo(Status.INVALID_MODEL);
        Trace run = report.modelError().orElseThrow();
        assertThat(run.fault().describe()).startsWith(message);
        assertThat(run.steps()).hasSize(steps);
    }

    @Test
    void theLastStepShowsTheValueOutOfRange() throws Exception {
        TraceStep last =
                compiled.check("F$Overflow").modelError().orElseThrow().steps().get(1);

        Call call = new Call("up", List.of(new Call.Argument("i", "1", 1)));
        assertThat(last.label()).isEqualTo(StepLabel.of(call, new Origin("F.java", 3, "F$Overflow.up")));
        assertThat(last.changedValues()).isEqualTo(Map.of("c[1]", "2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Asserting | assertion failed: n is 2 (Rules.java:3)
            Indexing  | ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2 (F.java:23)
            """)
    void anExceptionViolatesAssertEvenWhereAssertionsWereOff(String model, String message) throws Exception {
        Verdict verdict = compiled.check("F$" + model).property("assert");

        assertThat(verdict.status()).isEqualTo(Status.VIOLATED);
        assertThat(verdict.run().orElseThrow().fault().describe()).isEqualTo(message);
    }

    @Test
    void refusesWhenItIsTooLateToEnableAssertions() throws Exception {
        ClassLoader loader = compiled.loader();
        Class<?> model = loader.loadClass("F$Asserting");
        Class.forName("Rules", true, loader);

        assertThatThrownBy(() -> JavaModels.of(model, List.of()))
                .isInstanceOf(Rejection.class)
                .hasMessage(
                        "Rules has assert statements, but was loaded with assertions off, so they would never fail. Run Java with -ea.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Counter |   | F$Counter is not annotated with @Model
            Sub     |   | F$Sub extends the model Asserting, but is not annotated with @Model itself
            NoArray |   | NoArray: 'a' is null after the constructor; create every array there
            Wide    |   | Wide: the parameters of 'go' have more than 16777216 combinations
            Picky   |   | No constructor of Picky takes no arguments. It has: Picky(int).
            Picky   | x | No constructor of Picky takes the arguments (x).
            Picky   | 3 | The constructor of Picky threw IllegalArgumentException: size 3 (F.java:26)
            """)
    void isRefused(String model, String argument, String message) {
        String[] arguments = Stream.ofNullable(argument).toArray(String[]::new);

        assertThatThrownBy(() -> compiled.model("F$" + model, arguments))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void saysWhenTheProcessorHasNotRun(@TempDir Path folder) throws Exception {
        Compiled plain =
                new Compiled(folder).compile(Map.of("M", "@Model class M { @Action void go() {} }"), "-proc:none");

        assertThatThrownBy(() -> plain.model("M"))
                .hasMessageStartingWith("Everypath's annotation processor has not run on M.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"int added;", "@Action void added() {}"})
    void refusesCodeThatWasGeneratedBeforeASuperclassChanged(String member, @TempDir Path folder) throws Exception {
        Compiled build = new Compiled(folder)
                .compile(Map.of("B", "public class B {}", "M", "@Model class M extends B { @Action void go() {} }"))
                .compile(Map.of("B", "public class B { " + member + " }"));

        assertThatThrownBy(() -> build.model("M"))
                .hasMessage("The code generated for M is out of date: 'added' has changed since. Compile M again.");
    }
}
