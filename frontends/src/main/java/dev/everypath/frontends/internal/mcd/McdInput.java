package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.format.IrReader;
import dev.everypath.frontends.internal.mcdir.NetDocument;
import dev.everypath.frontends.internal.promela.PromelaModel;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.source.Source;

/** Reads a model with mcd's conventions and its implicit properties. */
public final class McdInput {
    public static final int DEFAULT_MAX_PROCS = 8;
    public static final int MOST_PROCS = 254;

    private McdInput() {}

    /**
     * Throws a {@link Rejection} of one of mcd's kinds.
     *
     * @param kind {@code promela}, {@code petri} or {@code ir}
     * @param options for Promela; an overflow makes the model invalid, whatever they say
     * @param maxProcs is only held to mcd's range, since {@code run} needs no pool here; 0 is the default
     */
    public static Checkable read(String kind, Source source, PromelaOptions options, int maxProcs) {
        if (maxProcs < 0 || maxProcs > MOST_PROCS) {
            throw new Rejection("usage", null, "max-procs must be from 1 to " + MOST_PROCS + ", not " + maxProcs);
        }
        return switch (kind) {
            case "promela" -> promela(source, options);
            case "petri" ->
                IrReader.read(
                        Source.of(source.path(), IrText.text(NetDocument.of(source))),
                        new ModelInfo.Input(kind, source.path(), source.sha256()));
            case "ir" -> ir(source);
            default ->
                throw new Rejection("usage", null, "the kinds of input are promela, petri and ir, not '" + kind + "'");
        };
    }

    private static Checkable ir(Source source) {
        try {
            return IrReader.read(source);
        } catch (Rejection rejection) {
            throw new Rejection(rejection.kind(), null, String.valueOf(rejection.getMessage()));
        }
    }

    private static Checkable promela(Source source, PromelaOptions options) {
        try {
            return new McdPromela(PromelaModel.read(source, options.withExactArithmetic()));
        } catch (Rejection rejection) {
            throw Refusals.ofPromela(rejection);
        }
    }
}
