package dev.everypath.mcp.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AbridgerTest {
    @Test
    void aSmallResultIsLeftAsItIs() {
        ObjectNode result = Json.object().put("summary", "x".repeat(5000));

        assertThat(Abridger.fit(result)).isEqualTo(new Abridger.Reply(result, result.toString()));
    }

    @Test
    void aWeakenedRowIsKeptBeforeOtherPasses() {
        ObjectNode result = Json.object();
        for (int i = 0; i < 1000; i++) {
            result.withArrayProperty("rows")
                    .addObject()
                    .put("status", "verified")
                    .set("flags", Json.tree(i == 999 ? List.of("PROPERTY_WEAKENED") : List.of()));
        }

        assertThat(Abridger.fit(result).text()).contains("omitted", "PROPERTY_WEAKENED");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 60, 5000})
    void noCutHidesAFailureOrAGap(int count) {
        ObjectNode result = Json.object().put("verdict", "violated").put("report_path", "/".repeat(700));
        IntStream.range(0, 15)
                .forEach(i -> result.withArrayProperty("incomplete").addObject().put("code", "GAP" + i));
        for (int i = 1; i <= count; i++) {
            ObjectNode property = result.withArrayProperty("properties")
                    .addObject()
                    .put("id", "p" + i)
                    .put("status", i == count ? "violated" : "verified")
                    .put("text", "😀".repeat(i == count ? 9000 : 30));
            property.set(
                    "user_names",
                    Json.tree(IntStream.range(0, i == count ? 3000 : 1)
                            .mapToObj(step -> "step" + step)
                            .toList()));
        }

        Abridger.Reply reply = Abridger.fit(result);

        JsonNode kept = reply.structured().path("properties");
        assertThat(reply.bytes()).isLessThan(15_800);
        assertThat(reply.text()).contains("\"verdict\":\"violated\"");
        assertThat(reply.structured().path("incomplete")).hasSize(15);
        assertThat(reply.structured().path("report_path")).isEqualTo(result.path("report_path"));
        assertThat(kept.size() + reply.structured().at("/omitted/properties").asInt())
                .isEqualTo(count);
        assertThat(kept.size()).isGreaterThanOrEqualTo(Math.min(count, 60));
        assertThat(kept.get(kept.size() - 1).toString()).contains("violated", "characters left out", "step2999");
    }
}
