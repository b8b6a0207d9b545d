package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** JUnit XML and SARIF, which must agree. */
class VerdictFilesTest {
    private static final String COUNTER = """
            byte x;
            active proctype P() {
                do
                :: x++;
                   assert(x < 200)
                od
            }
            """;

    @TempDir
    Path folder;

    private String xml = "";
    private String sarif = "";

    @Test
    void aVerifiedPropertyPassesAndIsNoAlert() throws IOException {
        check("m.pml", COUNTER, "--only", "deadlock");

        assertThat(outcomes()).containsExactly("deadlock passed");
        assertThat(xml).contains("tests=\"1\" failures=\"0\" errors=\"0\" skipped=\"0\"");
        assertThat(sarif).contains("\"results\":[]", "{\"id\":\"deadlock\",\"status\":\"verified\"}");
    }

    @Test
    void aViolationFailsWithItsPlaceAndItsRun() throws IOException {
        check("a b#:.pml", COUNTER);

        assertThat(outcomes()).containsExactly("deadlock passed", "assert failure violated");
        assertThat(Documents.texts(xml, "failure").get(0)).contains("after 400 steps", "x: 199 -> 200");
        assertThat(values("ruleId")).containsExactly("violated/assert");
        assertThat(sarif)
                .containsPattern("\"locations\":\\[\\{\"physicalLocation\":[^\\]]*\"startLine\":5}}}],\"codeFlows\"");
        assertThat(values("text"))
                .containsSubsequence(
                        "start",
                        "1. P:0 x++ (x: 0 -> 1)",
                        "... 160 steps left out ...",
                        "400. P:0 assert(x < 200)",
                        "cause: assert(x < 200) fails");
        assertThat(values("uri"))
                .isNotEmpty()
                .allMatch(uri -> URI.create(uri).getPath().endsWith("/a b#:.pml"));
    }

    @Test
    void anInconclusivePropertyIsAnError() throws IOException {
        check("m.pml", COUNTER, "--budget-states", "5");

        assertThat(outcomes()).containsExactly("deadlock error inconclusive", "assert error inconclusive");
        assertThat(values("ruleId")).containsExactly("inconclusive/deadlock", "inconclusive/assert");
        assertThat(sarif).contains("\"inconclusive/assert\",\"level\":\"error\"");
        assertThat(sarif).contains("state budget exhausted");
    }

    @Test
    void aPropertyThatWasNotCheckedIsAnError() throws IOException {
        check("m.pml", COUNTER, "--ctl", "EF x == 1", "--only", "ctl1", "--store", "bitstate");

        assertThat(outcomes()).containsExactly("ctl1 error not-executed");
        assertThat(values("ruleId")).containsExactly("not-executed/ctl1");
    }

    @Test
    void aModelThatFailsAfterEveryVerdictIsStillAnError() throws IOException {
        check(
                "m.pml",
                "byte a[1], i; active proctype P() { i++; skip; a[i] = 1 }",
                "--reach",
                "i == 1",
                "--only",
                "reach1",
                "--sweep");

        assertThat(outcomes()).containsExactly("(model) error invalid-model", "reach1 passed");
        assertThat(values("ruleId")).containsExactly("invalid-model/(model)");
        assertThat(sarif).contains("codeFlows");
    }

    @Test
    void noPropertyOfAnInvalidModelPassesUndecided() throws IOException {
        check("m.pml", "byte a[1], i = 1; active proctype P() { a[i] = 1 }");

        assertThat(outcomes())
                .containsExactly(
                        "(model) error invalid-model", "deadlock error invalid-model", "assert error invalid-model");
        assertThat(values("ruleId")).hasSize(3);
    }

    @Test
    void aModelsTextStaysText() throws IOException {
        check("Awkward.java", Documents.AWKWARD);

        Element failure = Documents.elements(xml, "failure").get(0);
        assertThat(failure.getAttribute("message")).endsWith("assertion failed: \\u0000\\uffff\\ud800\\n\"\\N{0}");
        assertThat(failure.getTextContent()).contains("end;#35;%%<b>&lt;]]>");
        assertThat(values("text")).contains("cause: assertion failed: \\u0000\\uffff\\ud800\\n\"\\N{{0}}");
        assertThat(values("uri"))
                .containsOnly(folder.resolve("Awkward.java").toUri().toString());
    }

    @Test
    void earlierVerdictsDoNotOutliveACheckThatHasNone() throws IOException {
        check("m.pml", COUNTER, "--only", "deadlock");
        Path xmlFile = folder.resolve("verdicts.xml");
        Path sarifFile = folder.resolve("verdicts.sarif");

        Invocation refused = Invocation.on(
                folder.resolve("m.pml"),
                "byte x = ;",
                "check",
                "--junit-xml",
                xmlFile.toString(),
                "--sarif",
                sarifFile.toString());

        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(xmlFile).doesNotExist();
        assertThat(sarifFile).doesNotExist();
    }

    private void check(String name, String model, String... flags) throws IOException {
        Path xmlFile = folder.resolve("verdicts.xml");
        Path sarifFile = folder.resolve("verdicts.sarif");
        Stream<String> files = Stream.of("--junit-xml", xmlFile.toString(), "--sarif", sarifFile.toString());
        Invocation.on(
                folder.resolve(name),
                model,
                "check",
                Stream.concat(Stream.of(flags), files).toArray(String[]::new));
        xml = Files.readString(xmlFile);
        sarif = new Invocation(0, Files.readString(sarifFile), "").json();
    }

    private List<String> outcomes() {
        return Documents.elements(xml, "testcase").stream()
                .map(test -> test.getAttribute("name") + " "
                        + (test.getElementsByTagName("*").item(0) instanceof Element outcome
                                ? outcome.getTagName() + " " + outcome.getAttribute("type")
                                : "passed"))
                .toList();
    }

    /** The strings under this name, anywhere in the SARIF. */
    private List<String> values(String field) throws IOException {
        List<String> values = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(sarif)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING && field.equals(json.currentName())) {
                    values.add(json.getText());
                }
            }
        }
        return values;
    }
}
