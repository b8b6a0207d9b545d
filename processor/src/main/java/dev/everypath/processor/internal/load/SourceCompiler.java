package dev.everypath.processor.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.everypath.dsl.Model;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.processor.ModelProcessor;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a model's source in memory, with the annotation processor and with the sources beside it that it uses. */
final class SourceCompiler {
    private static final int MOST_ERRORS = 20;

    /** The binary names of the file's models, every class that was compiled, and the other sources that were read. */
    record Output(List<String> models, Map<String, byte[]> classes, List<Path> used) {}

    private SourceCompiler() {}

    static Output compile(Source source, ClassPath classPath, Predicate<Path> mayRead) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new Rejection(
                    "usage", null, "this Java has no compiler; use a JDK, or check a compiled model with --class");
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        ModelFinder finder = new ModelFinder();
        JavaFileObject file = MemoryFiles.given(source);
        try (MemoryFiles files =
                new MemoryFiles(javac.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8), mayRead)) {
            JavaCompiler.CompilationTask task = javac.getTask(
                    Writer.nullWriter(), files, diagnostics, options(source, classPath), null, List.of(file));
            Set<Path> used = new TreeSet<>();
            ((JavacTask) task).addTaskListener(new TaskListener() {
                @Override
                public void finished(TaskEvent event) {
                    URI read = event.getKind() == TaskEvent.Kind.PARSE
                            ? event.getSourceFile().toUri()
                            : file.toUri();
                    if (!read.equals(file.toUri()) && "file".equals(read.getScheme())) {
                        used.add(Path.of(read));
                    }
                }
            });
            task.setProcessors(List.of(finder, new ModelProcessor()));
            if (!task.call()) {
                throw rejection(diagnostics, source, file);
            }
            return new Output(finder.models(), files.classes(), List.copyOf(used));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> options(Source source, ClassPath classPath) {
        // Under spark-submit, our jar is not on the JVM's class path.
        CodeSource annotations = Model.class.getProtectionDomain().getCodeSource();
        String ours = System.getProperty("java.class.path")
                + (annotations == null
                        ? ""
                        : File.pathSeparator
                                + Path.of(URI.create(annotations.getLocation().toString())));
        return List.of(
                "-g",
                "-implicit:class",
                "-Xprefer:source",
                "-sourcepath",
                sourceRoot(source).toString(),
                "-classpath",
                classPath.entries().isEmpty() ? ours : ours + File.pathSeparator + classPath);
    }

    /** The folder that the file's package starts in; its own folder if it does not lie where its package says. */
    private static Path sourceRoot(Source source) {
        Path folder =
                Source.pathOf(source.path()).toAbsolutePath().resolve("..").normalize();
        Matcher declared =
                Pattern.compile("(?m)^[ \\t]*package\\s+([^\\s;]+)\\s*;").matcher(source.text());
        if (!declared.find()) {
            return folder;
        }
        Path packagePath = Source.pathOf(declared.group(1).replace('.', '/'));
        return folder.endsWith(packagePath)
                ? folder.resolve("../".repeat(packagePath.getNameCount())).normalize()
                : folder;
    }

    private static Rejection rejection(
            DiagnosticCollector<JavaFileObject> diagnostics, Source source, JavaFileObject file) {
        List<Rejection> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(error -> locate(error, source, file))
                .toList();
        return new Rejection(
                "compile",
                errors.isEmpty() ? source.path() : errors.get(0).path(),
                source.path() + " does not compile.\n"
                        + errors.stream().map(Rejection::getMessage).collect(Collectors.joining("\n")));
    }

    private static Rejection locate(Diagnostic<? extends JavaFileObject> error, Source source, JavaFileObject file) {
        String cause = error.getMessage(Locale.ROOT);
        JavaFileObject in = error.getSource();
        if (in == null || error.getPosition() == Diagnostic.NOPOS) {
            return new Rejection("compile", source.path(), cause);
        }
        if (in.toUri().equals(file.toUri())) {
            return source.reject(
                    "compile", (int) Math.min(error.getPosition(), source.text().length()), cause);
        }
        String place = in.getName() + ":" + error.getLineNumber() + ":" + error.getColumnNumber();
        return new Rejection("compile", place, place + ": " + cause);
    }
}
