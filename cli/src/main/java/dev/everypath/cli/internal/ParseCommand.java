package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.listing.Listing;

/** Runs {@code everypath parse}. */
record ParseCommand(Arguments arguments, Console console) {
    static Usage usage() {
        return Usage.onModel("Shows a model as it was read: its IR, or a Java model's outline.")
                .flag(Flag.JSON)
                .exit(ExitCode.SUCCESS, Usage.NOTHING_PROVED);
    }

    ExitCode run() {
        Listing listing = new Listing(new ModelLoader(arguments).load());
        if (arguments.has(Flag.JSON)) {
            listing.writeJson(console.out());
        } else {
            console.out().print(listing.text());
        }
        return ExitCode.SUCCESS;
    }
}
