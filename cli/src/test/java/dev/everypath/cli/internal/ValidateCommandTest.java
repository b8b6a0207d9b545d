package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidateCommandTest {
    private static final String LOCK = """
        bool taken;
        byte entries[2];
        active [2] proctype User() {
          do
          :: atomic { !taken -> printf("enter(%d)\\n", _pid); taken = true; entries[_pid]++ }
             printf("leave\\n");
             taken = false
          od
        }
        """;
    private static final String NET = """
        {"name": "door", "places": [{"name": "shut", "initial": 1}, {"name": "ajar"}], "transitions": [
          {"name": "open", "inputs": [{"place": "shut"}], "outputs": [{"place": "ajar"}]},
          {"name": "close", "inputs": [{"place": "ajar"}], "outputs": [{"place": "shut"}]}]}
        """;

    @TempDir
    Path folder;

    @Test
    void promelaStepsAreKnownByWhatTheyPrint() throws IOException {
        String log = """
        {"time": 1, "action": "enter", "args": [1], "state": {"taken": true, "entries": [0, 1]}}
        {"action": "leave", "process": "User:1"}

        {"action": "enter(0)"}
        """;

        Invocation good = validate("lock.pml", LOCK, log, "--logged", "enter,leave");
        Invocation bad = validate(
                "lock.pml",
                LOCK,
                log + "{\"action\": \"enter\", \"args\": [1]}\nnever read",
                "--logged",
                "enter,leave");

        assertThat(good.out())
                .endsWith("log conforms to lock on the paths tried: 3 events.\nCovered: 2 of 2 actions.\n");
        assertThat(good.exitCode()).isZero();
        assertThat(bad.out())
                .contains(
                        "log:5: nothing in lock explains event 4.",
                        "> 5 | {\"action\": \"enter\"",
                        "The model allowed:\n  User:0  printf(\"leave\\n\")");
        assertThat(bad.exitCode()).isEqualTo(1);
    }

    @Test
    void aListedNameThatFitsNothingIsPointedOut() throws IOException {
        assertThat(validate("lock.pml", LOCK, "{\"action\": \"enter\"}", "--logged", "enter,laeve")
                        .out())
                .contains("Warning: 'laeve' names no step");
        assertThat(validate("door.json", NET, "{\"action\": \"open\"}", "--unlogged", "clsoe")
                        .err())
                .contains("no action 'clsoe'; did you mean 'close'?");
    }

    @Test
    void aStepIsNotKnownByAPartOfItsName() throws IOException {
        String graph = "NODE INITIAL a (p)\nNODE b (q)\nTRANS a -> b\n";

        assertThat(validate("m.gts", graph, "{\"action\": \"to b\"}").exitCode())
                .isZero();
        assertThat(validate("m.gts", graph, "{\"action\": \"to\"}").exitCode()).isEqualTo(1);
    }

    @Test
    void allThatAStepPrintsNamesItToo() throws IOException {
        String model = "active proctype P() { printf(\"door open\\n\"); printf(\"door shut\\n\") }";

        assertThat(validate("m.pml", model, "{\"action\": \"door open\"}").exitCode())
                .isZero();
        assertThat(validate("m.pml", model, "{\"action\": \"door shut\"}").exitCode())
                .isEqualTo(1);
    }

    @Test
    void aProcessIsPointedOutIfTheModelHasNone() throws IOException {
        assertThat(validate("door.json", NET, "{\"action\": \"open\", \"process\": \"P\"}")
                        .out())
                .contains("Warning: line 1 has the key 'process', which is ignored, as the model has no processes");
        assertThat(validate("door.json", NET, "{\"process\": \"P\"}").err())
                .contains("log:1: the model has no processes, so the event needs");
    }

    @Test
    void anArgumentByAnotherNameIsPointedOut() throws IOException {
        String model =
                "@dev.everypath.dsl.Model class M { boolean on; @dev.everypath.dsl.Action void set(boolean to) { on = to; } }";

        assertThat(validate("M.java", model, "{\"action\": \"set\", \"args\": {\"value\": true}}")
                        .out())
                .contains("cause: 'set' has no parameter 'value'; it has to");
    }

    @Test
    void snapshotsNeedNoActions() throws IOException {
        String log = "{\"state\": {\"entries[0]\": 2}}\n{\"state\": {\"entries[0]\": 2, \"taken\": false}}";

        assertThat(validate(
                                "lock.pml",
                                LOCK.replace("entries[_pid]++", "entries[_pid] = (entries[_pid] + 1) % 3"),
                                log,
                                "--unlogged",
                                "*")
                        .exitCode())
                .isZero();
        assertThat(validate("lock.pml", LOCK, log).out()).contains("no step leads to that state");
    }

    @Test
    void theJsonSaysWhatTheModelAllowed() throws IOException {
        Invocation result =
                validate("door.json", NET, "{\"action\": \"open\"}\r\n{\"action\": \"open\"}\r\n", "--json");

        assertThat(result.json())
                .contains(
                        "\"outcome\":\"deviates\"",
                        "\"events_explained\":1",
                        "\"line\":2",
                        "\"command\":\"close\"",
                        "\"coverage\":{\"open\":1,\"close\":0}");
    }

    @Test
    void aLogsTextStaysText() throws IOException {
        Invocation result = validate("door.json", NET, "{\"action\": \"\\u001b[2J\u202e\"}");

        assertThat(result.out())
                .contains("the model has no action '\\u001b[2J\\u202e'")
                .doesNotContain("\u001b", "\u202e");
    }

    @Test
    void spansAreSortedAndOthersSkipped() throws IOException {
        String request =
                "{\"resourceSpans\": [{\"resource\": {}, \"scopeSpans\": [{\"spans\": [{\"name\": \"%s\", \"spanId\": \"0a\", \"startTimeUnixNano\": \"%s\", \"endTimeUnixNano\": \"%<s\", \"attributes\": [%s]}]}]}]}\n";
        String ajar =
                "{\"key\": \"everypath.action\", \"value\": {\"stringValue\": \"open\"}}, {\"key\": \"everypath.state.ajar\", \"value\": {\"intValue\": \"1\"}}";
        String log = request.formatted("close", 20, "")
                + request.formatted("GET /", 5, "")
                + request.formatted("PUT /door", 10, ajar);

        assertThat(validate("door.json", NET, log).out()).contains("2 events.", "Skipped: 1 span");
        assertThat(validate("door.json", NET, log + request.formatted("close", 30, ""))
                        .out())
                .contains("log:4: nothing in door explains event 3.", "\"span\":\"0a\"");
        assertThat(validate("door.json", NET, request.formatted("GET /", 5, "")).err())
                .contains("no span is named as an action is");
        assertThat(validate("door.json", NET, log + request.formatted("close", "soon", ""))
                        .err())
                .contains("log:4: a span needs 'startTimeUnixNano'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {"action": "close"                    | log:2:19: this is not JSON
        close                                 | log:2:
        [                                     | each event must be one object on one line
        ["close"]                             | log:2: each line must be one JSON object
        {"acton": "close"}                    | log:2: the event says nothing, as it has no 'action', 'process' or 'state'; did you mean 'action'?
        {"action": 1}                         | log:2: 'action' must be a name
        {"action": "close", "state": [1]}     | log:2: 'state' must be an object
        {"action": "a", "action": "b"}        | log:2:
        {"action": "close"} {"action": "a"}   | log:2: there is more after the event
        """)
    void aBadLineIsRefusedByItsNumber(String line, String message) throws IOException {
        Invocation result = validate("door.json", NET, "{\"action\": \"open\"}\n" + line);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aMisspeltKeyIsPointedOutAsItWasNotCompared() throws IOException {
        assertThat(validate("door.json", NET, "{\"action\": \"open\", \"State\": {\"ajar\": 9}}")
                        .out())
                .contains("Warning: line 1 has the key 'State', which is ignored; did you mean 'state'?");
    }

    @Test
    void anEmptyLogAndAnEndlessLineAreRefused() throws IOException {
        assertThat(validate("door.json", NET, "\n").err()).contains("the log has no events");
        assertThat(validate("door.json", NET, "x".repeat(2 << 20)).err())
                .contains("log:1: the line is over 1,048,576 characters");
        assertThat(validate("door.json", NET, "[".repeat(5000)).err()).contains("log:1:");
    }

    private Invocation validate(String name, String model, String log, String... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("log"), log);
        return Invocation.on(
                folder.resolve(name),
                model,
                "validate",
                Stream.concat(Stream.of(file.toString()), Stream.of(flags)).toArray(String[]::new));
    }
}
