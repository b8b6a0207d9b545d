package dev.everypath.cli.internal;

import java.util.List;

/** Runs {@code everypath mcd}. */
record McdCommand(Console console, Interruption interruption) {
    ExitCode run(List<String> words) {
        console.complain("unknown command " + words);
        return ExitCode.VIOLATED;
    }
}
