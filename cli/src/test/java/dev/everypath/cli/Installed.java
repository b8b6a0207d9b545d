package dev.everypath.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs that some tests need. */
public final class Installed {
    /** For {@code @EnabledIf}. */
    public static final String FRAMA_C = "dev.everypath.cli.Installed#hasFramaC";

    public static final String NO_FRAMA_C = "frama-c, why3, z3, cvc4 and gcc are not all on the PATH";

    private Installed() {}

    public static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static boolean hasFramaC() {
        return Stream.of("frama-c", "why3", "z3", "cvc4", "gcc")
                .allMatch(program -> onPath(program).isPresent());
    }
}
