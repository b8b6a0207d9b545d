package dev.everypath.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh. The build runs this for the archive. */
public final class Completion {
    private Completion() {}

    public static void main(String[] arguments) throws IOException {
        Path script = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(script.resolve("..").normalize());
        Files.writeString(script, AutoComplete.bash("everypath", FullCommandLine.parser()));
    }
}
