package dev.everypath.frontends.internal.format;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.petri.NetJsonReader;
import dev.everypath.frontends.internal.petri.PnmlReader;
import dev.everypath.frontends.internal.promela.PromelaModel;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A file format for models. */
public enum Format {
    PNML("pnml", ".pnml", ".xml"),
    PETRI_JSON("petri-json", ".json"),
    PROMELA("promela", ".pml", ".pm", ".prom", ".spin");

    private static final String STARTS_A_PROCESS = "\\b(proctype\\s+\\w|init\\s*\\{)";

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> extensions;

    Format(String id, String... extensions) {
        this.id = id;
        this.extensions = List.of(extensions);
    }

    /** What users call the format. */
    public String id() {
        return id;
    }

    /** Reads a model in the format that its extension names, or else in the one that its text looks like. */
    public static Checkable load(Source source) {
        return of(source).read(source, PromelaOptions.DEFAULT);
    }

    public Checkable read(Source source, PromelaOptions promela) {
        return switch (this) {
            case PNML -> PnmlReader.read(source);
            case PETRI_JSON -> NetJsonReader.read(source);
            case PROMELA -> PromelaModel.read(source, promela);
        };
    }

    private boolean looksLike(String text) {
        return switch (this) {
            case PNML -> text.startsWith("<");
            case PETRI_JSON -> text.startsWith("{");
            case PROMELA -> Pattern.compile(STARTS_A_PROCESS).matcher(text).find();
        };
    }

    /** The format that the extension names, or else the one that the text looks like. */
    public static Format of(Source source) {
        for (Format format : values()) {
            if (format.extensions.contains(source.extension())) {
                return format;
            }
        }
        String text = source.text().stripLeading();
        StringJoiner known = new StringJoiner(", ");
        for (Format format : values()) {
            if (format.looksLike(text)) {
                return format;
            }
            known.add(format.id + " (" + String.join(" ", format.extensions) + ")");
        }
        throw new Rejection(
                "unsupported-input",
                source.path(),
                source.path() + ": neither its extension nor its text shows a known format: " + known);
    }
}
