package dev.everypath.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One command line that has been run in this JVM. */
record Invocation(int exitCode, String out, String err) {
    static Invocation of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(new PrintWriter(out), new PrintWriter(err), false);
        int exitCode = new Commands(console, new Interruption(), Checker.HERE)
                .run(arguments)
                .number();
        return new Invocation(exitCode, out.toString(), err.toString());
    }

    /** Runs a command on a model that it first writes to this file. */
    static Invocation on(Path file, String model, String command, String... flags) {
        try {
            Files.writeString(file, model);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return of(Stream.concat(Stream.of(command, file.toString()), Stream.of(flags))
                .toArray(String[]::new));
    }

    /** The JSON document without its layout. */
    String json() {
        return out.replaceAll("\n *", "").replace("\": ", "\":");
    }
}
