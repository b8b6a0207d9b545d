package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.format.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallFormatsTest {
    private static final String SAMPLES = "../samples/small/";

    @TempDir
    Path folder;

    private Invocation check(String file, String model, String... flags) {
        return Invocation.on(folder.resolve(file), model, "check", flags);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            lift.ts;          AG (EF ground.*);            1
            lift.ts;          AG (top.* => (EF ground.*)); 0
            lift.ts;          EF (AG (EX jammed));         0
            lift.ts;          A True U False;              1
            login.mini;       AF *.r;                      1
            login.mini;       AG (known => (AF *.r));      0
            job.gts;          \\E pending \\U done;        0
            job.gts;          \\E true \\U \\E\\G done;    1
            job.gts;          \\E true \\U !\\E\\X true;   0
            counter.kripke;   --cap=10;                    0
            starvation.buchi; --only=empty;                0
            """)
    void theSamplesHaveTheirVerdicts(String sample, String argument, int exitCode) {
        Invocation run = Invocation.of("check", SAMPLES + sample, argument);
        assertThat(run.exitCode()).as(run.out() + run.err()).isEqualTo(exitCode);
    }

    @Test
    void aTsFileNeedsEveryInitialStateAndAGtsFileOne() {
        assertThat(check("m.ts", "[a,b][][][a,b][][(a,p)]", "p").exitCode()).isOne();
        assertThat(check("m.gts", "NODE INITIAL a (p)\nNODE INITIAL b ()", "p", "!p")
                        .exitCode())
                .isZero();
        Invocation none = check("m.gts", "NODE a (p)", "true");
        assertThat(none.exitCode()).isOne();
        assertThat(none.out()).contains("no state is initial");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (G (== s 0));                    0; ;         {0} -> {0, 1};               0
            (G (== s 0));                    0; ;         {0, 1} -> {0, 1};            1
            (== s 1);                         ; ;         {0} -> {0};                  0
            (F (== s 1));                    0; {1};      {0, 1} -> {0, 1};            0
            (F (== s 1));                    0; {0, 1};   {0, 1} -> {0, 1};            1
            (== s 1);                        0; {};       {0} -> {0};                  0
            (G (|| (== s 0) (> (/ 1 s) 0))); 0; ;         {0, 1} -> {1};               0
            (G (|| (> (/ 1 s) 0) (== s 0))); 0; ;         {0, 1} -> {1};               4
            (== s 0);                        0; ;         {0} -> {1} {1} -> {(/ 1 0)}; 4
            (== s 0);                        0; {(> (/ 1 (- s 1)) 0)}; {0, 1} -> {1};  4
            """)
    void aKripkeFileSpeaksOfInfiniteFairRuns(String spec, String initial, String fair, String rules, int exitCode) {
        Invocation run = check(
                "m.kripke",
                "spec = %s init = <%s> fair = [%s] %s"
                        .formatted(spec, Objects.toString(initial, ""), Objects.toString(fair, ""), rules));
        assertThat(run.exitCode()).as(run.out() + run.err()).isEqualTo(exitCode);
    }

    @Test
    void twoAutomataNeedNotAcceptAtTheSameMoment() {
        String even = "{<a>[a](a,x,b)(b,x,a)}";
        assertThat(check("m.buchi", even + "{<a>[b](a,x,b)(b,x,a)}").exitCode()).isOne();
        assertThat(check("m.buchi", even + "{<a>[a](a,x,b)(b,x,b)}").exitCode()).isZero();
        assertThat(check("m.buchi", even + "{<a>[a,b](a,x,b)}").exitCode()).isZero();
    }

    @Test
    void aLongRingNeedsNoDeepStack() {
        Invocation run = Invocation.of("check", SAMPLES + "counter.kripke", "--cap", "300000", "--ctl", "AG EF s == 0");
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aFormulaIsAFileIfThereIsOne() throws IOException {
        Path file = Files.writeString(folder.resolve("f.ctl"), "EF\r\n  jammed\r\n");
        Invocation run = Invocation.of("check", SAMPLES + "lift.ts", file.toString(), "--json", "between");
        assertThat(run.json())
                .contains("\"id\":\"formula1\",\"kind\":\"ctl\",\"text\":\"EF jammed\",\"status\":\"verified\"")
                .contains("\"id\":\"formula2\",\"kind\":\"ctl\",\"text\":\"between\",\"status\":\"violated\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            lift.ts;        --sweep;     lift has no properties of its own
            lift.ts;        missing.ctl; missing.ctl: there is no such file
            lift.ts;        EF jamed;    formula1:1:4: there is no proposition 'jamed'
            lift.ts;        --cap=3;     --cap is for .kripke files
            counter.kripke; --cap=0;     --cap takes a whole number from 1 up
            counter.kripke; EF p;        only TS, MINI and .gts files take a formula
            counter.kripke; --debug;     --debug is for TS, MINI and .gts files
            """)
    void refusesWhatDoesNotFit(String sample, String argument, String message) {
        Invocation run = Invocation.of("check", SAMPLES + sample, argument);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void onlySyntaxNeedsNoFormulaButResolvesOne() {
        assertThat(check("m.ts", "[a][][][a][][]", "--only-syntax"))
                .isEqualTo(new Invocation(0, "m is well formed.\n", ""));
        assertThat(check("m.ts", "[a][][][a][][]", "--only-syntax", "b").exitCode())
                .isEqualTo(2);
    }

    @Test
    void aDrawingKeepsNamesAsText() {
        assertThat(check("m.gts", "NODE INITIAL \"\\N (&lt;)", "--debug", "--dot", "--only-syntax", "!true")
                        .out())
                .isEqualTo("""
                        digraph "m" {
                          node [shape=box, style=rounded];
                          s0 [label="\\"\\\\N\\n{&amp;lt;}"];
                          start0 [shape=point];
                          start0 -> s0;
                          // formula1: !true
                        }
                        """);
    }

    @Test
    void debugLeavesJsonAlone() {
        Invocation run = check("m.ts", "[a][][][a][][]", "--debug", "--json", "AG a");
        assertThat(run.out()).startsWith("{");
        assertThat(run.err()).contains("(a, _, a)", "-- formula1: AG a");
    }

    @Test
    void formatsListsEveryFormat() {
        String listed = Invocation.of("formats").out();
        assertThat(Format.values())
                .allSatisfy(format -> assertThat(listed)
                        .containsPattern(
                                format.id() + " +\\" + format.extensions().get(0)));
    }
}
