package dev.everypath.processor.internal.load;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Makes a model of a source file or of a compiled class.
 *
 * @param arguments for its constructor, as text
 * @param inspector sees each class that is compiled before any runs, and may refuse it
 */
public record JavaLoader(ClassPath classPath, List<String> arguments, Consumer<byte[]> inspector) {
    public JavaLoader(ClassPath classPath, List<String> arguments) {
        this(classPath, arguments, classFile -> {});
    }

    public CompiledModel compiled(String className) {
        return instantiate(className, Map.of(), List.of());
    }

    /**
     * Compiles it in memory.
     *
     * @param className which of the file's models, if it has several
     * @param mayRead says which other sources it may use
     */
    public CompiledModel source(Source source, Optional<String> className, Predicate<Path> mayRead) {
        SourceCompiler.Output compiled = SourceCompiler.compile(source, classPath, mayRead);
        compiled.classes().values().forEach(inspector);
        List<Source> sources = new ArrayList<>(List.of(source));
        Path here = Path.of("").toAbsolutePath();
        for (Path used : compiled.used()) {
            sources.add(Source.read(used.startsWith(here) ? here.relativize(used) : used));
        }
        return instantiate(pick(compiled.models(), className, source), compiled.classes(), sources);
    }

    private static String pick(List<String> models, Optional<String> className, Source source) {
        if (models.isEmpty()) {
            throw new Rejection("semantic", source.path(), source.path() + ": no class in it is annotated with @Model");
        } else if (models.size() == 1 && className.isEmpty()) {
            return models.get(0);
        }
        String wanted = className.orElse(source.baseName());
        for (String model : models) {
            if (("." + model.replace('$', '.')).endsWith("." + wanted.replace('$', '.'))) {
                return model;
            }
        }
        throw new Rejection(
                "usage",
                null,
                "choose one of the models in " + source.path() + " with --class: " + Spelling.list(models));
    }

    private CompiledModel instantiate(String name, Map<String, byte[]> compiled, List<Source> sources) {
        try {
            Class<?> type = new ModelClassLoader(classPath, compiled).loadModel(name);
            return new CompiledModel(JavaModels.of(type, arguments), type, sources, classPath);
        } catch (ClassNotFoundException e) {
            throw new Rejection(
                    "unreadable", name, "there is no class " + name + " on the class path '" + classPath + "'");
        } catch (ExceptionInInitializerError e) {
            throw new Rejection("semantic", name, "a static initializer of " + name + " threw " + e.getCause());
        } catch (LinkageError e) {
            throw new Rejection("unreadable", name, "cannot load " + name + ", so check --class-path: " + e);
        }
    }
}
