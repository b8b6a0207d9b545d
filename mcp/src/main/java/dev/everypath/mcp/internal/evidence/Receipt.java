package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.json.Seal;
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

    public static Receipt of(Findings findings) {
        ObjectNode document = Json.object().put("schema", SCHEMA);
        document.setAll((ObjectNode) Json.tree(findings));
        Seal.add(document);
        return new Receipt(findings, Seal.on(document), document);
    }

    /**
     * Takes one that was stored.
     *
     * @param place what a refusal calls it
     */
    public static Receipt read(JsonNode stored, String place) {
        Records.requireSchema(stored, SCHEMA, place);
        ObjectNode document = (ObjectNode) stored;
        if (!Seal.isIntact(document)) {
            throw Records.refusal(place, "this receipt has been altered, as its digest does not fit it");
        }
        return new Receipt(Records.as(Findings.class, document, place), Seal.on(document), document);
    }

    public static Receipt read(Path file) {
        return read(Records.read(file), file.toString());
    }

    public String text() {
        return Json.pretty(document);
    }
}
