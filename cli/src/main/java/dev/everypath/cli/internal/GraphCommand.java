package dev.everypath.cli.internal;

/** Runs {@code everypath graph}. */
record GraphCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return Usage.onModel("Draws a model's states, its processes or its net.")
                .flag(Flag.SHOW, Flag.PROCESS, Flag.OUTPUT)
                .flag(Flag.TO, "dot or svg.");
    }

    ExitCode run() {
        throw Arguments.misuse("this build cannot graph");
    }
}
