package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Path;

/** Reads the files in which evidence is stored. */
final class Records {
    private Records() {}

    static JsonNode read(Path file) {
        try {
            return Json.parse(Source.read(file).text());
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw refusal(
                    file + (at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr()), JsonReader.complaint(e));
        }
    }

    static void requireSchema(JsonNode document, String schema, String place) {
        String found = document.path("schema").asText();
        if (!found.equals(schema)) {
            boolean isLater = found.startsWith(schema.substring(0, schema.indexOf('/') + 1));
            throw refusal(
                    place,
                    isLater
                            ? "this is " + found + ", which needs a later version of Everypath"
                            : "its 'schema' is not " + schema);
        }
    }

    static <T> T as(Class<T> type, JsonNode document, String place) {
        try {
            return Json.as(type, document);
        } catch (IllegalArgumentException malformed) {
            throw refusal(place, "a field is missing, or has the wrong type");
        }
    }

    static Rejection refusal(String place, String cause) {
        return new Rejection("schema", place, place + ": " + cause);
    }
}
