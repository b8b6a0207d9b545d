package dev.everypath.frontends.internal.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads strict JSON into a tree that knows its lines. Repeated keys and trailing data are refused. */
public final class JsonReader {
    private static final String ROOT = "$";
    private static final int MAX_DEPTH = 100;

    private final Source source;
    private final JsonParser json;

    private JsonReader(Source source, JsonParser json) {
        this.source = source;
        this.json = json;
    }

    public static JsonValue read(Source source) {
        try (JsonParser json = new JsonFactory().createParser(source.text().toCharArray())) {
            return new JsonReader(source, json).document();
        } catch (IOException e) {
            throw new UncheckedIOException("the text is in memory", e);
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
            throw reject(e.getLocation() == null ? json.currentLocation() : e.getLocation(), complaint(e));
        }
    }

    /** Jackson goes on to name its own settings, which a user cannot change. */
    public static String complaint(JsonProcessingException failure) {
        return "this is not JSON: "
                + failure.getOriginalMessage()
                        .replaceFirst(
                                "(?s)( \\((for \\w+ starting|start marker|not recognized)|: enable |, from `).*", "");
    }

    private JsonValue value(String path, int depth) throws IOException {
        JsonLocation at = json.currentTokenLocation();
        if (depth > MAX_DEPTH) {
            throw reject(at, "values are nested more than " + MAX_DEPTH + " deep, which is the limit");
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
            JsonValue value = value(depth == 0 ? key : path + "." + key, depth + 1);
            if (members.put(key, value) != null) {
                throw value.reject("this key is given twice");
            }
        }
        return members;
    }

    private List<JsonValue> elements(String path, int depth) throws IOException {
        List<JsonValue> elements = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value(path + "[" + elements.size() + "]", depth + 1));
        }
        return elements;
    }

    private Rejection reject(JsonLocation at, String cause) {
        return new Rejection("schema", ROOT, source.describe(offset(at), cause));
    }

    private int offset(JsonLocation at) {
        return (int) Math.max(0, Math.min(source.text().length(), at.getCharOffset()));
    }
}
