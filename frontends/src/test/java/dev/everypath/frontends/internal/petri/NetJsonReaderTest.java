package dev.everypath.frontends.internal.petri;

import static dev.everypath.frontends.internal.Checks.source;
import static dev.everypath.frontends.internal.Checks.sweep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.Format;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetJsonReaderTest {
    @Test
    void repeatedInputsAddUpAndInhibitorsInhibit() {
        Report report = sweep(read("""
                {'places': [{'name': 'a', 'initial': 5}, {'name': 'b'}],
                 'transitions': [
                   {'name': 'pair', 'inputs': [{'place': 'a'}, {'place': 'a'}], 'outputs': [{'place': 'b'}]},
                   {'name': 'idle', 'inputs': [{'place': 'b', 'weight': 2, 'inhibitor': true}]}]}"""));
        assertThat(report.property("safe").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.property("deadlock").counterexample().orElseThrow().finalState())
                .isEqualTo(Map.of("a", "1", "b", "2"));
        assertThat(report.transitions()).isEqualTo(4);
    }

    @Test
    void exceedingACapacityMakesTheModelInvalid() {
        Report report = sweep(read("""
                {'places': [{'name': 'p', 'capacity': 1}], 'transitions': [{'name': 't', 'outputs': [{'place': 'p'}]}]}"""));
        assertThat(report.properties()).extracting(Verdict::status).containsOnly(Status.INVALID_MODEL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'initial': 1.0              | 'line': 1                                      | places[0].initial
            'initial': 2, 'capacity': 1 | 'line': 1                                      | places[0].initial
            'inital': 1                 | 'line': 1                                      | places[0].inital
            'line': 1, 'line': 1        | 'line': 1                                      | places[0].line
            'line': 1}, {'name': 't'    | 'line': 1                                      | transitions[0].name
            'line': 1}, {'name': '1'    | 'line': 1                                      | places[1].name
            'line': 1                   | 'inputs': [{'place': 'q'}]                     | transitions[0].inputs[0].place
            'line': 1                   | 'inputs': [{'place': 'p', 'weight': 0}]        | transitions[0].inputs[0].weight
            'line': 1                   | 'outputs': [{'place': 'p', 'inhibitor': true}] | transitions[0].outputs[0].inhibitor
            'line': 1                   | 'line': 1}]} {                                 | $
            """)
    void namesThePathOfAFault(String place, String transition, String path) {
        String json = "{'places': [{'name': 'p', " + place + "}], 'transitions': [{'name': 't', " + transition + "}]}";
        assertThatThrownBy(() -> read(json))
                .hasMessageStartingWith("net.json:1:")
                .isInstanceOfSatisfying(
                        Rejection.class,
                        e -> assertThat(e.kind() + " " + e.path()).isEqualTo("schema " + path));
    }

    @Test
    void pointsAtTheFault() {
        assertThatThrownBy(() -> read("{'places': [\n  {'name': 'p', 'initial': -1}]}"))
                .hasMessage("""
                net.json:2:28: places[0].initial: expected a whole number from 0 to 255, but found -1
                    {"name": "p", "initial": -1}]}
                                             ^""");
    }

    private static Checkable read(String json) {
        return Format.load(source("net.json", json.replace('\'', '"')));
    }
}
