package dev.everypath.mcp.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A field of a stored document with the digest of all the others, which shows any change to them. */
public final class Seal {
    private static final String FIELD = "sha256";

    private Seal() {}

    /** Adds the field, and returns the same document. */
    public static ObjectNode add(ObjectNode document) {
        return document.put(FIELD, digestOfTheRest(document));
    }

    /** The digest that the document claims. */
    public static String on(JsonNode document) {
        return document.path(FIELD).asText();
    }

    public static boolean isIntact(JsonNode document) {
        return document instanceof ObjectNode fields && on(fields).equals(digestOfTheRest(fields));
    }

    private static String digestOfTheRest(ObjectNode document) {
        return Json.sha256(Json.canonical(document.deepCopy().without(FIELD)));
    }
}
