package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Path;

/**
 * Findings under a digest, which shows any change to them. It is no signature: who issued it is known only to the
 * {@link Issuer}.
 *
 * @param document as it is stored, with any fields that a later version has added
 */
public record Receipt(Findings findings, String sha256, ObjectNode document) {
    /** What the schema of every version starts with. */
    public static final String SCHEMA_FAMILY = "everypath-receipt/";

    private static final String SCHEMA = SCHEMA_FAMILY + "1";
    private static final String DIGEST = "sha256";

    public static Receipt of(Findings findings) {
        ObjectNode document = Json.object().put("schema", SCHEMA);
        document.setAll((ObjectNode) Json.tree(findings));
        String digest = digest(document);
        return new Receipt(findings, digest, document.put(DIGEST, digest));
    }

    /**
     * Takes one that was stored.
     *
     * @param place what a refusal calls it
     */
    public static Receipt read(JsonNode stored, String place) {
        Records.requireSchema(stored, SCHEMA, place);
        ObjectNode document = (ObjectNode) stored;
        if (!digest(document).equals(document.path(DIGEST).asText())) {
            throw Records.refusal(place, "this receipt has been altered, as its digest does not fit it");
        }
        return new Receipt(
                Records.as(Findings.class, document, place),
                document.path(DIGEST).asText(),
                document);
    }

    public static Receipt read(Path file) {
        return read(Records.read(file), file.toString());
    }

    public String text() {
        return Json.pretty(document);
    }

    private static String digest(ObjectNode document) {
        return Json.sha256(Json.canonical(document.deepCopy().without(DIGEST)));
    }
}
