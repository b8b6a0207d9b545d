package dev.everypath.cli.internal;

/** Runs {@code everypath validate}. */
record ValidateCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return Usage.onModel("Decides whether a log is a run of a model.");
    }

    ExitCode run() {
        throw Arguments.misuse("this build cannot validate");
    }
}
