package dev.everypath.mcp.internal.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.source.Source;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads and writes trees. A record is an object with all of its components, under names in snake case. */
public final class Json {
    /** An expression of the IR can be a thousand operators high, and each takes two levels. */
    public static final int DEEPEST = 2100;

    private static final ObjectMapper MAPPER = JsonMapper.builder(factory())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    private static final ObjectMapper PLAIN = new ObjectMapper(factory());

    private Json() {}

    /** Whoever reads with it has limited the size of the input. */
    public static JsonFactory factory() {
        return JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .streamWriteConstraints(StreamWriteConstraints.builder()
                        .maxNestingDepth(2 * DEEPEST)
                        .build())
                .build();
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    /** Throws an {@link IllegalArgumentException} if a component is missing, or has another type. */
    public static <T> T as(Class<T> type, JsonNode tree) {
        return MAPPER.convertValue(tree, type);
    }

    /** As the SDK takes an object. */
    public static Map<String, Object> map(ObjectNode tree) {
        return PLAIN.convertValue(tree, new TypeReference<>() {});
    }

    public static JsonNode parse(String text) throws JsonProcessingException {
        return MAPPER.readTree(text);
    }

    /** For a document that we have written. */
    public static ObjectNode own(String text) {
        try {
            return (ObjectNode) parse(text);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String compact(JsonNode tree) {
        return write(tree, false);
    }

    /** With sorted keys, so that equal trees give equal texts. */
    public static String canonical(JsonNode tree) {
        return write(tree, true);
    }

    /** In the layout of our other documents. */
    public static String pretty(ObjectNode document) {
        StringWriter text = new StringWriter();
        JsonOutput.write(text, json -> {
            for (Map.Entry<String, JsonNode> field : document.properties()) {
                json.writeFieldName(field.getKey());
                MAPPER.writeTree(json, field.getValue());
            }
        });
        return text.toString();
    }

    public static List<JsonNode> elements(JsonNode array) {
        List<JsonNode> elements = new ArrayList<>();
        array.forEach(elements::add);
        return elements;
    }

    public static List<String> strings(JsonNode array) {
        return elements(array).stream().map(JsonNode::asText).toList();
    }

    public static String sha256(String text) {
        return Source.of("", text).sha256();
    }

    private static String write(JsonNode tree, boolean sorted) {
        try {
            return (sorted ? MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED) : MAPPER.writer())
                    .writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
