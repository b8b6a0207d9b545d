package dev.everypath.mcp.internal.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import java.util.Map;

/** Validates only as deep as our schemas go, since the SDK's validator fails on a tree as high as an IR can be. */
final class ShallowValidator implements JsonSchemaValidator {
    private static final int LEVELS = 16;

    private final JsonSchemaValidator whole = new DefaultJsonSchemaValidator();

    @Override
    public ValidationResponse validate(Map<String, Object> schema, Object content) {
        return whole.validate(schema, top(Json.tree(content), LEVELS));
    }

    private static JsonNode top(JsonNode node, int levels) {
        if (node.isObject()) {
            ObjectNode object = Json.object();
            node.properties().stream()
                    .filter(field -> levels > 0)
                    .forEach(field -> object.set(field.getKey(), top(field.getValue(), levels - 1)));
            return object;
        } else if (node.isArray()) {
            return Json.object()
                    .arrayNode()
                    .addAll(Json.elements(node).stream()
                            .filter(element -> levels > 0)
                            .map(element -> top(element, levels - 1))
                            .toList());
        }
        return node;
    }
}
