package dev.everypath.frontends.internal.promela.lower;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a label means to the search, by how its name begins. */
enum Mark {
    END,
    PROGRESS,
    ACCEPT;

    static Optional<Mark> of(String label) {
        return Arrays.stream(values())
                .filter(mark -> label.startsWith(mark.name().toLowerCase(Locale.ROOT)))
                .findFirst();
    }
}
