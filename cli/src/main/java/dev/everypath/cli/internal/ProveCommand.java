package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.framac.CProfile;
import dev.everypath.mcp.internal.framac.Job;
import dev.everypath.mcp.internal.framac.LocalProof;
import dev.everypath.mcp.internal.framac.Program;
import dev.everypath.mcp.internal.session.ReadGuard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Runs {@code everypath prove}. */
record ProveCommand(Arguments arguments, Console console, Interruption interruption) {
    private static final Map<String, Flag> OF_THE_PREPROCESSOR =
            Map.of("defines", Flag.D, "include_paths", Flag.I, "force_includes", Flag.INCLUDE);

    static Usage usage() {
        return new Usage("Proves C code against its ACSL contracts, with Frama-C.")
                .operands("FILE", "The C files of one program.")
                .flag(Flag.D, "Defines a macro.")
                .flag(Flag.I, "Where #include also looks.")
                .flags(Flag.INCLUDE, Flag.REQUIRE_COMPLETE)
                .flag(Flag.WORKERS, "Runs at most N provers at once; by default, one for each core.")
                .flag(Flag.BUDGET_MS, "Gives up each run of Frama-C after N milliseconds.")
                .flag(Flag.RECEIPT, Flag.PROFILES, Flag.JSON)
                .flag(Flag.SINCE, "Counts it as a gap if a contract was weakened since this receipt.")
                .flag(Flag.PROFILE, "Proves what this profile asks for, in the place of files.")
                .exit(ExitCode.INCONCLUSIVE, "it was interrupted; or, with --require-complete, there is a gap")
                .exit(
                        ExitCode.SUCCESS,
                        "it ran; without --require-complete, that does not say that anything is proved");
    }

    ExitCode run() {
        ReceiptFile receipt = new ReceiptFile(arguments);
        AtomicBoolean isCancelled = new AtomicBoolean();
        interruption.deliverTo(() -> isCancelled.set(true));
        Optional<LocalProof> proof = Optional.empty();
        try {
            proof = LocalProof.run(job(isCancelled), order(receipt));
        } finally {
            if (proof.isEmpty()) {
                receipt.withdraw();
            }
        }
        if (proof.isEmpty()) {
            console.complain("interrupted; nothing is proved");
            return ExitCode.INCONCLUSIVE;
        }
        console.out()
                .print(
                        arguments.has(Flag.JSON)
                                ? proof.get().json()
                                : proof.get().text());
        receipt.write(proof.get().receipt(), proof.get().isFlagged(), console);
        return proof.get().isProved() || !arguments.has(Flag.REQUIRE_COMPLETE)
                ? ExitCode.SUCCESS
                : ExitCode.INCONCLUSIVE;
    }

    private Job job(AtomicBoolean isCancelled) {
        return new Job(
                ReadGuard.resolved(Path.of(System.getProperty("java.io.tmpdir"))),
                file -> true,
                arguments.number(Flag.BUDGET_MS, 1).orElse(0),
                arguments.has(Flag.WORKERS)
                        ? number(Flag.WORKERS, 1)
                        : Runtime.getRuntime().availableProcessors(),
                isCancelled::get,
                progress -> {});
    }

    private LocalProof.Order order(ReceiptFile receipt) {
        CProfile profile = arguments.value(Flag.PROFILE).map(this::profile).orElse(null);
        if (profile == null && arguments.operands().isEmpty()) {
            throw Arguments.misuse("name the C files, as in: everypath prove queue.c");
        }
        Program program = profile != null
                ? profile.program()
                : Program.of(
                        arguments.operands(),
                        key -> Optional.ofNullable(OF_THE_PREPROCESSOR.get(key))
                                .map(arguments::values)
                                .orElse(List.of()),
                        arguments.value(Flag.MACHDEP).orElse(""),
                        Source::pathOf);
        return new LocalProof.Order(
                program,
                arguments.names(Flag.FUNCTION),
                number(Flag.TIMEOUT, 1),
                number(Flag.PRECISION, 0),
                profile,
                receipt.earlier().orElse(null));
    }

    private CProfile profile(String name) {
        if (!arguments.operands().isEmpty()
                || Stream.of(Flag.D, Flag.I, Flag.INCLUDE, Flag.MACHDEP, Flag.FUNCTION, Flag.TIMEOUT)
                        .anyMatch(arguments::has)) {
            throw Arguments.misuse(
                    "a profile decides the files, the preprocessor's options, the functions and the timeout");
        } else if (CoverageCommand.profiles(arguments).named(name).program().orElse(null) instanceof CProfile profile) {
            return profile;
        }
        throw Arguments.misuse("the profile '" + name + "' has no C code");
    }

    private int number(Flag flag, int least) {
        return (int) Math.min(Short.MAX_VALUE, arguments.number(flag, least).orElse(-1));
    }
}
