package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.processor.internal.load.ClassPath;
import dev.everypath.processor.internal.load.JavaLoader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    private static final String NET = "src/main/training/buffer.pnml";
    private static final String BUFFER = "src/main/training/Buffer.java";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Interruption interruption = new Interruption();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --sweep --search DFS --workers 2 --reduce none | 0 | Complete search: 5 states, 8 transitions
            --invariant free>0 --budget-states 99          | 1 | Invariant 'invariant1' (free>0) fails after 4 steps
            --invariant true --reach full==8               | 0 | Condition 'reach1' (full==8) is reached after 4 steps
            --reach full==1 --only reach1,deadlock         | 1 | 'reach1' (full==1) is never reached
            --reach full==1 --skip reach1                  | 0 | deadlock  verified
            --budget-states 2 --allow-bounded              | 3 | state budget exhausted
            --budget-depth=1                               | 3 | depth budget exhausted
            --invariant full<2 --fail-fast                 | 1 | deadlock    inconclusive
            --invariant 1/full>=0                          | 4 | The model is invalid
            --properties src/main/training/formulas.xml    | 0 | at most 8
            --invariant false --only-syntax                | 0 | buffer is well formed. Not checked: deadlock, invariant1
            --only-syntax --sweep --json                   | 0 | "stop": "not executed"
            --format petri-json --json                     | 2 | "kind": "schema"
            --swep --json                                  | 2 | did you mean '--sweep'?
            --help                                         | 0 | --budget-mem-mb
            """)
    void answersOnStandardOutput(String flags, int exitCode, String expected) {
        assertThat(run(("check " + NET + " " + flags).split(" ", -1)))
                .as("%s%s", out, err)
                .isEqualTo(exitCode);
        assertThat(out.toString()).contains(expected);
        assertThat(err.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            chekc                        | did you mean 'check'?
            check                        | name a model
            check absent.pnml            | absent.pnml: there is no such file
            check --class no.Such        | there is no class no.Such
            check NET --only dedlock     | The properties are: deadlock
            check NET --only ,           | at least one
            check NET --workers 0        | --workers takes a whole number from 1 up, not '0'
            check NET --search best      | --search takes one of auto, bfs, dfs, not 'best'
            check NET --arg 1            | --arg is for Java models
            check NET --reach ful>0      | did you mean 'full'?
            check NET --properties NET   | expected <property-set>
            """)
    void refusesOnStandardError(String line, String cause) {
        assertThat(run(line.replace("NET", NET).split(" ", -1))).isEqualTo(2);
        assertThat(err.toString()).startsWith("everypath: ").contains(cause);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void printsItsVersion() {
        assertThat(run("--version")).isZero();
        assertThat(out.toString()).matches("everypath \\S+\n");
    }

    @Test
    void anInterruptedCheckReportsWhatItHas() throws IOException {
        Path slow = write("slow.pnml", """
                <pnml><net><place id='p' initialMarking='2000000000'/><transition id='t'/>
                <arc source='p' target='t'/></net></pnml>""");
        interruption.raise();
        assertThat(run("check", slow.toString(), "--json")).isEqualTo(3);
        assertThat(out.toString()).contains("\"stop\": \"cancelled");
    }

    @Test
    void compilesAJavaFile() {
        assertThat(run("check", BUFFER, "--arg", "2", "--json"))
                .as("%s%s", out, err)
                .isEqualTo(1);
        assertThat(out.toString()).contains("\"path\": \"" + BUFFER + "\"", "\"summary\": \"put(0), put(1)\"");
    }

    @Test
    void usesSiblingSourcesAndEnablesTheirAssertions() throws IOException {
        write("app/util/Guard.java", """
                package app.util;
                public class Guard { public static void check(int n) { assert n < 2 : "too many"; } }""");
        Path model = write("app/Models.java", """
                package app;
                import dev.everypath.dsl.*;
                class Models {
                    @Model static class Up {
                        int n;
                        @Action void up() { app.util.Guard.check(++n); }
                    }
                    @Model static class Endless {
                        int n;
                        @Action void up() { n++; }
                        @Bound boolean few() { return n < 3; }
                    }
                }""");
        assertThat(run("check", model.toString())).isEqualTo(2);
        assertThat(err.toString()).contains("with --class: app.Models$Up, app.Models$Endless");
        assertThat(run("check", model.toString(), "--class", "Up")).isEqualTo(1);
        assertThat(out.toString()).contains("An assertion fails after 2 steps", "too many", "Models.java:6");
        assertThat(run("check", model.toString(), "--class", "Endless")).isEqualTo(3);
        assertThat(run("check", model.toString(), "--class", "Endless", "--allow-bounded"))
                .isZero();
    }

    @Test
    void checksACompiledClass() throws IOException {
        var classes = new JavaLoader(ClassPath.parse(""), List.of("3"))
                .source(Source.read(BUFFER), Optional.empty(), file -> true)
                .classes();
        for (Map.Entry<String, byte[]> compiled : classes.entrySet()) {
            Files.write(folder.resolve(compiled.getKey() + ".class"), compiled.getValue());
        }
        assertThat(run("check", "--class", "Buffer", "--class-path", folder.toString(), "--arg", "3", "--sweep"))
                .isEqualTo(1);
        assertThat(out.toString()).contains("Complete search: 8 states");
    }

    @Test
    void pointsAtACompileError() throws IOException {
        Path model = write("Bad.java", "@dev.everypath.dsl.Model\nclass Bad {\n  int n = ;\n}");
        assertThat(run("check", model.toString())).isEqualTo(2);
        assertThat(err.toString()).contains("Bad.java:3:11: ", "    int n = ;\n            ^");
    }

    @Test
    void progressIsDrawnOnlyOnATerminal() {
        for (boolean terminal : List.of(false, true)) {
            LiveOutput live = new LiveOutput(new Console(new PrintWriter(out), new PrintWriter(err), terminal), null);
            live.progress(new Counters(1234, 5, 6, 7890, 0));
            live.eraseProgress();
        }
        assertThat(err.toString()).isEqualTo("\r\033[K1,234 states, 5 transitions, depth 6, 7.89 s\r\033[K");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private int run(String... arguments) {
        Console console = new Console(new PrintWriter(out), new PrintWriter(err), false);
        return new Commands(console, interruption, Checker.HERE).run(arguments).number();
    }
}
