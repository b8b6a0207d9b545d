package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.IrReader;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/** A model's IR under the digest of its bytes, which lets a later run show that the model has not changed. */
public final class Catalog {
    private static final String SCHEMA = "mcd-static-catalog/1";

    private final JsonValue ir;
    private final String text;

    private Catalog(Checkable model) {
        this.text = IrText.of(model).orElseThrow();
        this.ir = IrReader.tree(Source.of("ir", text));
    }

    public static void write(Checkable model, Writer out) {
        Catalog catalog = new Catalog(model);
        JsonOutput.write(out, json -> {
            new JsonObject()
                    .put("schema", SCHEMA)
                    .put("catalog_ref", catalog.reference())
                    .writeFields(json);
            json.writeFieldName("ir");
            json.writeRawValue(catalog.text.stripTrailing().replace("\n", "\n  "));
        });
    }

    /** Throws a {@link Rejection} of kind {@code ir} unless the file is a sound catalog of this very model. */
    public static void validate(Source file, Checkable model, Writer out) {
        Catalog current = new Catalog(model);
        try {
            current.requireSame(IrReader.tree(file));
        } catch (Rejection fault) {
            throw new Rejection("ir", file.path(), String.valueOf(fault.getMessage()));
        }
        JsonOutput.write(
                out,
                new JsonObject()
                        .put("schema", "mcd-catalog-validation/1")
                        .put("relation_kind", "catalog-isomorphism")
                        .put("catalog_ref", current.reference())::writeFields);
    }

    private JsonObject reference() {
        return new JsonObject()
                .put("schema", Fields.text(ir, "schema"))
                .put("sha256", ir.source().sha256());
    }

    private void requireSame(JsonValue document) {
        document.allowOnly(List.of("schema", "catalog_ref", "ir"));
        if (!document.required("schema").asString().equals(SCHEMA)) {
            throw document.required("schema").reject("expected " + SCHEMA + ", which 'mcd catalog' writes");
        }
        JsonValue reference = document.required("catalog_ref");
        reference.allowOnly(List.of("schema", "sha256"));
        Catalog stored = new Catalog(IrReader.read(
                document.required("ir"),
                new ModelInfo.Input("ir", document.source().path(), "")));
        stored.reference().fields().forEach((key, expected) -> {
            if (!reference.required(key).asString().equals(expected)) {
                throw reference.required(key).reject("this does not fit the catalog's own IR, which has " + expected);
            }
        });
        if (!stored.text.equals(text)) {
            throw new Rejection(
                    "ir",
                    null,
                    document.source().path()
                            + ": the catalog is of another model, or of another version of it; the first difference is at "
                            + difference(stored.ir, ir));
        }
    }

    private static String difference(JsonValue then, JsonValue now) {
        for (Map.Entry<String, JsonValue> member : then.members().entrySet()) {
            JsonValue other = now.members().get(member.getKey());
            String found = other == null ? member.getValue().path() : difference(member.getValue(), other);
            if (!found.isEmpty()) {
                return found;
            }
        }
        for (int i = 0; i < Math.min(then.elements().size(), now.elements().size()); i++) {
            String found = difference(then.elements().get(i), now.elements().get(i));
            if (!found.isEmpty()) {
                return found;
            }
        }
        if (!then.text().equals(now.text())) {
            return then.path() + ", which was '" + then.text() + "' and is '" + now.text() + "'";
        }
        return then.members().size() == now.members().size()
                        && then.elements().size() == now.elements().size()
                ? ""
                : then.path();
    }
}
