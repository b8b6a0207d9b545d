package dev.everypath.cli.internal;

import dev.everypath.cli.internal.mcd.Mcd;
import java.util.List;

/** Runs {@code everypath mcd}. Its exit codes are mcd's, and share only their numbers with ours. */
record McdCommand(Console console, Interruption interruption) {
    ExitCode run(List<String> words) {
        return switch (new Mcd(console.out(), console.err(), interruption::deliverTo).run(words)) {
            case PRINTED -> ExitCode.SUCCESS;
            case FAILED -> ExitCode.VIOLATED;
            case REJECTED -> ExitCode.REJECTED;
        };
    }
}
