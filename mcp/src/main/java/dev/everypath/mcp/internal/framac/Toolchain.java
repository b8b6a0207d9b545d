package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ReadGuard;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Frama-C and the provers that are installed.
 *
 * @param provers the version of each, by the name that WP knows it by
 * @param proverConfiguration for Why3, so that the user's own is neither read nor written
 */
record Toolchain(
        Path program, String version, Path share, Path lib, Map<String, String> provers, String proverConfiguration) {
    static final String PROVER_FILE = "why3.conf";
    static final long QUICK_MILLIS = 120_000;
    private static final String INSTALL = "apt-get install frama-c-base why3 z3 cvc4 gcc libgmp-dev";
    private static final Pattern PROVER = Pattern.compile("\\[(alt-ergo|cvc4|cvc5|z3)\\|[^:\\]]+:([^:\\]]+)]");

    static Toolchain find(Job job) {
        Path program = require("frama-c");
        require("gcc");
        try (Scratch scratch = new Scratch(job)) {
            Scratch.Outcome asked =
                    scratch.run("starting Frama-C", QUICK_MILLIS, List.of(program.toString(), "-print-config-json"));
            JsonNode config = configuration(asked);
            Scratch.onPath("why3")
                    .ifPresent(why3 -> scratch.run(
                            "looking for provers",
                            QUICK_MILLIS,
                            List.of(why3.toString(), "config", "detect", "-C", PROVER_FILE)));
            Map<String, String> provers = new TreeMap<>();
            PROVER.matcher(scratch.run("looking for provers", QUICK_MILLIS, List.of(program.toString(), "-wp-detect"))
                            .out())
                    .results()
                    .forEach(found -> provers.put(found.group(1), found.group(2)));
            return new Toolchain(
                    program,
                    config.path("version").asText(),
                    ReadGuard.resolved(Path.of(config.path("datadir").asText())),
                    Path.of(config.path("libdir").asText()),
                    provers,
                    scratch.takeText(PROVER_FILE));
        }
    }

    static Path require(String program) {
        return Scratch.onPath(program).orElseThrow(() -> missing(program + " is not on the PATH"));
    }

    static Rejection missing(String what) {
        return new Rejection("missing-tool", null, what + ". On Debian or Ubuntu: " + INSTALL);
    }

    /** Those that are named, in a fixed order; or else all. */
    List<String> choose(List<String> names) {
        if (provers.isEmpty()) {
            throw missing("Frama-C finds no prover");
        }
        List<String> chosen = names.stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .sorted()
                .toList();
        for (String name : chosen) {
            if (!provers.containsKey(name)) {
                throw missing(
                        "the prover '" + name + "' is not installed; there are: " + Spelling.list(provers.keySet()));
            }
        }
        return chosen.isEmpty() ? List.copyOf(provers.keySet()) : chosen;
    }

    /** As a receipt names it. */
    String environment() {
        return Stream.concat(
                        Stream.of("Frama-C " + version),
                        provers.entrySet().stream().map(prover -> prover.getKey() + " " + prover.getValue()))
                .collect(Collectors.joining(", "));
    }

    boolean isLibrary(Path file) {
        return ReadGuard.resolved(file).startsWith(share);
    }

    private static JsonNode configuration(Scratch.Outcome asked) {
        if (!asked.cut().isEmpty()) {
            throw new ToolError(asked.cut());
        }
        try {
            JsonNode config = Json.parse(asked.out());
            if (config.hasNonNull("datadir")) {
                return config;
            }
        } catch (JsonProcessingException notJson) {
            // It is refused below.
        }
        throw missing("frama-c does not work: " + Wording.shorten((asked.err() + asked.out()).strip(), 300));
    }
}
