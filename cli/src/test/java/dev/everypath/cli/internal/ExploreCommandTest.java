package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.source.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreCommandTest {
    static final String RACE = """
            byte count, done;
            active [2] proctype Adder() {
                byte seen = 9;
                seen = count;
                atomic { count = seen + 1; done++ }
                assert(done < 2 || count == 2)
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "GET /, localhost:PORT, Accept: */*, 200",
        "POST /tour, localhost:PORT, Origin: http://localhost:PORT, 200",
        "GET /, other.invalid:PORT, Accept: */*, 403",
        "GET /, 127.0.0.1, Accept: */*, 403",
        "GET /, 127.0.0.1:PORT, Host: 127.0.0.1:PORT, 403",
        "POST /tour, other.invalid:PORT, Origin: http://other.invalid:PORT, 403",
        "POST /check/start, 127.0.0.1:PORT, Origin: http://other.invalid, 403",
        "POST /check/start, 127.0.0.1:PORT, Origin: null, 403",
        "POST /check/start, 127.0.0.1:PORT, Accept: */*, 403",
        "GET /check/start, 127.0.0.1:PORT, Accept: */*, 404",
        "GET /m.pml, 127.0.0.1:PORT, Accept: */*, 404",
        "GET /../m.pml, 127.0.0.1:PORT, Accept: */*, 404",
        "POST /m.pml, 127.0.0.1:PORT, Origin: http://127.0.0.1:PORT, 404",
        "HEAD /, 127.0.0.1:PORT, Accept: */*, 405",
        "GET /, 127.0.0.1:PORT, Content-Length: 1000000000, 413"
    })
    void onlyItsOwnPageIsAnswered(String request, String host, String header, int status) throws IOException {
        try (RunningExplorer explorer = explore(RACE)) {
            assertThat(explorer.send(request, "Host: " + host, header).status()).isEqualTo(status);
            assertThat(explorer.ask("/check").body()).isEqualTo("{\"progress\":null}");
        }
    }

    @Test
    void aWrongQuestionIsRefusedAndChangesNothing() throws IOException {
        try (RunningExplorer explorer = explore(RACE)) {
            String before = explorer.ask("/tour").body();
            assertThat(Stream.of(
                                    "/tour/go?revision=0&at=0&choice=0&choice=7",
                                    "/tour/go?revision=0&at=1&choice=0",
                                    "/tour/go?revision=0&at=-1",
                                    "/tour/go",
                                    "/tour/go?revision=5&at=0&choice=0",
                                    "/tour/retrace?findings=0&run=0",
                                    "/tour/go?revision=0&at=0" + "&choice=0".repeat(30))
                            .map(question -> explorer.ask(question).status()))
                    .containsExactly(400, 400, 400, 400, 409, 409, 414);
            assertThat(explorer.ask("/tour").body()).isEqualTo(before);
        }
    }

    @Test
    void nobodyElseMovesInsideAnAtomicSequence() throws IOException {
        try (RunningExplorer explorer = explore(RACE, "--invariant", "count == 0")) {
            explorer.answer("/tour/go?revision=0&at=0&choice=0&choice=0&choice=0");
            JsonValue inside = explorer.answer("/tour/outlook?revision=1&at=2");
            assertThat(inside.required("isInsideMove").asBoolean()).isTrue();
            assertThat(inside.required("options").asArray()).hasSize(1);
            assertThat(notes(inside)).isEmpty();
            assertThat(notes(explorer.answer("/tour/outlook?revision=1&at=3")))
                    .containsExactly("Invariant 'invariant1' fails.");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            active proctype P() { if :: skip; skip :: skip; false fi }       | Deadlock: no step is possible.
            byte a[1]; active proctype P() { byte i; i = 1; a[i] = 1 }       | The model is invalid:
            byte x; active [2] proctype P() { x++; assert(x < 2) }           | The step fails: assert
            """)
    void aCounterexampleCanBeRetracedToItsFailure(String model, String note) throws IOException {
        try (RunningExplorer explorer = explore(model)) {
            explorer.answer("/check/start");
            JsonValue tour = explorer.answer("/tour/retrace?run=0&findings=" + findingsAtTheEnd(explorer));
            int last = tour.required("run")
                            .required("steps")
                            .required("labelOf")
                            .asArray()
                            .size()
                    - 1;
            assertThat(notes(explorer.answer("/tour/outlook?revision=1&at=" + last))
                            .get(0))
                    .startsWith(note);
        }
    }

    @Test
    void aRunCanStartInAnyInitialState() throws IOException {
        Path model = Files.writeString(
                folder.resolve("m.gts"), "NODE INITIAL a (p)\nNODE INITIAL b (q)\nTRANS a -> a\nTRANS b -> a\n");
        try (RunningExplorer explorer = new RunningExplorer(model, "--invariant", "p")) {
            assertThat(explorer.answer("/tour/start?start=1").required("starts").asArray())
                    .map(JsonValue::asString)
                    .containsExactly("a", "b");
            assertThat(notes(explorer.answer("/tour/outlook?revision=1&at=0")))
                    .containsExactly("Invariant 'invariant1' fails.");
        }
    }

    @Test
    void aStoppedCheckIsInconclusive() throws IOException {
        try (RunningExplorer explorer =
                explore("int a, b; active proctype P() { do :: a++ :: b++ od }", "--budget-mem-mb", "64")) {
            explorer.answer("/check/start");
            explorer.answer("/check/stop");
            JsonValue check = explorer.answer("/check/findings?findings=" + findingsAtTheEnd(explorer))
                    .required("check");
            assertThat(check.required("headline").asString()).isEqualTo("Inconclusive: 2 of 2 properties undecided");
        }
    }

    @Test
    void aModelThatHasBeenEditedIsNotChecked() throws IOException {
        try (RunningExplorer explorer = explore(RACE)) {
            Files.writeString(folder.resolve("m.pml"), "active proctype P() { skip }");
            assertThat(explorer.ask("/check/start").body()).startsWith("The model has been edited");
        }
    }

    @Test
    void aPortThatCannotBeHadIsRefused() throws IOException {
        try (RunningExplorer first = explore(RACE)) {
            String model = folder.resolve("m.pml").toString();
            Invocation second = Invocation.of(
                    "explore", model, "--port", "" + first.address().getPort());
            assertThat(second.exitCode()).isEqualTo(2);
            assertThat(second.err()).contains("cannot listen on 127.0.0.1:", "choose another --port");
            assertThat(Invocation.of("explore", model, "--port", "65536").err()).contains("at most 65535");
        }
    }

    private RunningExplorer explore(String model, String... flags) throws IOException {
        return new RunningExplorer(Files.writeString(folder.resolve("m.pml"), model), flags);
    }

    private static String findingsAtTheEnd(RunningExplorer explorer) {
        Supplier<JsonValue> progress = () -> explorer.answer("/check").required("progress");
        Patience.await(() -> !progress.get().required("isRunning").asBoolean(), () -> "the check does not end");
        return progress.get().required("findings").text();
    }

    private static List<String> notes(JsonValue outlook) {
        return outlook.required("notes").asArray().stream()
                .map(note -> note.required("text").asString())
                .toList();
    }
}
