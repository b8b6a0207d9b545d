package dev.everypath.frontends.internal.mcd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.Checks;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.Source;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server uses beside a check: expressions, lint and walks. */
class McdToolsTest {
    private static final String COUNTER =
            "byte n; active proctype P() { do :: n < 2 -> n++ :: n == 2 -> break od; done: assert(n == 1) }";
    private static final String LAMP = "[off, on] [flip] [(off, flip, on)] [off] [lit] [(on, lit)]";

    private final Checkable source = RoundTrip.read("promela", COUNTER);
    private final Checkable ir = RoundTrip.read("ir", IrText.of(source).orElseThrow());

    @Test
    void anExpressionMeansTheSameInASourceAndInItsIr() {
        McdExpression expr = expression(
                "{'op': 'and', 'args': [{'op': 'eq', 'args': [{'op': 'pc'}, {'op': 'const', 'value': 1}]}, {'op': 'var', 'var': 'n'}]}");

        assertThat(expr.text()).isEqualTo("(pc(0) == 1) && n");
        assertThat(expr.variables()).containsExactly("n");
        for (Checkable model : List.of(source, ir)) {
            Report report = Checks.sweep(model, List.of(Goal.reach("r", "", expr.atom(model))));
            assertThat(report.property("r").witness().orElseThrow()).hasToString("[n < 2, n++, n < 2]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            ltl # ![] (n == 1 -> X n)        # "nnf":"<>((n == 1) && X !n)"
            ltl # [] <> n                    # "class":"liveness"
            ltl # [] (m > n)                 # "undefined":["m"],"type_ok":false
            ltl # [] (                       # "class":"unknown"
            ltl # <> true                    # "constant":true
            ctl # AG (n <= 1)                # "normalised":"!E[true U !(n <= 1)]"
            ctl # A[n U P:0@done]            # "type_ok":true
            ctl # AF n                       # "normalised":"!EG !n"
            ctl # EF P@done                  # "class":"reachability"
            """)
    void lintsFormulas(String kind, String formula, String expected) {
        for (Checkable model : List.of(source, ir)) {
            assertThat(json(out -> McdLint.write(model, kind, null, formula, out)))
                    .contains(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "r[1].f[n] == red",
                "len(c) == 1 && full(c)",
                "P[0]@sent",
                "P@sent && pc_value(0) == 2",
                "_nr_pr == 0",
                "h == 1"
            })
    void aConditionMeansTheSameInOurOwnIr(String condition) {
        Checkable model = Format.load(Source.of("m.pml", """
        mtype = { red }; typedef R { mtype f[2] }; R r[2]; byte n; hidden byte h; chan c = [1] of { mtype }
        active proctype P() { c!red; sent: n = 1; h = 1; c?r[1].f[1] }
        """));
        Function<Checkable, String> witness =
                each -> Checks.sweep(each, List.of(Goal.reach("r", "", each.condition(condition, "r"))))
                        .property("r")
                        .witness()
                        .orElseThrow()
                        .toString();

        assertThat(witness.apply(RoundTrip.read("ir", IrText.of(model).orElseThrow())))
                .isEqualTo(witness.apply(model));
    }

    @Test
    void lintsAVariableThatIsMissing() {
        assertThat(json(out -> McdLint.write(ir, "", expression("'m'"), null, out)))
                .startsWith(
                        "{\"expr\":\"m\",\"kind\":\"invariant\",\"atoms\":[\"m\"],\"undefined\":[\"m\"],\"type_ok\":false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            100 #                   # "steps_taken":6,"stopped":"assert failed"
            3   #                   # "steps_taken":3,"stopped":"steps"
            100 # P:0/0,n++         # "steps_taken":2,"stopped":"edges exhausted"
            100 # n == 2            # "steps_taken":0,"stopped":"edge not enabled"
            100 # n == 2            # "enabled_at_stop":["P:0/0"]
            """)
    void walks(int steps, @Nullable String edges, String expected) {
        List<String> guide = edges == null ? List.of() : List.of(edges.split(",", -1));
        for (Checkable model : List.of(source, ir)) {
            assertThat(json(out -> McdWalk.write(model, 1, steps, guide, () -> false, out)))
                    .contains(expected);
        }
    }

    @Test
    void aGuideMustNameEdges() {
        assertThatThrownBy(() -> McdWalk.write(ir, 0, 1, List.of("P:0/99"), () -> false, new StringWriter()))
                .hasMessageStartingWith("no edge is called 'P:0/99'");
    }

    @Test
    void aModelThatIsNoProgramIsServedToo() {
        Checkable lamp = Format.load(Source.of("lamp.ts", LAMP));
        Report report = Checks.sweep(
                lamp,
                List.of(
                        Goal.reach(
                                "r",
                                "",
                                expression("{'op': 'var', 'var': 'lit'}").atom(lamp)),
                        McdGoals.progress("np", lamp)));

        assertThat(IrText.of(lamp)).isEmpty();
        assertThat(report.isVerified()).isTrue();
        assertThat(json(out -> McdReport.write(lamp, report, new McdReport.Asked(false, 0, true), out)))
                .contains("\"summary\":\"flip\"");
        assertThat(json(out -> McdWalk.write(lamp, 0, 9, List.of("flip"), () -> false, out)))
                .startsWith("{\"steps_taken\":1,");
    }

    private static McdExpression expression(String json) {
        return McdExpression.of(JsonReader.read(Source.of("expr", json.replace('\'', '"'))));
    }

    private static String json(Consumer<Writer> document) {
        StringWriter out = new StringWriter();
        document.accept(out);
        return out.toString().replaceAll("\n *", "").replace("\": ", "\":");
    }
}
