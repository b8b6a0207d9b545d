package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles models into a folder, with no warning allowed, and loads them with assertions off. */
final class Compiled {
    static final String IMPORTS =
            "import dev.everypath.dsl.*; import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    private final Path folder;

    Compiled(Path folder) {
        this.folder = folder;
    }

    /** Compiles sources by their qualified class names. The package and imports go in front of the first line. */
    Compiled compile(Map<String, String> sources, String... options) throws IOException {
        List<Path> files = write(sources);
        List<String> all = new ArrayList<>(List.of(options));
        all.addAll(List.of("-Xlint:all", "-Werror", "-d", folder.toString(), "-implicit:none", "-sourcepath", ""));
        all.addAll(List.of("-cp", folder + File.pathSeparator + System.getProperty("java.class.path")));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter output = new StringWriter();
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(output, manager, null, all, null, manager.getJavaFileObjectsFromPaths(files));
            task.setProcessors(List.of(new ModelProcessor()));
            assertThat(task.call()).as(output::toString).isTrue();
        }
        return this;
    }

    /** Saves sources as {@link #compile} does. */
    List<Path> write(Map<String, String> sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : sources.entrySet()) {
            String name = source.getKey();
            Path file = folder.resolve("sources").resolve(name.replace('.', '/') + ".java");
            Files.createDirectories(file.getParent());
            String header = name.contains(".") ? "package " + name.substring(0, name.lastIndexOf('.')) + "; " : "";
            files.add(Files.writeString(file, header + IMPORTS + source.getValue()));
        }
        return files;
    }

    /** A new loader, so that nothing is initialised and no static has a history. */
    ClassLoader loader() throws IOException {
        return loader(true);
    }

    ClassLoader loader(boolean showsClassFiles) throws IOException {
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Compiled.class.getClassLoader()) {
            @Override
            public URL findResource(String name) {
                return showsClassFiles ? super.findResource(name) : null;
            }
        };
        loader.setDefaultAssertionStatus(false);
        return loader;
    }

    Checkable model(String name, String... arguments) throws IOException, ClassNotFoundException {
        return JavaModels.of(loader().loadClass(name), List.of(arguments));
    }

    Report check(String name, String... arguments) throws IOException, ClassNotFoundException {
        return check(model(name, arguments));
    }

    static Report check(Checkable model) {
        SearchOptions options = new SearchOptions(SearchOrder.BFS, Budget.NONE, true, false, 1, false);
        return new Verification(model, model.goals(), options, SearchListener.SILENT).run();
    }
}
