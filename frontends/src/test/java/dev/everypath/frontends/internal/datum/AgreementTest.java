package dev.everypath.frontends.internal.datum;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        3                                 | 3                              | true
        3.0                               | 3                              | true
        "3"                               | 3                              | true
        4                                 | 3                              | false
        1e9999                            | 3                              | false
        true                              | 1                              | true
        true                              | false                          | false
        "OPEN"                            | OPEN                           | true
        "open"                            | OPEN                           | false
        "a, [b]"                          | "a, [b]"                       | true
        "007"                             | "7"                            | false
        null                              | "null"                         | false
        "null"                            | null                           | false
        {"null": 1}                       | {null=1}                       | true
        null                              | Optional.empty                 | true
        2                                 | Optional[2]                    | true
        "'"                               | '''                            | true
        "\\n"                             | '\\u000a'                      | true
        [1, 2]                            | [1, 2]                         | true
        [2, 1]                            | [1, 2]                         | false
        [1]                               | [1, 2]                         | false
        [2, 1]                            | {1, 2}                         | true
        [1, 1]                            | {1, 2}                         | false
        1                                 | [1]                            | false
        [["ack", 0]]                      | [(ack,0)]                      | true
        {}                                | {}                             | true
        []                                | {}                             | true
        {}                                | {1=2}                          | false
        {"1": 2}                          | {}                             | false
        {"1": 2}                          | {1=2, 3=4}                     | false
        {"3": 4, "1": 2}                  | {1=2, 3=4}                     | true
        {"to": 1}                         | Vote[from=0, to=1]             | true
        {"to": 0}                         | Vote[from=0, to=1]             | false
        {"too": 1}                        | Vote[from=0, to=1]             | false
        {"@type": "Vote"}                 | Vote[from=0, to=1]             | true
        {"@type": "Veto", "to": 1}        | Vote[from=0, to=1]             | false
        {"@type": "Stop"}                 | Stop                           | true
        {}                                | Stop                           | false
        [0, 1]                            | Vote[from=0, to=1]             | true
        "Vote[from=0, to=1]"              | Vote[from=0, to=1]             | true
        "Veto[from=0, to=1]"              | Vote[from=0, to=1]             | false
        [{"to": 1}, {"from": 0, "to": 1}] | {V[from=0, to=1], V[from=2, to=1]} | true
        [{"from": 0}, {"from": 0}]        | {V[from=0, to=1], V[from=2, to=1]} | false
        "[unclosed"                       | [unclosed                      | true
        """)
    void jsonAgainstWhatAModelPrints(String json, String printed, boolean agrees) throws IOException {
        try (JsonParser parser = JsonData.parser(json)) {
            parser.nextToken();
            assertThat(Agreement.between(JsonData.read(parser), PrintedDatum.read(printed)))
                    .isEqualTo(agrees);
        }
    }

    @Test
    void anyTextIsSomeValueThatAgreesWithItself() {
        Random random = new Random(1);
        String alphabet = "[]{}(),=\"'\\ a1";
        for (int i = 0; i < 20_000; i++) {
            String text = random.ints(random.nextInt(12), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(Collectors.joining());
            assertThat(Agreement.between(PrintedDatum.read(text), PrintedDatum.read(text)))
                    .as(text)
                    .isTrue();
        }
        assertThat(PrintedDatum.read("[".repeat(100_000)).isScalar()).isTrue();
    }
}
