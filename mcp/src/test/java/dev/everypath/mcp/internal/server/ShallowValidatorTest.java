package dev.everypath.mcp.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShallowValidatorTest {
    @Test
    void anIrAsHighAsTheReadersTakeIsValidated() {
        Map<String, Object> schema = new Schemas(true, true).of("mc_parse").inputSchema();
        ObjectNode call = Json.own("{\"ir\": " + "{\"args\": [".repeat(700) + "1" + "]}".repeat(700) + "}");

        assertThat(new ShallowValidator().validate(schema, call).valid()).isTrue();
        assertThat(new ShallowValidator()
                        .validate(schema, call.put("max_procs", "many"))
                        .errorMessage())
                .contains("max_procs");
    }
}
