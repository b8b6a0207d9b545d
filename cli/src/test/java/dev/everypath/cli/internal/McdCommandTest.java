package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class McdCommandTest {
    private static final String NET = "src/main/training/buffer.json";
    private static final String TOGGLE = "bit n; active proctype P() { do :: n = !n od }";

    @TempDir
    Path folder;

    @Test
    void namesTheVersionThatItStandsInFor() {
        assertThat(Invocation.of("mcd", "version").out()).isEqualTo("mcd 0.4.0 (ir mcd-ir/1, report mcd-report/1)\n");
        assertThat(Invocation.of("mcd", "check", "-h").out()).contains("serve", "--budget-states N");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            chekc                                 # did you mean 'check'?
            check                                 # name one model
            check --petri NET --ir NET            # name one model
            check NET                             # a model follows --promela, --petri or --ir
            check --petri missing.json            # there is no such file
            check --petri NET --swep              # did you mean '--sweep'?
            parse --petri NET --bfs               # this command has no flag --bfs
            check --petri NET --workers 257       # --workers must be from 0 to 256
            check --petri NET -workers=2 -estimate # either --workers or --estimate
            check --petri NET --budget-ms soon    # takes a whole number
            check --petri NET --fairness some     # none, weak or strong
            check --petri NET --ltl               # --ltl needs a value
            validate-catalog --petri NET          # --catalog FILE
            """)
    void badUsagePrintsNoDocument(String words, String message) {
        Invocation run = Invocation.of(("mcd " + words.replace("NET", NET)).split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("mcd: ").contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            init { x = }                  #           # syntax         # (m.promela, line 1)
            init { x = 1 }                #           # semantic       # m.promela:1:8
            init { c_code { f(); } }      #           # outside-subset # (m.promela, line 1)
            init { skip }                 # --ltl=[]y # ltl            # 'y'
            init { skip }                 # --ctl=AG  # ctl            # ctl1
            """)
    void rejectedInputIsADocument(String model, @Nullable String flag, String kind, String part) {
        Invocation run = flag == null ? mcd("check", "promela", model) : mcd("check", "promela", model, flag);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.json())
                .startsWith("{\"error\":{\"kind\":\"" + kind + "\",\"status\":\"not-executed\"")
                .contains(part);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            init { skip }                                            # deadlock=verified
            init { skip; goto E; L: goto L; E: skip }                # deadlock=verified
            init { assert(false) }                                   # deadlock=verified assert=violated
            byte b = 255; init { b++ }                               # deadlock=invalid-model
            int i = 2147483647; init { i++ }                         # deadlock=invalid-model
            int i = 2147483647; init { assert(i + 1 > i) }           # deadlock=verified assert=verified
            bit b[2]; init { b[0] = 2 }                              # deadlock=invalid-model
            init { accept: progress: do :: skip od }                 # deadlock=verified accept=violated progress=verified
            ltl p { true } init { accept: skip } never { false }     # deadlock=verified never=verified p=verified
            """)
    void promelaHasMcdsPropertiesAndArithmetic(String model, String expected) {
        assertThat(statuses(mcd("check", "promela", model))).isEqualTo(expected);
    }

    @Test
    void addsFormulasAfterTheModelsOwnProperties() {
        Invocation run = mcd(
                "check",
                "promela",
                "#define off (n == OFF)\n" + TOGGLE,
                "-D",
                "OFF=0",
                "--progress",
                "--ctl",
                "AG EF off",
                "-ltl=[]<> !n == 1",
                "--ltl",
                "n -> n -> false",
                "--ltl",
                "[] off",
                "--fairness=strong",
                "--no-timing");

        assertThat(statuses(run))
                .isEqualTo(
                        "deadlock=verified ltl1=verified ltl2=verified ltl3=violated ctl1=verified progress=violated");
        assertThat(run.json()).contains("\"kind\":\"progress\"", "; loop: ").doesNotContain("\"depth\":1,\"time_ms\"");
    }

    @Test
    void formulasCanNameTheLabelsOfInit() {
        assertThat(statuses(mcd(
                        "check",
                        "promela",
                        "bit n; init { n = 1; last: n = 0 }",
                        "--ctl",
                        "AG (init@last <-> n)",
                        "--ctl",
                        "AG !init:0@last")))
                .isEqualTo("deadlock=verified ctl1=verified ctl2=violated");
    }

    @Test
    void aDeadEndOfANetRepeats() {
        String net =
                "{\"places\": [{\"name\": \"F\"}], \"transitions\": [{\"name\": \"t\", \"inputs\": [{\"place\": \"F\"}]}]}";

        assertThat(statuses(mcd("check", "petri", net, "--ctl", "EX F == 0", "--ltl", "[] !F")))
                .isEqualTo("deadlock=violated safe=verified ltl1=verified ctl1=verified");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            --sweep                 # "mode":"dfs","budget":{"states":1000000,"depth":1000000,"time_ms":60000,"mem_bytes":1073741824}
            --unlimited             # "budget":{"states":0,"depth":0,"time_ms":0,"mem_bytes":0}
            --budget-states=3       # "stop":"state budget exhausted: 3 states stored"
            --por                   # "reduction":{"kind":"partial-order","applied":true
            --workers=2             # "parallel":{"requested_workers":2,"applied":true
            --bfs                   # "model":{"name":"m","state_bytes":7,"processes":3,"variables":3}
            --estimate              # {"time_limit_ms":1000,"elapsed_ms":
            """)
    void reportsTheSearch(String flag, String part) {
        assertThat(mcd("check", "promela", "active [3] proctype P() { byte i; i++; i++ }", flag)
                        .json())
                .contains(part);
    }

    @Test
    void aDryPoolAndAnUnknownKindDecideNothing() {
        String ir = """
                {"schema": "mcd-ir/1", "processes": [
                  {"name": "A", "locations": [{}], "edges": [{"run": {"proc": 1, "entry": 1}}]},
                  {"name": "B", "dynamic": true, "locations": [{}, {}]}],
                 "properties": [{"id": "d", "kind": "deadlock"}, {"id": "t", "kind": "timed"}]}
                """;
        Invocation run = mcd("check", "ir", ir);

        assertThat(statuses(run)).isEqualTo("d=inconclusive t=not-executed");
        assertThat(run.json())
                .contains("\"stop\":\"process budget exhausted", "\"evidence\":\"bounded\"", "\"kind\":\"timed\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ltl { <> n }"})
    void propertiesCanBeAddedToEitherIr(String more) {
        String ir = mcd("parse", "promela", TOGGLE + more).out();
        String added = ir.replace("\"properties\": [", """
                "properties": [{"id": "on", "kind": "reach", "expr": {"op": "var", "var": "n"}}, {"id": "off", "kind": "ctl", "formula": "AG !n"},""");

        assertThat(ir).contains(more.isEmpty() ? "mcd-ir/1" : "everypath-ir/1");
        assertThat(statuses(mcd("check", "ir", added))).startsWith("on=verified off=violated deadlock=verified");
        assertThat(Invocation.on(folder.resolve("m.json"), added, "check").exitCode())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ltl { <> n }"})
    void aCatalogFitsOnlyItsModel(String more) throws IOException {
        String catalog = mcd("catalog", "promela", TOGGLE + more).out();
        String digest =
                Source.of("ir", mcd("parse", "promela", TOGGLE + more).out()).sha256();
        String good = Files.writeString(folder.resolve("good.json"), catalog).toString();
        String forged = Files.writeString(
                        folder.resolve("forged.json"),
                        catalog.replace("\"bit\"", "\"byte\"").replace("\"max\": 1", "\"max\": 2"))
                .toString();

        assertThat(mcd("validate-catalog", "promela", TOGGLE + more, "--catalog", good)
                        .json())
                .contains("catalog-isomorphism", digest);
        assertThat(mcd("validate-catalog", "promela", TOGGLE + more, "--catalog", forged)
                        .json())
                .contains("\"kind\":\"ir\"", "does not fit the catalog's own IR");
        assertThat(mcd("validate-catalog", "promela", TOGGLE.replace("bit", "byte") + more, "--catalog", good)
                        .json())
                .contains("the first difference is at ", "which was");
    }

    private Invocation mcd(String command, String kind, String model, String... flags) {
        Path file = folder.resolve("m." + kind);
        try {
            Files.writeString(file, model);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Invocation.of(Stream.concat(Stream.of("mcd", command, "--" + kind, file.toString()), Stream.of(flags))
                .toArray(String[]::new));
    }

    private static String statuses(Invocation run) {
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
        return JsonReader.read(Source.of("report", run.out())).required("properties").asArray().stream()
                .map(property -> property.required("id").asString() + "="
                        + property.required("status").asString())
                .collect(Collectors.joining(" "));
    }
}
