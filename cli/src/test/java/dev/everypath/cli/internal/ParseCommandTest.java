package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParseCommandTest {
    private static final String NET = "src/main/training/buffer.pnml";

    @TempDir
    Path folder;

    @Test
    void aStepWithoutParametersIsListedAsARunNamesIt() {
        String lamp = "[off, on] [flip] [(off, flip, on)] [off] [] []";

        assertThat(Invocation.on(folder.resolve("lamp.ts"), lamp, "parse").out())
                .contains("initial states\n  off  lamp.ts", "actions\n  flip  lamp.ts:1");
    }

    @Test
    void listsANet() {
        assertThat(Invocation.of("parse", NET).out()).isEqualTo("""
                buffer

                variables
                  free  0..2147483647  starts at 4
                  full  0..2147483647  starts at 0

                setup
                  spawn main()

                process main()
                  location 0
                    edge 0 to 0:  put  buffer.pnml:7
                      when    free >= 1
                      do      free = free - 1
                      do      full = full + 2
                    edge 1 to 0:  take  buffer.pnml:8
                      when    full >= 2
                      do      free = free + 1
                      do      full = full - 2

                properties
                  deadlock  deadlock
                """);
    }

    @Test
    void writesExpressionsAsATable() {
        assertThat(Invocation.of("parse", NET, "--json").json())
                .startsWith("{\"schema\":\"everypath-ir/1\",\"name\":\"buffer\",\"variables\":[{\"name\":\"free\"")
                .contains("\"expressions\":[{\"op\":\"read\",\"variable\":0},{\"op\":\"constant\",\"value\":1},"
                        + "{\"op\":\"greater_or_equal\",\"args\":[0,1]},{\"op\":\"subtract\",\"args\":[0,1]}")
                .contains("{\"text\":\"put\",\"guard\":2,\"effects\":[{\"kind\":\"assign\",\"target\":0,\"value\":3}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            c!!red                       # send    c !! (1)           # "sorted":true
            c??<red>                     # receive c ?? <1>           # "anywhere":true,"keep":true
            c?x                          # x = $message[0]            # "pattern":[null]
            c?[red]                      # poll(c ? <1>)              # {"op":"poll","channel":
            full(c)                      # full(c)                    # "op":"is_full"
            printf("%e!\\n", x)          # print "%e!\\n" (x)         # "notations":[{"first_named":1,"names":["red"]}]
            r[1].f[x] = 1                # r[1].f[x] = 1              # "name":"r[].f[]","dimensions":[2,3]
            (x & 1) == 1 && (x || !x)    # when    (x & 1) == 1 && (x || !x) # "op":"bit_and"
            x = (x -> 1 : 2)             # (x ? 1 : 2)                # "op":"conditional"
            if :: timeout :: else fi     # unless  edge 0 is ready    # "yields_to":[0]
            atomic { run Q(x); skip }    # spawn Q(x)                 # "continuation":"atomic"
            x = Q[1]:a                   # process(1).a               # "op":"remote"
            enabled(1)                   # process(1).$ready          # "op":"process_ready"
            assert(x)                    # do      assert x           # "fault":"assertion"
            """)
    void showsEachConstruct(String statement, String text, String json) {
        String model = "mtype = { red }; typedef R { byte f[3] }; R r[2]; byte x; chan c = [1] of { mtype }\n"
                + "proctype Q(byte a) { a++ }\ninit { " + statement + " }";
        assertThat(promela(model).out()).contains(text);
        assertThat(promela(model, "--json").json())
                .contains(json)
                .isEqualTo(promela(model, "--json").json());
    }

    @Test
    void copesWithADeepExpression() {
        String model = "byte x; init { x = x" + " - x".repeat(900) + " }";
        assertThat(promela(model).out()).contains("...\n");
        assertThat(promela(model, "--json").out().split("\"subtract\"", -1)).hasSize(901);
        assertThat(Invocation.on(folder.resolve("m.pml"), model, "simulate").exitCode())
                .isZero();
    }

    @Test
    void outlinesAJavaModel() {
        String buffer = "src/main/training/Buffer.java";
        assertThat(Invocation.of("parse", buffer, "--arg=2").out()).isEqualTo("""
                Buffer

                variables
                  slots  Slot[2]  {FREE, FULL}
                  used   int      0..9

                actions
                  put(int i: 0..1)  Buffer.java:19

                properties
                  deadlock   deadlock
                  assert     assert
                  neverFull  invariant
                """);
        assertThat(Invocation.of("parse", buffer, "--arg=2", "--json").json())
                .startsWith("{\"schema\":\"everypath-outline/1\"")
                .contains("\"parameters\":[{\"name\":\"i\",\"type\":\"int\",\"values\":\"0..1\"}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parse", "simulate", "estimate"})
    void everyCommandHasHelpAndRefusesBadInput(String command) {
        assertThat(Invocation.of("--help").out()).contains(command);
        assertThat(Invocation.of(command, "--help").out())
                .startsWith("Usage: everypath " + command)
                .contains("--overflow")
                .doesNotContain("--sweep");
        Invocation run = Invocation.on(folder.resolve("m.pml"), "init { x = }", command, "--json");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.json()).startsWith("{\"error\":{\"kind\":\"syntax\"");
    }

    private Invocation promela(String model, String... flags) {
        return Invocation.on(folder.resolve("m.pml"), model, "parse", flags);
    }
}
