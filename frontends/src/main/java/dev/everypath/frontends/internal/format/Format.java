package dev.everypath.frontends.internal.format;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.petri.NetJsonReader;
import dev.everypath.frontends.internal.petri.PnmlReader;
import dev.everypath.frontends.internal.promela.PromelaModel;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.small.BuchiReader;
import dev.everypath.frontends.internal.small.GtsReader;
import dev.everypath.frontends.internal.small.KripkeReader;
import dev.everypath.frontends.internal.small.MiniReader;
import dev.everypath.frontends.internal.small.TsReader;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A file format for models. A text is taken for the first one that it looks like. */
public enum Format {
    PNML("pnml", "a Petri net in PNML", ".pnml", ".xml"),
    BUCHI("buchi", "two Büchi automata to intersect", ".buchi"),
    IR("ir", "mcd-ir/1 or everypath-ir/1: JSON with a \"schema\"", ".json"),
    PETRI_JSON("petri-json", "a Petri net in JSON", ".json"),
    TS("ts", "a transition system with labelled states", ".ts", ".txt"),
    MINI("mini", "a Boolean program, as the tree of its executions", ".mini", ".mm", ".minimm"),
    GTS("gts", "a graph of labelled nodes", ".gts"),
    KRIPKE("kripke", "a Kripke structure on integers, with fairness sets and an LTL formula", ".kripke"),
    PROMELA("promela", "processes and channels in Promela", ".pml", ".pm", ".prom", ".spin");

    /** A file that spells out each state and each edge may be larger than others. */
    private static final int MAX_GRAPH_BYTES = 512 << 20;

    private static final String STARTS_A_PROCESS = "\\b(proctype\\s+\\w|init\\s*\\{)";

    private final String id;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> extensions;

    Format(String id, String description, String... extensions) {
        this.id = id;
        this.description = description;
        this.extensions = List.of(extensions);
    }

    /** What users call the format. */
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    public List<String> extensions() {
        return extensions;
    }

    public static Optional<Format> withId(String id) {
        for (Format format : values()) {
            if (format.id.equals(id)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** The size of the largest model that is read from a file of this name. */
    public static int maxBytes(String path) {
        String extension = Source.extension(path);
        return TS.extensions.contains(extension) || GTS.extensions.contains(extension)
                ? MAX_GRAPH_BYTES
                : Source.MAX_BYTES;
    }

    /** Reads a model in the format that its extension names, or else in the one that its text looks like. */
    public static Checkable load(Source source) {
        return of(source).read(source, PromelaOptions.DEFAULT, KripkeReader.DEFAULT_CAP);
    }

    public Checkable read(Source source, PromelaOptions promela, long cap) {
        return switch (this) {
            case PNML -> PnmlReader.read(source);
            case IR -> IrReader.read(source);
            case PETRI_JSON -> NetJsonReader.read(source);
            case TS -> TsReader.read(source);
            case MINI -> DeepStack.call(() -> MiniReader.read(source));
            case GTS -> GtsReader.read(source);
            case BUCHI -> BuchiReader.read(source);
            case KRIPKE -> DeepStack.call(() -> KripkeReader.read(source, cap));
            case PROMELA -> PromelaModel.read(source, promela);
        };
    }

    private boolean looksLike(Source source, String text) {
        return switch (this) {
            case PNML -> text.startsWith("<");
            case IR -> IrReader.recognises(source);
            case PETRI_JSON -> text.startsWith("{");
            case TS -> TsReader.recognises(source);
            case MINI -> MiniReader.recognises(source);
            case GTS -> GtsReader.recognises(source);
            case BUCHI -> BuchiReader.recognises(source);
            case KRIPKE -> KripkeReader.recognises(source);
            case PROMELA -> Pattern.compile(STARTS_A_PROCESS).matcher(text).find();
        };
    }

    /** The format that the extension names, or else the one that the text looks like. */
    public static Format of(Source source) {
        for (Format format : values()) {
            if (format.extensions.contains(source.extension()) && (format != IR || IrReader.recognises(source))) {
                return format;
            }
        }
        String text = source.text().stripLeading();
        StringJoiner known = new StringJoiner(", ");
        for (Format format : values()) {
            if (format.looksLike(source, text)) {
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
