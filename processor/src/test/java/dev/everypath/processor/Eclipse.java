package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Compiles as {@link Compiled} does, with the Eclipse compiler. */
final class Eclipse {
    private Eclipse() {}

    static Compiled compile(Path folder, Map<String, String> sources, String... options) throws IOException {
        assertThat(errors(folder, sources, options)).isEmpty();
        return new Compiled(folder);
    }

    /** What the compiler printed, if it failed. */
    static Optional<String> errors(Path folder, Map<String, String> sources, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-17", "-nowarn", "-encoding", "UTF-8", "-d", folder.toString()));
        arguments.addAll(
                List.of("-s", Files.createTempDirectory(folder, "generated").toString()));
        arguments.addAll(List.of("-cp", folder + File.pathSeparator + System.getProperty("java.class.path")));
        arguments.addAll(List.of("-processor", ModelProcessor.class.getName()));
        new Compiled(folder).write(sources).forEach(file -> arguments.add(file.toString()));
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output);
        return BatchCompiler.compile(arguments.toArray(String[]::new), printer, printer, null)
                ? Optional.empty()
                : Optional.of(output.toString());
    }
}
