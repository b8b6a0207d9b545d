package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What we write, and what the docs show, against the published schemas. */
class SchemasTest {
    private static final Path ROOT = Path.of("..");
    private static final String RICH = """
            mtype = { red }; hidden byte h; byte x; chan c = [1] of { mtype }; chan meet = [0] of { byte }
            proctype Q(byte a) provided (x < 3) { meet!a; h = (a > 0 -> ~a & 1 : 2); last: x = h; printf("%e", a) }
            init { atomic { run Q(1); c!!red }; c?[red] -> c??<x>; progress: meet?x; assert(Q[1]:a == 7 || full(c) == 0); timeout; x == 9 }
            ltl p { [] (x > 5 -> <> Q@last) && [] (x == 0) }
            never { do :: x == 1 -> break :: true od }
            trace { end: do :: c!red :: c?red od }
            """;
    private static final String SIMPLE = """
            byte a[2]; chan q[2] = [1] of { bit }; chan meet = [0] of { byte }
            proctype Q(byte i) { byte j = i; q[i % 2]!1; meet!j }
            init { atomic { run Q(1); run Q(0) }; do :: q[0]?1 :: meet?a[1] -> accept: d_step { a[0] = len(q[1]); assert(a[0]) } :: else od }
            """;

    private final ObjectMapper mapper = new ObjectMapper();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            everypath-ir-1     # parse RICH --json
            everypath-ir-1     # parse TRAINING/buffer.pnml --json
            everypath-ir-1     # mcd parse --promela RICH
            mcd-ir-1           # mcd parse --promela SIMPLE
            mcd-ir-1           # mcd parse --petri TRAINING/buffer.json
            everypath-report-1 # check RICH --json --ctl EF(x==1) --reach x==1
            everypath-report-1 # check SIMPLE --json --store bitstate --seed 1 --budget-mem-mb 16
            everypath-report-1 # check SIMPLE --json --invariant a[a[1]+1]==0
            everypath-report-1 # check TRAINING/buffer.json --json --sweep --properties TRAINING/formulas.xml
            everypath-report-1 # check TRAINING/Buffer.java --json --arg 2 --reach used==1
            everypath-report-1 # check RICH --json --ltl (
            mcd-report-1       # mcd check --promela RICH --ctl EF(x==1) --por --workers 2
            mcd-report-1       # mcd check --promela SIMPLE --progress --por --bfs --no-timing
            mcd-report-1       # mcd check --petri TRAINING/buffer.json --ltl []full
            mcd-report-1       # mcd check --ir RICH
            """)
    void ourOutputFits(String schema, String command) throws IOException {
        Invocation run = run(command);

        assertThat(run.out().contains("\"error\": {"))
                .as(run.out())
                .isEqualTo(command.endsWith("(") || command.endsWith("--ir RICH"));
        assertThat(faults(schema, run.out())).isEmpty();
    }

    @Test
    void aSavedRunFits() throws IOException {
        Path saved = folder.resolve("saved.json");
        run("check RICH --only p --save-run " + saved);

        assertThat(faults("everypath-run-1", Files.readString(saved))).isEmpty();
    }

    @Test
    void theDocumentedExamplesFitAndRun() throws IOException {
        String net = examples("petri-nets.md").get(0);
        String ir = examples("ir.md").get(1);
        String withProperties = ir.replace(
                "[{\"id\": \"deadlock\", \"kind\": \"deadlock\"}]",
                examples("ir.md").get(0));

        assertThat(faults("petri-net", net)).isEmpty();
        assertThat(faults("mcd-ir-1", ir)).isEmpty();
        assertThat(faults("mcd-ir-1", withProperties)).isEmpty();
        assertThat(Invocation.on(folder.resolve("m.json"), withProperties, "check")
                        .out())
                .containsPattern("returns +verified");
    }

    @Test
    void mistakesDoNotFit() throws IOException {
        assertThat(faults("petri-net", examples("petri-nets.md").get(0).replace("2}", "256}")))
                .isNotEmpty();
        assertThat(faults("mcd-ir-1", examples("ir.md").get(1).replace("\"not\"", "\"add\"")))
                .isNotEmpty();
        assertThat(faults("everypath-ir-1", run("parse SIMPLE --json").out().replace("\"yield\"", "\"stop\"")))
                .isNotEmpty();
    }

    private Invocation run(String command) throws IOException {
        Map<String, Path> models = Map.of(
                "RICH",
                Files.writeString(folder.resolve("rich.pml"), RICH),
                "SIMPLE",
                Files.writeString(folder.resolve("simple.pml"), SIMPLE));
        return Invocation.of(Stream.of(command.split(" ", -1))
                .map(word -> models.containsKey(word)
                        ? models.get(word).toString()
                        : word.replace("TRAINING", "src/main/training"))
                .toArray(String[]::new));
    }

    private static List<String> examples(String page) throws IOException {
        return Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs").resolve(page)))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** A schema lets later versions add fields, but it must describe all that this one writes. */
    private List<?> faults(String name, String document) throws IOException {
        JsonNode schema =
                mapper.readTree(ROOT.resolve("schemas/" + name + ".schema.json").toFile());
        close(schema);
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(mapper.readTree(document));
    }

    private static void close(JsonNode node) {
        node.forEach(SchemasTest::close);
        if (node.path("type").asText().equals("object") && node.has("properties")) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
    }
}
