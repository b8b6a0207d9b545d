package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hidden state and assertions in code that lies away from the model, where a short search would not show them. */
class HiddenStateTest {
    private static final String MODELS = """
            public class H {
                enum Color { RED, GREEN }
                static class Counter { @Range(max = 3) int n; @Action void tick() { n = (n + 1) % 4; } }
                @Model static class Counted extends Counter { static final Source S = Sources.counter(); @Action void a() { n = S.next(n); } }
                @Model static class Captured extends Counter { static final IntSupplier S = Sources.captured(); @Action void a() { n = S.getAsInt() / 1_000_000; } }
                @Model static class Timed extends Counter { @Constant final Source s = Timers.source(); @Action void a() { n = s.next(n); } }
                @Model static class Clocked extends Counter { @Constant final java.time.Clock c = java.time.Clock.systemUTC(); @Action void a() { n = c.millis() < 0 ? 1 : 0; } }
                @Model static class Iterated extends Counter { static final Iterator<Integer> I = Stream.iterate(0, x -> x + 1).iterator(); @Action void a() { n = I.next() / 1_000_000; } }
                @Model static class Drained extends Counter { static final java.util.concurrent.Semaphore S = new java.util.concurrent.Semaphore(1_000_000); @Action void a() { n = S.tryAcquire() ? 1 : 0; } }
                @Model static class Adopted extends Counter { static final int[] S = {0}; int[] x = {0}; @Action void a() { x = S; n = x[0]++ / 1_000_000; x = new int[1]; } }
                @Model static class Reflected extends Counter { @Action void a() throws Exception { Sources.class.getDeclaredMethod("checked").invoke(null); } }
                @Model static class Vast extends Counter { @Action void a() { Many.all(); } }
                @Model static class DeepClock extends Counter { @Action void a() { Deep.time0(n); } }
                @Model static class Merged extends Counter { static final BitSet S = new BitSet(); @Action void a() { S.or(BitSet.valueOf(new long[] {n})); } @Invariant boolean few() { return S.cardinality() < 3; } }
                @Model static class Offered extends Counter { static final int[] S = {0}; @Action void a(@From("S") int v) { S[0] = v; } }
                @Model static class Tallied extends Counter { static final int[] S = {0}; @Action void a() { S[0]++; } }

                @Model static class DeepAssert extends Counter { @Action void a() { Deep.check0(n); } }
                @Model static class Made extends Counter { @Action void a() { Sources.checked().next(n); } }
                @Model static class Held extends Counter { @Constant final Source s = Sources.delegating(); @Action void a() { s.next(n); } }
                @Model static class Sorted extends Counter { @Action void a() { Arrays.asList(n, n).sort(new Order()); } }
                @Model static class Chosen extends Counter { @Action void a(Choice choice) { choice.source.next(n); } }
                @Model static class Wrapped extends Counter { @Action void a() { Sources.BY_KEY.compare(n, n); } }

                @Model static class Cloned extends Counter { static final int[] T = {0, 1, 2, 3}; @Action void a() { int[][] w = new int[Color.values().length][1]; w[0][0] = T.clone()[n]; n = w[0][0]; } }
                @Model static class Copied extends Counter { static final List<Integer> T = List.of(0, 1, 2, 3); @Action void a() { int[][] w = new int[1][1]; w[0][0] = new ArrayList<>(T).get(n); n = w[0][0]; } }
                @Model static class Complement extends Counter { static final EnumSet<Color> T = EnumSet.of(Color.RED); @Action void a() { EnumSet<Color> s = EnumSet.complementOf(T); s.add(Color.RED); n = s.size(); } }
                @Model static class Compared extends Counter { static final Comparator<Integer> C = Comparator.comparing(x -> -x); @Action void a() { n = Collections.max(List.of(n, 1), C); } }

                @Model static class Sourced extends Counter { @Constant final java.time.InstantSource c = java.time.InstantSource.system(); @Action void a() { n = c.millis() < 0 ? 1 : 0; } }
                @Model static class Ticked extends Counter { @Action void a() { n = java.time.Clock.tickSeconds(java.time.ZoneOffset.UTC).millis() < 0 ? 1 : 0; } }
                @Model static class Dated extends Counter { @Action void a() { n = java.time.chrono.IsoChronology.INSTANCE.dateNow().getYear() < 0 ? 1 : 0; } }
                @Model static class Pooled extends Counter { @Action void a() { java.util.concurrent.ForkJoinPool.commonPool().execute(() -> {}); } }
                @Model static class Executed extends Counter { @Action void a() { var pool = java.util.concurrent.Executors.newCachedThreadPool(); pool.execute(() -> {}); pool.shutdown(); } }
                @Model static class Drawn extends Counter { @Action void a() { n = java.util.random.RandomGeneratorFactory.of("Random").create().nextInt(1); } }
                @Model static class Constructed extends Counter { @Action void a() throws Exception { Checked.class.getConstructor().newInstance(); } }
                @Model static class Stopped extends Counter { @Constant final java.time.InstantSource c = java.time.InstantSource.fixed(java.time.Instant.EPOCH); @Action void a() { n = (int) c.millis(); } }
            }
            """;
    private static final String SOURCES = """
            public class Sources {
                static final Comparator<Integer> BY_KEY = Comparator.comparing(n -> Rules.small(n));
                static Source counter() { return new Source() { int calls; @Override public int next(int n) { return calls++ / 1_000_000; } }; }
                static IntSupplier captured() { return new java.util.concurrent.atomic.AtomicInteger()::incrementAndGet; }
                static Source checked() { return new Checked(); }
                static Source delegating() { return n -> Rules.small(n); }
            }
            """;

    private static final String LAMBDAS = """
            public class L {
                static Check of(Function<Integer, Integer> effect) {
                    return Everypath.model(TransitionSystem.builder("L", 0).action("tick", n -> true, n -> (n + 1) % 4).action("a", effect).build());
                }
                public static class Referenced implements Supplier<Check> { public Check get() { return of(Rules::small); } }
                public static class Called implements Supplier<Check> { public Check get() { return of(n -> Rules.small(n)); } }
                public static class Held implements Supplier<Check> { public Check get() { return of(Sources.checked()::next); } }
                public static class Late implements Supplier<Check> { public Check get() { Rules.small(0); return of(Rules::small); } }
            }
            """;

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        Map<String, String> sources = new HashMap<>(Map.of("H", MODELS, "Sources", SOURCES, "L", LAMBDAS));
        sources.put("Source", "public interface Source { int next(int n); }");
        sources.put("Rules", "public class Rules { static int small(int n) { assert n < 3; return n; } }");
        sources.put(
                "Checked",
                "public class Checked implements Source { public int next(int n) { return Rules.small(n); } }");
        sources.put(
                "Order",
                "public class Order implements Comparator<Integer> { public int compare(Integer a, Integer b) { return Rules.small(a); } }");
        sources.put("Choice", "public enum Choice { ONLY; final Source source = Sources.checked(); }");
        sources.put(
                "Timers",
                "public class Timers { static Source source() { return n -> System.currentTimeMillis() < 0 ? 1 : 0; } }");
        sources.put(
                "Deep",
                "public class Deep {" + chain("check", "Rules.small(n)") + chain("time", "System.nanoTime()") + "}");
        sources.put(
                "Many",
                "public class Many {" + repeat(5_001, "static void m%d() {}") + "static void all() {"
                        + repeat(5_001, "m%d();") + "}}");
        compiled = new Compiled(folder).compile(sources);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Counted   | changes H.Counted.S
            Captured  | changes H.Captured.S
            Timed     | reads the clock (Timers.java:1)
            Clocked   | holds a clock that runs
            Iterated  | depends on H.Iterated.I, which holds
            Drained   | depends on H.Drained.S, which holds a java.util.concurrent.Semaphore
            Adopted   | changes H.Adopted.S
            Reflected | calls a method by reflection (H.java:11)
            Vast      | calls more code than Everypath reads (H.java:12)
            Merged    | depends on Merged.S, which changed during the search
            Offered   | changes H.Offered.S
            DeepClock | reads the clock (Deep.java:1)
            Sourced   | holds a clock that runs
            Ticked    | reads the clock
            Dated     | reads the clock
            Pooled    | starts a thread
            Executed  | starts a thread
            Drawn     | uses a random source
            Constructed | calls a method by reflection
            """)
    void isNotVerified(String model, String reason) throws Exception {
        Verdict verdict = compiled.check("H$" + model).property("assert");

        assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(verdict.reason().orElseThrow()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DeepAssert", "Made", "Held", "Sorted", "Chosen", "Wrapped"})
    void anAssertFailsEvenWhereAssertionsWereOff(String model) throws Exception {
        Verdict verdict = compiled.check("H$" + model).property("assert");

        assertThat(verdict.status()).isEqualTo(Status.VIOLATED);
        assertThat(verdict.reason().orElseThrow()).contains("Rules.java:1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cloned", "Copied", "Complement", "Compared", "Tallied", "Stopped"})
    void readingOrCopyingAStaticRaisesNoDoubt(String model) throws Exception {
        Report report = compiled.check("H$" + model);

        assertThat(report.isVerified()).as("%s", report).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Referenced", "Called", "Held"})
    void anAssertThatALambdaReachesFailsToo(String system) throws Exception {
        PropertyResult verdict = lambdas(system).check().property("assert");

        assertThat(verdict.status()).isEqualTo(Status.VIOLATED);
        assertThat(verdict.reason().orElseThrow()).contains("Rules.java:1");
    }

    @Test
    void aLambdaThatReachesAnAssertWhichIsOffForGoodIsRefused() throws Exception {
        Check check = lambdas("Late");

        assertThatThrownBy(check::check)
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("Rules has assert statements, but was loaded with assertions off");
    }

    @Test
    void aConditionCannotReadAStaticThatTheModelChanges() {
        assertThatThrownBy(() -> compiled.model("H$Tallied").condition("S[0] < 50", "--invariant"))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining("the model changes 'S', but a static field is not state");
    }

    @Test
    void unreadableCodeNeedsAssertionsOnByDefault() throws Exception {
        Class<?> model = compiled.loader(false).loadClass("H$Made");

        assertThatThrownBy(() -> JavaModels.of(model, List.of()))
                .isInstanceOf(Rejection.class)
                .hasMessageEndingWith("Run Java with -ea.");
    }

    private static Check lambdas(String system) throws Exception {
        Object maker =
                compiled.loader().loadClass("L$" + system).getConstructor().newInstance();
        return (Check) ((Supplier<?>) maker).get();
    }

    /** Methods that call each other a hundred deep, and then this. */
    private static String chain(String name, String last) {
        return IntStream.rangeClosed(0, 100)
                .mapToObj(i ->
                        "static void %s%d(int n) { %s; }".formatted(name, i, i < 100 ? name + (i + 1) + "(n)" : last))
                .collect(Collectors.joining());
    }

    private static String repeat(int times, String format) {
        return IntStream.range(0, times).mapToObj(format::formatted).collect(Collectors.joining());
    }
}
