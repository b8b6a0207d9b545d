package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.listing.Listing;

/** Runs {@code everypath parse}. */
record ParseCommand(Arguments arguments, Console console) {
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
