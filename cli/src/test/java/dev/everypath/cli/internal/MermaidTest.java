package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MermaidTest {
    @TempDir
    Path folder;

    @Test
    void eachMessageIsAnArrowWhereItArrives() throws IOException {
        assertThat(diagram("m.pml", """
                chan r = [0] of { byte }; chan q = [2] of { byte };
                active proctype end() { q!4; q!5; r!1; r?_ }
                active proctype loop() { byte y; r?y; q?<y>; q?_ }
                """, "check")).isEqualTo("""
                sequenceDiagram
                    participant p0 as end:0
                    participant p1 as loop:1
                    Note over p0,p1: Deadlock after 6 steps (a shortest run).
                    Note over p0: 1. q!4<br/>sends q: 4
                    Note over p0: 2. q!5<br/>sends q: 5
                    Note over p0: 3. r!1
                    p0->>p1: r: 1
                    Note over p1: 3. r?y<br/>y: 0 -> 1
                    p0--)p1: q: 4<br/>(read and left, sent in step 1)
                    Note over p1: 4. q?#60;y><br/>y: 1 -> 4
                    p0-)p1: q: 4<br/>(sent in step 1)
                    Note over p1: 5. q?_
                    Note over p1: 6. -end-
                    Note over p0,p1: stuck:<br/>end:0 r?_
                    Note over p0,p1: still in flight:<br/>q: 5 (sent in step 2)
                """);
    }

    @Test
    void theLoopOfALassoIsALoop() throws IOException {
        assertThat(diagram(
                        "m.pml",
                        "byte x; active proctype P() { x = 1; do :: x = 3 - x od }",
                        "check",
                        "--ltl",
                        "F x == 3",
                        "--only",
                        "ltl1"))
                .containsSubsequence(
                        "Note over p0: 1. x = 1", "    loop for ever\n", "x = 3 - x<br/>x: 1 -> 2", "    end\n");
    }

    @Test
    void aModelWithoutProcessesHasOneLane() throws IOException {
        assertThat(diagram("n.pnml", """
                <pnml><net id="n" type="http://www.pnml.org/version-2009/grammar/ptnet"><page id="g">
                  <place id="p"><name><text>wrap:</text></name><initialMarking><text>1</text></initialMarking></place>
                  <transition id="t"><name><text>style a:#b</text></name></transition>
                  <arc id="1" source="p" target="t"/>
                </page></net></pnml>
                """, "check"))
                .contains("participant p0 as n\n", "Note over p0: 1. #115;tyle a:#35;b<br/>wrap#58;: 1 -> 0\n");
    }

    @Test
    void aLongRunKeepsItsStartAndItsEndWithinWhatMermaidTakes() throws IOException {
        String text = diagram(
                "m.pml",
                "active proctype P() { do :: printf(\"" + ";".repeat(200) + "\") od }",
                "simulate",
                "--steps",
                "5000");

        assertThat(text)
                .containsSubsequence(": 1.", " steps left out ...", ": 5000.")
                .hasSizeBetween(20_000, 50_000);
    }

    @Test
    void aModelsTextStaysText() throws IOException {
        String text = diagram("Awkward.java", Documents.AWKWARD, "check");

        assertThat(text)
                .contains(
                        "p0-)p1: Note[text=#34;end#59;#35;35#59;#37;#37;#60;b>#38;lt#59;]]>#34;]",
                        "#92;u0000#92;uffff#92;ud800#92;n");
        assertThat(text.replace("<br/>", " ")).contains("] to node 1");
        assertThat(text.lines().skip(1)).allMatch(line -> line.matches(" {4}(participant|Note over|p0-\\)p1:) .*"));
        assertThat(text.replaceAll("#\\d+;|<br/>", "")).doesNotContain("inFlight", ";", "#", "%", "<", "&");
    }

    private String diagram(String name, String model, String command, String... flags) throws IOException {
        Path file = folder.resolve("run.mmd");
        Invocation.on(
                folder.resolve(name),
                model,
                command,
                Stream.concat(Stream.of(flags), Stream.of("--mermaid", file.toString()))
                        .toArray(String[]::new));
        return Files.readString(file);
    }
}
