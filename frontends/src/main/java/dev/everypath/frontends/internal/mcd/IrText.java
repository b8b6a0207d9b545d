package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.listing.Listing;
import java.io.StringWriter;
import java.util.Optional;

/** A model's IR, as {@code mcd parse} prints it. */
public final class IrText {
    private IrText() {}

    /** Empty for a model that is no program, such as a Java class. */
    public static Optional<String> of(Checkable model) {
        if (!(model.definition() instanceof Program)) {
            return Optional.empty();
        }
        StringWriter text = new StringWriter();
        new Listing(model).writeJson(text);
        return Optional.of(text.toString());
    }
}
