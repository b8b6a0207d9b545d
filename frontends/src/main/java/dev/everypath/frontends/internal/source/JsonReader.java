package dev.everypath.frontends.internal.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads strict JSON into a tree that knows its lines. Repeated keys and trailing data are refused. */
public final class JsonReader {
    private static final String ROOT = "$";
    private static final int MAX_DEPTH = 100;
    private static final int MOST_VALUES = 8_000_000;
    private static final int LONGEST_PATH = 120;

    private final Source source;
    private final JsonParser json;

    private final int maxDepth;

    private JsonReader(Source source, JsonParser json, int maxDepth) {
        this.maxDepth = maxDepth;
        this.source = source;
        this.json = json;
    }

    public static JsonValue read(Source source) {
        return read(source, MAX_DEPTH);
    }

    /** Reading recurses, so the caller's stack must fit the depth that it allows. */
    public static JsonValue read(Source source, int maxDepth) {
        JsonFactory factory = new JsonFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth + 2)
                        .build());
        try {
            // A value takes two characters or more, so few documents need counting.
            if (source.text().length() >= 2 * MOST_VALUES) {
                try (JsonParser json = factory.createParser(new StringReader(source.text()))) {
                    new JsonReader(source, json, maxDepth).count();
                }
            }
            try (JsonParser json = factory.createParser(source.text().toCharArray())) {
                return new JsonReader(source, json, maxDepth).document();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the text is in memory", e);
        }
    }

    /** Refuses too many values before a tree of them fills the heap. */
    private void count() throws IOException {
        int values = 0;
        try {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if ((token.isScalarValue() || token.isStructStart()) && ++values > MOST_VALUES) {
                    throw reject(
                            json.currentTokenLocation(),
                            "the document has more than " + MOST_VALUES + " values, which is the limit of the engine");
                }
            }
        } catch (JsonProcessingException e) {
            throw reject(e);
        }
    }

    private JsonValue document() throws IOException {
        try {
            if (json.nextToken() == null) {
                throw reject(json.currentLocation(), "the file is empty");
            }
            JsonValue root = value(ROOT, 0);
            if (json.nextToken() != null) {
                throw reject(json.currentTokenLocation(), "there is more after the end of the document");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw reject(e);
        }
    }

    /** Jackson goes on to name its own settings, which a user cannot change. */
    public static String complaint(JsonProcessingException failure) {
        String message = failure.getOriginalMessage();
        return failure instanceof StreamConstraintsException
                ? "this is past a limit on JSON: " + message.replaceFirst(", from `[^`]*`", "")
                : "this is not JSON: "
                        + message.replaceFirst(
                                "(?s)( \\((for \\w+ starting|start marker|not recognized)|: enable ).*", "");
    }

    private JsonValue value(String path, int depth) throws IOException {
        JsonLocation at = json.currentTokenLocation();
        if (depth > maxDepth) {
            throw reject(at, "values are nested more than " + maxDepth + " deep, which is the limit of the engine");
        }
        JsonToken token = json.currentToken();
        String text = json.getText();
        Map<String, JsonValue> members = token == JsonToken.START_OBJECT ? members(path, depth) : Map.of();
        List<JsonValue> elements = token == JsonToken.START_ARRAY ? elements(path, depth) : List.of();
        return new JsonValue(source, path, offset(at), at.getLineNr(), token, text, members, elements);
    }

    private Map<String, JsonValue> members(String path, int depth) throws IOException {
        Map<String, JsonValue> members = new LinkedHashMap<>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String key = json.currentName();
            json.nextToken();
            JsonValue value = value(depth == 0 ? key : below(path, "." + key), depth + 1);
            if (members.put(key, value) != null) {
                throw value.reject("this key is given twice");
            }
        }
        return members;
    }

    private List<JsonValue> elements(String path, int depth) throws IOException {
        List<JsonValue> elements = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(below(path, "[" + elements.size() + "]"), depth + 1));
        }
        return elements;
    }

    /** A long path ends in dots, and all below share it: each value of a deep tree would otherwise keep kilobytes. */
    private static String below(String path, String step) {
        if (path.endsWith("...")) {
            return path;
        }
        return path + (path.length() + step.length() > LONGEST_PATH ? "..." : step);
    }

    private Rejection reject(JsonProcessingException failure) {
        return reject(
                failure.getLocation() == null ? json.currentLocation() : failure.getLocation(), complaint(failure));
    }

    private Rejection reject(JsonLocation at, String cause) {
        return new Rejection("schema", ROOT, source.describe(offset(at), cause));
    }

    private int offset(JsonLocation at) {
        return (int) Math.max(0, Math.min(source.text().length(), at.getCharOffset()));
    }
}
