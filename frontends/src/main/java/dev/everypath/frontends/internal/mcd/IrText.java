package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.IrReader;
import dev.everypath.frontends.internal.ir.IrModel;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.listing.Listing;
import dev.everypath.frontends.internal.mcdir.McdIr;
import dev.everypath.frontends.internal.mcdir.McdIrWriter;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.source.Source;
import java.io.StringWriter;
import java.util.Optional;

/** A model's IR, as {@code mcd parse} prints it: {@code mcd-ir/1} if that can say exactly what the model does, or else {@code everypath-ir/1}. */
public final class IrText {
    private IrText() {}

    /** Empty for a model that is no program, such as a Java class. */
    public static Optional<String> of(Checkable model) {
        if (!(model.definition() instanceof Program)) {
            return Optional.empty();
        }
        return Optional.of(DeepStack.call(() -> asMcdIr(model)
                .map(IrText::text)
                .filter(text -> model instanceof McdIr || isReadable(text))
                .orElseGet(() -> {
                    StringWriter text = new StringWriter();
                    new Listing(model).writeJson(text);
                    return text.toString();
                })));
    }

    /** A model that was read from an IR keeps its schema. */
    static Optional<JsonObject> asMcdIr(Checkable model) {
        if (model instanceof IrModel) {
            return model instanceof McdIr ir ? Optional.of(ir.document()) : Optional.empty();
        }
        return McdIrWriter.document(model);
    }

    static String text(JsonObject document) {
        StringWriter text = new StringWriter();
        JsonOutput.write(text, document::writeFields);
        return text.toString();
    }

    /** The reader alone knows the format's limits, and its rules on names. */
    private static boolean isReadable(String text) {
        try {
            IrReader.read(Source.of("ir", text));
            return true;
        } catch (Rejection beyondTheFormat) {
            return false;
        }
    }
}
