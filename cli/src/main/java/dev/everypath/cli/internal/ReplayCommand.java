package dev.everypath.cli.internal;

/** Runs {@code everypath replay}. */
record ReplayCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return Usage.onModel("Takes the steps of a saved run again.");
    }

    ExitCode run() {
        throw Arguments.misuse("this build cannot replay");
    }
}
