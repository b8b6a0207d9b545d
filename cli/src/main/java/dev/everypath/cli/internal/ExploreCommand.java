package dev.everypath.cli.internal;

/** Runs {@code everypath explore}. */
record ExploreCommand(Arguments arguments, Console console, Interruption interruption) {
    static Usage usage() {
        return Usage.onModel("Opens a page on which you choose a model's steps, and watch its check.")
                .flag(Flag.PORT, Flag.NO_BROWSER);
    }

    ExitCode run() {
        throw Arguments.misuse("this build cannot explore");
    }
}
