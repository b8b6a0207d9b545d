package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.mcd.McdSearch;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.server.Server;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.Settings;
import dev.everypath.processor.internal.load.ClassPath;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs {@code everypath serve}, and {@code everypath mcd serve}. */
record ServeCommand(Arguments arguments, Console console, Interruption interruption, boolean isMcd) {
    private static final int DEFAULT_CONCURRENCY = 2;

    static Usage usage() {
        return new Usage("Serves an agent over MCP, on standard input and output.")
                .flags(Flag.SESSION_DIR, Flag.PROFILES)
                .flag(Flag.CLASS_PATH, "With --allow-java, where the classes are that models use.")
                .exit(ExitCode.SUCCESS, "the client has gone, or a signal has come");
    }

    /** Takes mcd's flags, which may have one dash, and ends as mcd does. */
    static ExitCode asMcd(List<String> words, Console console, Interruption interruption) {
        String[] spelt = Stream.concat(
                        Stream.of(Command.SERVE.spelling()),
                        words.stream().map(word -> word.matches("-[a-z][a-z-]+(=.*)?") ? "-" + word : word))
                .toArray(String[]::new);
        try {
            return new FullCommandLine(console)
                    .run(spelt, arguments -> new ServeCommand(arguments, console, interruption, true).run());
        } catch (Rejection refusal) {
            console.complain(String.valueOf(refusal.getMessage()));
            return ExitCode.VIOLATED;
        }
    }

    ExitCode run() {
        Server server = new Server(settings(), console.out(), console.err());
        InputStream requests = System.in;
        // What a model reads must not come out of the protocol.
        System.setIn(InputStream.nullInputStream());
        interruption.deliverTo(server::stop);
        try {
            server.serve(requests);
        } finally {
            System.setIn(requests);
        }
        return ExitCode.SUCCESS;
    }

    private Settings settings() {
        if (arguments.has(Flag.CLASS_PATH) && !arguments.has(Flag.ALLOW_JAVA)) {
            throw Arguments.misuse("--class-path is for Java models, which need --allow-java");
        }
        Path base = arguments
                .value(Flag.SESSION_DIR)
                .or(() -> Optional.ofNullable(System.getenv("MCD_SESSION_DIR")))
                .filter(folder -> !folder.isEmpty())
                .map(Source::pathOf)
                .orElse(null);
        return new Settings(
                isMcd,
                base,
                arguments.values(Flag.ALLOW_READ).stream().map(Source::pathOf).toList(),
                new Allowance(
                        count(Flag.MAX_STATES), count(Flag.MAX_DEPTH), count(Flag.MAX_MS), count(Flag.MAX_MEMORY_MB)),
                count(Flag.MAX_INPUT_BYTES, Settings.DEFAULT_BYTES, Settings.MOST_BYTES),
                count(Flag.MAX_OUTPUT_BYTES, Settings.DEFAULT_BYTES, Settings.MOST_BYTES),
                count(Flag.CONCURRENCY, DEFAULT_CONCURRENCY, McdSearch.MOST_WORKERS),
                count(
                        Flag.MAX_WORKERS,
                        Math.min(Runtime.getRuntime().availableProcessors(), McdSearch.MOST_WORKERS),
                        McdSearch.MOST_WORKERS),
                arguments.has(Flag.CLEANUP),
                arguments.has(Flag.ALLOW_JAVA)
                        ? ClassPath.parse(arguments.value(Flag.CLASS_PATH).orElse(""))
                        : null,
                CoverageCommand.profiles(arguments),
                framaC());
    }

    private Settings.FramaC framaC() {
        if (arguments.has(Flag.FRAMA_C) && isMcd) {
            throw Arguments.misuse("--frama-c is for 'everypath serve'");
        } else if (arguments.has(Flag.FRAMA_C)) {
            return arguments.has(Flag.ALLOW_E_ACSL) ? Settings.FramaC.ALSO_EXECUTES : Settings.FramaC.ANALYSES;
        } else if (arguments.has(Flag.ALLOW_E_ACSL)) {
            throw Arguments.misuse("--allow-e-acsl is for C code, which needs --frama-c");
        }
        return Settings.FramaC.OFF;
    }

    private long count(Flag flag) {
        return arguments.number(flag, 0).orElse(0);
    }

    private int count(Flag flag, int ifZero, int most) {
        if (count(flag) > most) {
            throw Arguments.misuse(flag.spelling() + " can be at most " + most);
        }
        return count(flag) == 0 ? ifZero : (int) count(flag);
    }
}
