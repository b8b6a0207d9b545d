package dev.everypath.frontends.internal.mcd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Strength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Claims as mcd writes them, on a model in which {@code n} goes 0, 1, 2 and stays there. */
class McdClaimsTest {
    /** Location 1 accepts and location 2 ends the claim. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            {}, {'to': 2, 'guard': n=2}                                                         # violated
            {}, {'to': 2, 'guard': n=3}                                                         # verified
            {'to': 2, 'guard': n=1}                                                             # verified
            {'to': 2, 'guard': n=1}, {'else': true}                                             # violated
            {'to': 3, 'guard': n=0}, {'to': 2, 'else': true}                                    # verified
            {}, {'to': 1, 'guard': n=1}, {'from': 1, 'to': 1, 'guard': n=2}                     # violated
            {}, {'to': 1, 'guard': n=0}, {'from': 1, 'to': 1, 'guard': n=1}                     # verified
            {'assert': n=0}                                                                     # violated
            {'guard': n=0, 'assert': n=0}                                                       # verified
            {'to': 3, 'atomic': true}, {'from': 3, 'to': 2, 'guard': n=0}                       # violated
            {'to': 3}, {'from': 3, 'to': 2, 'guard': n=0}                                       # verified
            {'to': 3, 'atomic': true}, {'from': 3, 'to': 4}, {'from': 3, 'to': 2}               # verified
            {'to': 2, 'effect': [{'var': 'n', 'value': n=0}]}                                   # not-executed
            {'atomic': true}                                                                    # not-executed
            """)
    void aClaimReadsOneStateInEachMove(String edges, String status) {
        String text = """
                {'schema': 'mcd-ir/1', 'globals': [{'name': 'n', 'type': 'byte'}], 'processes': [
                  {'name': 'never', 'claim': true, 'locations': [{}, {'labels': ['accept']}, {'labels': ['end']}, {}, {}], 'edges': [%s]},
                  {'name': 'P', 'locations': [{}], 'edges': [{'guard': {'op': 'not', 'args': [n=2]},
                    'effect': [{'var': 'n', 'value': {'op': 'add', 'args': [{'op': 'var', 'var': 'n'}, {'op': 'const', 'value': 1}]}}]}]}],
                 'properties': [{'id': 'never', 'kind': 'ltl'}]}
                """.formatted(edges).replaceAll(
                "n=(\\d)", "{'op': 'eq', 'args': [{'op': 'var', 'var': 'n'}, {'op': 'const', 'value': $1}]}");

        assertThat(RoundTrip.sweep(RoundTrip.read("ir", text.replace('\'', '"')), 100, false, Strength.NONE)
                        .property("never")
                        .status())
                .hasToString(status);
    }
}
