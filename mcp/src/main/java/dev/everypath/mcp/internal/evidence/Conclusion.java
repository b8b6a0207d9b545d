package dev.everypath.mcp.internal.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;

/**
 * What someone has concluded about one property, from a receipt.
 *
 * @param flags how the property or its assumptions have been weakened since it was first concluded
 * @param details what else its author has said, which counts for nothing
 */
public record Conclusion(
        String property, Standing status, String notes, List<String> flags, ObjectNode details, Receipt receipt) {
    public static final String SCHEMA = "everypath-conclusion/1";

    /** How far the work on a property has come. */
    public enum Standing {
        VERIFIED,
        VIOLATED,
        IN_PROGRESS,
        FAILED,
        UNSOUND,
        BLOCKED_ON_CALLEE
    }

    /** What the receipt says by itself. */
    public static Conclusion of(Receipt receipt, Claim claim) {
        return new Conclusion(
                claim.id(),
                claim.fails() ? Standing.VIOLATED : claim.holds() ? Standing.VERIFIED : Standing.IN_PROGRESS,
                "",
                List.of(),
                Json.object(),
                receipt);
    }

    static Conclusion read(JsonNode document, String place) {
        Records.requireSchema(document, SCHEMA, place);
        Receipt receipt = Receipt.read(document.path("receipt"), place);
        String property = document.path("property").asText();
        Standing status = Fields.spelt(document.path("status").asText(), Standing.values())
                .filter(known -> receipt.findings().property(property).isPresent())
                .orElseThrow(() ->
                        Records.refusal(place, "its 'status' is unknown, or its 'property' is not in its receipt"));
        return new Conclusion(
                property,
                status,
                document.path("notes").asText(),
                Json.strings(document.path("flags")),
                document.path("details") instanceof ObjectNode details ? details : Json.object(),
                receipt);
    }

    public Claim claim() {
        return receipt.findings().property(property).orElseThrow();
    }

    public Subject subject() {
        return receipt.findings().subject();
    }

    public String text() {
        ObjectNode document = Json.object()
                .put("schema", SCHEMA)
                .put("property", property)
                .put("status", JsonOutput.spelling(status))
                .put("notes", notes);
        document.set("flags", Json.tree(flags));
        if (!details.isEmpty()) {
            document.set("details", details);
        }
        document.set("receipt", receipt.document());
        return Json.pretty(document);
    }

    /** A later conclusion on the same property of the same subject takes the same file. */
    public String fileName() {
        String readable = (subject().name() + "." + property)
                .replaceAll("[^A-Za-z0-9_.]+", "_")
                .replaceFirst("^\\.", "_");
        return readable.substring(0, Math.min(readable.length(), 80)) + "-"
                + Json.sha256(subject().key() + property).substring(0, 16) + ".json";
    }
}
