package dev.everypath.mcp.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The descriptions and schemas of the tools. In their file, a tool can take its arguments from shared groups. */
final class Schemas {
    /** Marks an argument or a field that belongs to the evidence workflow, which mcd lacks. */
    private static final String EVIDENCE = "evidence only";

    private final ObjectNode all;
    private final boolean isMcd;

    Schemas(boolean isMcd, boolean hasFramaC) {
        this.isMcd = isMcd;
        all = read("schemas.json");
        if (hasFramaC) {
            ObjectNode more = read("frama-c.json");
            all.put(
                    "instructions",
                    all.path("instructions").asText() + " "
                            + more.path("instructions").asText());
            for (String part : List.of("groups", "tools")) {
                all.withObjectProperty(part).setAll(more.withObjectProperty(part));
            }
        }
    }

    private static ObjectNode read(String resource) {
        try (InputStream file = Objects.requireNonNull(Schemas.class.getResourceAsStream(resource))) {
            return Json.own(new String(file.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String instructions() {
        return all.path(isMcd ? "instructions as mcd" : "instructions").asText();
    }

    McpSchema.Tool of(String name) {
        JsonNode tool = all.required("tools").required(name);
        ObjectNode input = object(tool.required("input")).put("additionalProperties", false);
        ObjectNode output = object(tool.required("output"));
        output.withObjectProperty("properties").putObject("omitted").put("type", "object");
        return McpSchema.Tool.builder(name, Json.map(input))
                .description(tool.path(isMcd && tool.has("as mcd") ? "as mcd" : "description")
                        .asText())
                .outputSchema(Json.map(output))
                .build();
    }

    private ObjectNode object(JsonNode given) {
        ObjectNode schema = Json.object().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        given.path("groups")
                .forEach(group -> properties.setAll((ObjectNode)
                        all.required("groups").required(group.asText()).deepCopy()));
        given.path("properties")
                .properties()
                .forEach(
                        field -> properties.set(field.getKey(), field.getValue().deepCopy()));
        properties.properties().removeIf(field -> ((ObjectNode) field.getValue()).remove(EVIDENCE) != null && isMcd);
        if (given.has("required")) {
            schema.set("required", given.get("required"));
        }
        return schema;
    }
}
