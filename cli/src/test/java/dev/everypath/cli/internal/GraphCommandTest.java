package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class GraphCommandTest {
    private static final String FORK = """
            byte x;
            active proctype P() { if :: x = 1; x == 0 :: x = 2; assert(x == 0) fi }
            """;
    private static final String COUNTER = "int x; active proctype P() { do :: x++ od }";
    private static final String NET = """
            <pnml><net id="n" type="http://www.pnml.org/version-2009/grammar/ptnet"><page id="g">
              <place id="a"><initialMarking><text>3</text></initialMarking></place><place id="b"/><transition id="t"/>
              <arc id="1" source="a" target="t"><inscription><text>3</text></inscription></arc>
              <arc id="2" source="t" target="a"><inscription><text>2</text></inscription></arc>
              <arc id="3" source="b" target="t"><type value="inhibitor"/></arc>
            </page></net></pnml>
            """;

    @TempDir
    Path folder;

    @Test
    void whatIsWrongIsMarkedInWords() {
        Invocation run = promela(FORK, "--invariant", "x != 1");

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .contains(
                        "m: 5 states, 4 steps",
                        "\"P:0 at 0\\lx = 0\\l[initial]\\l\"",
                        "x = 1\\l[violates invariant1]\\l[deadlock]\\l\"",
                        "\"P:0 assert(x == 0)\\l[assert(x == 0) fails]\\l\"",
                        "\"x = 2\\l[end]\\l\"");
    }

    @Test
    void aWholeGraphHasTheStatesAndStepsThatACheckCounts() {
        String model = Path.of("..", "samples", "promela", "stop-and-wait.pml").toString();
        Matcher counts = Pattern.compile("([\\d,]+ states, [\\d,]+) transitions")
                .matcher(Invocation.of("check", model, "--only", "deadlock", "--sweep", "--reduce", "none")
                        .out());

        assertThat(counts.find()).isTrue();
        assertThat(Invocation.of("graph", model, "--budget-states", "100000").out())
                .contains(counts.group(1) + " steps")
                .doesNotContain("Incomplete");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dot", "svg"})
    void aCutIsSaidInThePictureAndOnStandardError(String form) {
        Invocation run = promela(COUNTER, "--budget-states", "3", "--to", form);

        String caveat = "Incomplete: the model has more than 3 states.";
        assertThat(run.out())
                .contains(caveat, "x = 2", "[1 step not drawn]")
                .doesNotContain("x = 3", "[deadlock]", "[end]");
        assertThat(run.err()).startsWith("everypath: " + caveat);
    }

    @Test
    void aGraphThatJustFitsIsNotCalledCut() {
        assertThat(promela(FORK, "--budget-states", "5").err()).isEmpty();
    }

    @Test
    void aFailureOfTheModelIsDrawnAndIsNoSuccess() {
        Invocation run = promela("byte a[1], i = 1; active proctype P() { a[i] = 1 }");

        assertThat(run.exitCode()).isEqualTo(4);
        assertThat(run.out()).contains("[the model fails: ");
        assertThat(run.err())
                .contains("Incomplete: where the model fails", "everypath: the model is invalid: ", "m.pml:1");
    }

    @Test
    void aStepInvariantMarksItsStepAndABoundItsState() {
        Invocation run = Invocation.on(folder.resolve("Dial.java"), """
                import dev.everypath.dsl.*;

                @Model
                class Dial {
                    int at;
                    @Action void up() { at++; }
                    @Action void reset() { at = 0; }
                    @Bound boolean small() { return at < 2; }
                    @StepInvariant boolean grows(Dial before) { return at >= before.at; }
                }
                """, "graph");

        assertThat(run.out())
                .contains(
                        "n2 -> n1 [label=\"reset\\l[violates grows]\\l\"",
                        "\"at = 1\\l\"",
                        "at = 2\\l[beyond the bounds]");
        assertThat(run.err()).contains("beyond the model's own bounds");
    }

    @Test
    void processesShowTheirCode() {
        String two =
                "active proctype P() { end: do :: atomic { true; skip } od } active proctype Q() { printf(\"q\") }";

        assertThat(promela(two, "--show", "processes").out())
                .contains("label=\"P\"", "label=\"Q\"", "[label=\"true\\l\", style=dashed]", "doublecircle")
                .doesNotContain("-end-");
        assertThat(Documents.texts(
                        promela(two, "--process", "Q:1", "--to", "svg").out(), "text"))
                .contains("Q", "printf(\"q\")")
                .doesNotContain("P");
    }

    @Test
    void aNetShowsEachArcWithItsWeight() {
        Path file = folder.resolve("n.pnml");

        assertThat(Invocation.on(file, NET, "graph", "--show", "net").out())
                .contains("n0 -> n2 [label=\"3\\l\"];", "n2 -> n0 [label=\"2\\l\"];", "n1 -> n2 [arrowhead=odot];");
        String svg = Invocation.on(file, NET, "graph", "--show", "net", "--to", "svg")
                .out();
        assertThat(Documents.texts(svg, "text")).contains("a", "b", "t", "3", "2");
        assertThat(svg).containsOnlyOnce("url(#RING)");
    }

    @Test
    void cardsLieInsideThePictureAndApart() throws IOException {
        Path file = folder.resolve("out/m.SVG");
        promela(
                "byte x, y; active proctype P() { do :: x = (x + 1) % 4 :: y = 1 - y :: skip od }",
                "--output", file.toString());

        String svg = Files.readString(file);
        List<Rectangle2D> boxes = Documents.elements(svg, "rect").stream()
                .map(GraphCommandTest::box)
                .toList();
        assertThat(boxes).hasSize(1 + 8 + 24);
        for (int i = 1; i < boxes.size(); i++) {
            assertThat(boxes.get(0).contains(boxes.get(i))).isTrue();
            assertThat(boxes.subList(1, i)).noneMatch(boxes.get(i)::intersects);
        }
    }

    @Test
    void aWideCollectionShowsAMemberOnEachLine() {
        assertThat(Invocation.on(folder.resolve("Awkward.java"), Documents.AWKWARD, "graph")
                        .out())
                .contains("net.inFlight:\\l  Note[from=0, to=1, text=");
    }

    @Test
    void aModelsTextStaysText() {
        Path file = folder.resolve("Awkward.java");

        assertThat(Documents.texts(
                        Invocation.on(file, Documents.AWKWARD, "graph", "--to", "svg")
                                .out(),
                        "text"))
                .contains("post(\"end;#35;%%<b>&lt;]]>\")", "[assertion failed: \\u0000\\uffff\\ud800\\n\"\\N{0}]");
        assertThat(Invocation.on(file, Documents.AWKWARD, "graph").out())
                .contains("post(\\\"end;#35;%%<b>&amp;lt;]]>\\\")", "\\\\u0000\\\\uffff\\\\ud800\\\\n\\\"\\\\N{0}]");
    }

    @Test
    void whatIsTooLargeToLayOutIsRefused() {
        String dense = "byte x; active proctype P() { do :: atomic { select(x : 0..99) } od }";
        Path file = folder.resolve("m.svg");

        for (Invocation run : List.of(
                promela(COUNTER, "--budget-states", "999999999", "--output", file.toString()),
                promela(dense, "--output", file.toString()))) {
            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.err()).contains("too large to lay out", "--budget-states", "--to dot");
        }
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--show net | --show net is for Petri nets, and m is none",
                "--process p | there is no process 'p'; did you mean 'P'?",
                "--show states --process P | --process is for --show processes, not for --show states",
                "--show processes --budget-states 3 | --budget-states is for --show states",
                "--output m.png | end it in .svg or .dot, or add --to",
                "--output m.svg --to dot | --to dot does not fit the extension of m.svg",
                "--to png | --to takes one of dot, svg"
            },
            quoteCharacter = '"')
    void misuseIsExplained(String flags, String message) {
        Invocation run = promela(FORK, flags.split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private Invocation promela(String model, String... flags) {
        return Invocation.on(folder.resolve("m.pml"), model, "graph", flags);
    }

    private static Rectangle2D box(Element rect) {
        double[] numbers = Stream.of("x", "y", "width", "height")
                .map(rect::getAttribute)
                .mapToDouble(text -> text.isEmpty() ? 0 : Double.parseDouble(text))
                .toArray();
        return new Rectangle2D.Double(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
