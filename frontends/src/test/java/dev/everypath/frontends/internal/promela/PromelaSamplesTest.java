package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static dev.everypath.frontends.internal.promela.Promela.sweep;
import static dev.everypath.frontends.internal.promela.Promela.violated;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.result.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts and the violations are SPIN's. */
class PromelaSamplesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            ticket-lock,   '',              823,    -
            ticket-lock,   THREADS=2,       67,     -
            ticket-lock,   RACY,            32107,  deadlock assert
            stop-and-wait, '',              71,     -
            stop-and-wait, IGNORE_SEQUENCE, 87,     assert
            stop-and-wait, NO_TIMER,        55,     deadlock
            ring-election, '',              8457,   -
            ring-election, NODES=5,         172452, -
            """)
    void eachVariantHasSpinsAnswer(String sample, String macro, long states, String violated) throws IOException {
        String text = Files.readString(Path.of("../samples/promela", sample + ".pml"));
        List<String> macros = macro.isEmpty() ? List.of() : List.of(macro);

        Report report = sweep(read(text, new PromelaOptions(macros, List.of(), true)));

        assertThat(report.isComplete()).isTrue();
        assertThat(report.states()).isEqualTo(states);
        assertThat(violated(report)).isEqualTo(violated);
    }
}
