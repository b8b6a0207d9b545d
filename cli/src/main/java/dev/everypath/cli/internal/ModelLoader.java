package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.small.KripkeReader;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.processor.internal.load.ClassPath;
import dev.everypath.processor.internal.load.JavaLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Loads the model that a command line names: a file, Java source or a compiled class. */
record ModelLoader(Arguments arguments) {
    static final String JAVA = "java";

    Checkable load() {
        Optional<String> format = arguments.choice(Flag.FORMAT, formats());
        if (arguments.modelFile().isEmpty()) {
            return java().compiled(arguments
                    .value(Flag.CLASS)
                    .orElseThrow(() -> Arguments.misuse("name a model: a file, or a class with --class")));
        }
        String path = arguments.modelFile().get();
        Source source = Source.read(path, Format.maxBytes(path));
        if (format.map(JAVA::equals).orElse(source.extension().equals(".java"))) {
            return java().source(source, arguments.value(Flag.CLASS), file -> true);
        }
        for (Flag flag : List.of(Flag.CLASS, Flag.CLASS_PATH, Flag.ARG)) {
            if (arguments.has(flag)) {
                throw Arguments.misuse(flag.spelling() + " is for Java models, and " + source.path() + " is none");
            }
        }
        Format chosen = format.isEmpty()
                ? Format.of(source)
                : Format.withId(format.get()).orElseThrow();
        if (chosen != Format.PROMELA) {
            refusePromelaFlags();
        }
        if (chosen != Format.KRIPKE) {
            refuseCap();
        }
        return chosen.read(
                source, promelaOptions(), arguments.number(Flag.CAP, 1).orElse(KripkeReader.DEFAULT_CAP));
    }

    private PromelaOptions promelaOptions() {
        List<Path> folders = new ArrayList<>();
        for (String folder : arguments.values(Flag.I)) {
            folders.add(Source.pathOf(folder));
        }
        String overflow =
                arguments.choice(Flag.OVERFLOW, List.of("wrap", "error")).orElse("wrap");
        return new PromelaOptions(arguments.values(Flag.D), folders, overflow.equals("wrap"));
    }

    /** Other models never wrap round, so {@code --overflow error} is true of them and passes. */
    private void refusePromelaFlags() {
        for (Flag flag : List.of(Flag.D, Flag.I, Flag.OVERFLOW)) {
            if (arguments.has(flag)
                    && (flag != Flag.OVERFLOW || promelaOptions().wraps())) {
                throw Arguments.misuse(flag.spelling() + " is for Promela models, and this is none");
            }
        }
    }

    private void refuseCap() {
        if (arguments.has(Flag.CAP)) {
            throw Arguments.misuse(Flag.CAP.spelling() + " is for .kripke files, and this is none");
        }
    }

    private static List<String> formats() {
        List<String> ids = new ArrayList<>(List.of(JAVA));
        for (Format format : Format.values()) {
            ids.add(format.id());
        }
        return ids;
    }

    private JavaLoader java() {
        refusePromelaFlags();
        refuseCap();
        String classPath =
                arguments.value(Flag.CLASS_PATH).orElse(arguments.modelFile().isEmpty() ? "." : "");
        return new JavaLoader(ClassPath.parse(classPath), arguments.values(Flag.ARG));
    }
}
