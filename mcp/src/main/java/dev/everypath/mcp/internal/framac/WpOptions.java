package dev.everypath.mcp.internal.framac;

import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How WP is to prove.
 *
 * @param provers none for all that are installed
 * @param seconds for each prover on each goal
 * @param filter the goals to try, as {@code -wp-prop} takes them; empty for all
 */
record WpOptions(
        String model,
        List<String> provers,
        int seconds,
        String filter,
        boolean retries,
        boolean smokes,
        boolean guards) {
    static final String MODEL = "Typed+nocast";
    static final int SECONDS = 5;
    static final int MOST_SECONDS = 600;
    private static final Set<String> SOUND = Set.of("typed", "nocast", "raw", "var", "int", "float");

    WpOptions {
        if (!model.matches("[A-Za-z]+([+,][A-Za-z]+)*")) {
            throw new Rejection("usage", null, "'" + model + "' is no memory model of WP, such as " + MODEL);
        } else if (!filter.matches("[\\w@,+-]*")) {
            throw new Rejection(
                    "usage", null, "'prop' takes names and categories such as @ensures, not '" + filter + "'");
        } else if (seconds < 1 || seconds > MOST_SECONDS) {
            throw new Rejection("usage", null, "the timeout is in seconds, from 1 to " + MOST_SECONDS);
        }
    }

    static WpOptions usual(int seconds) {
        return new WpOptions(MODEL, List.of(), seconds, "", false, true, true);
    }

    WpOptions on(Toolchain tools) {
        return new WpOptions(model, tools.choose(provers), seconds, filter, retries, smokes, guards);
    }

    /** The parts of the model that take something for granted, such as that no integer wraps. */
    List<String> unsoundParts() {
        return Stream.of(model.split("[+,]"))
                .filter(part -> !SOUND.contains(part.toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** As a receipt has them. */
    Map<String, String> settings() {
        return Map.of(
                "model",
                model,
                "provers",
                provers.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(",")),
                "timeout",
                seconds + (retries ? ", then " + 2 * seconds : ""));
    }
}
