package dev.everypath.frontends.internal.format;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.ir.EverypathIr;
import dev.everypath.frontends.internal.ir.IrModel;
import dev.everypath.frontends.internal.mcdir.McdIr;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads either IR, as its {@code schema} says. A fault is a {@link Rejection} of kind {@code ir}, or of that of a formula's logic. */
public final class IrReader {
    /** An expression tree takes two levels for each of its own. */
    private static final int MAX_DEPTH = 2 * Expr.MAX_HEIGHT + 20;

    private static final Pattern NAMES_A_SCHEMA = Pattern.compile("\"schema\"\\s*+:");

    private IrReader() {}

    /** A net, the other kind of model in JSON, has no such key. */
    static boolean recognises(Source source) {
        return source.text().stripLeading().startsWith("{")
                && NAMES_A_SCHEMA.matcher(source.text()).find();
    }

    public static IrModel read(Source source) {
        return read(source, new ModelInfo.Input("ir", source.path(), source.sha256()));
    }

    /** Reads a text that stands for another input. */
    public static IrModel read(Source source, ModelInfo.Input input) {
        return read(tree(source), input);
    }

    /** The JSON of a document that is or holds an IR. */
    public static JsonValue tree(Source source) {
        return asIr(() -> JsonReader.read(source, MAX_DEPTH));
    }

    public static IrModel read(JsonValue document, ModelInfo.Input input) {
        return asIr(() -> {
            JsonValue schema = document.required("schema");
            return switch (schema.asString()) {
                case McdIr.SCHEMA -> new McdIr(document, input);
                case EverypathIr.SCHEMA -> EverypathIr.read(document, input);
                default ->
                    throw schema.reject("this is no model that can be checked: an IR is " + McdIr.SCHEMA + " or "
                            + EverypathIr.SCHEMA);
            };
        });
    }

    private static <T> T asIr(Supplier<T> work) {
        try {
            return DeepStack.call(work);
        } catch (Rejection rejection) {
            throw rejection.kind().equals("schema")
                    ? new Rejection("ir", rejection.path(), String.valueOf(rejection.getMessage()))
                    : rejection;
        }
    }
}
