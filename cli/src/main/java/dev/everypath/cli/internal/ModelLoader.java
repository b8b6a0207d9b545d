package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.small.KripkeReader;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads the model that a command line names: a file, Java source or a compiled class. */
record ModelLoader(Arguments arguments) {
    static final String JAVA = "java";

    Checkable load() {
        Optional<String> format = arguments.choice(Flag.FORMAT, formats());
        if (arguments.modelFile().isEmpty()) {
            String name = arguments
                    .value(Flag.CLASS)
                    .orElseThrow(() -> Arguments.misuse("name a model: a file, or a class with --class"));
            return instantiate(name, Map.of());
        }
        String path = arguments.modelFile().get();
        Source source = Source.read(path, Format.maxBytes(path));
        if (format.map(JAVA::equals).orElse(source.extension().equals(".java"))) {
            SourceCompiler.Output compiled = SourceCompiler.compile(source, classPath());
            return new CompiledModel(instantiate(pick(compiled.models(), source), compiled.classes()), source);
        }
        for (Flag flag : List.of(Flag.CLASS, Flag.CLASS_PATH, Flag.ARG)) {
            if (arguments.has(flag)) {
                throw Arguments.misuse(flag.spelling() + " is for Java models, and " + source.path() + " is none");
            }
        }
        Format chosen = format.isEmpty() ? Format.of(source) : named(format.get());
        if (chosen != Format.PROMELA) {
            refusePromelaFlags();
        }
        if (chosen != Format.KRIPKE) {
            refuseCap();
        }
        return chosen.read(
                source, promelaOptions(), arguments.number(Flag.CAP, 1).orElse(KripkeReader.DEFAULT_CAP));
    }

    private static Format named(String id) {
        for (Format format : Format.values()) {
            if (format.id().equals(id)) {
                return format;
            }
        }
        throw new IllegalArgumentException(id);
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

    private ClassPath classPath() {
        return ClassPath.parse(
                arguments.value(Flag.CLASS_PATH).orElse(arguments.modelFile().isEmpty() ? "." : ""));
    }

    private String pick(List<String> models, Source source) {
        if (models.isEmpty()) {
            throw new Rejection("semantic", source.path(), source.path() + ": no class in it is annotated with @Model");
        }
        if (models.size() == 1 && !arguments.has(Flag.CLASS)) {
            return models.get(0);
        }
        String wanted = arguments.value(Flag.CLASS).orElse(source.baseName());
        for (String model : models) {
            if (("." + model.replace('$', '.')).endsWith("." + wanted.replace('$', '.'))) {
                return model;
            }
        }
        throw Arguments.misuse(
                "choose one of the models in " + source.path() + " with --class: " + Spelling.list(models));
    }

    private Checkable instantiate(String name, Map<String, byte[]> compiled) {
        refusePromelaFlags();
        refuseCap();
        try {
            Class<?> type = new ModelClassLoader(classPath(), compiled).loadModel(name);
            return JavaModels.of(type, arguments.values(Flag.ARG));
        } catch (ClassNotFoundException e) {
            throw new Rejection(
                    "unreadable", name, "there is no class " + name + " on the class path '" + classPath() + "'");
        } catch (ExceptionInInitializerError e) {
            throw new Rejection("semantic", name, "a static initializer of " + name + " threw " + e.getCause());
        } catch (LinkageError e) {
            throw new Rejection("unreadable", name, "cannot load " + name + ", so check --class-path: " + e);
        }
    }
}
