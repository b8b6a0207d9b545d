package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainCommandLineTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "check m.pml",
                "check @m.pml --json",
                "check --sweep m.pml --only a,b --only c -D N=2 -D M",
                "check m.pml --invariant \"x\" --invariant check --workers 2",
                "simulate m.pml --seed 3",
                "ltl Gp"
            })
    void readsWhatPicocliReads(String line) {
        String[] words = line.split(" ", -1);
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        List<Arguments> read = new ArrayList<>();

        new FullCommandLine(new Console(nowhere, nowhere, false)).run(words, arguments -> {
            read.add(arguments);
            return ExitCode.SUCCESS;
        });

        assertThat(read).containsExactly(PlainCommandLine.parse(words).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "chekc m.pml",
                "check --help",
                "check m.pml --workers",
                "check m.pml --workers -1",
                "check m.pml --workers=1",
                "check m.pml --json --json",
                "check m.pml -DN=2",
                "parse m.pml --sweep",
                "parse m.pml n.pml"
            })
    void leavesTheRestToPicocli(String line) {
        assertThat(PlainCommandLine.parse(line.split(" ", -1))).isEmpty();
    }
}
