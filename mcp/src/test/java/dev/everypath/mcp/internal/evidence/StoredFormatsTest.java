package dev.everypath.mcp.internal.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.mcp.internal.json.Json;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files were written when their formats were new. They must never be written again. */
class StoredFormatsTest {
    @ParameterizedTest
    @CsvSource({"conclusion-1.json, samples/promela/ticket-lock.pml", "conclusion-1-of-c.json, samples/c/slots.c"})
    void aConclusionOfTheFirstFormatOpensWhole(String name, String title) throws IOException, URISyntaxException {
        Path file = Path.of(getClass().getResource(name).toURI());

        Ledger ledger = Ledger.read(List.of(file), any -> true);

        assertThat(ledger.unreadable()).isEmpty();
        Conclusion conclusion = ledger.conclusions().get(0);
        assertThat(conclusion.claim().holds()).isTrue();
        assertThat(conclusion.subject().title()).isEqualTo(title);
        assertThat(conclusion.text()).isEqualToNormalizingNewlines(Files.readString(file));
        assertThat(Receipt.of(conclusion.receipt().findings()).sha256())
                .isEqualTo(conclusion.receipt().sha256());
    }

    @Test
    void aLaterFormatIsRefusedByName() {
        assertThatThrownBy(() -> Receipt.read(Json.object().put("schema", "everypath-receipt/2"), "r.json"))
                .hasMessage("r.json: this is everypath-receipt/2, which needs a later version of Everypath");
    }
}
