package dev.everypath.mcp.internal.framac;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.session.ReadGuard;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Has Frama-C parse a working copy, and finds out which files that took. */
record Parser(Job job, Toolchain tools) {
    /** The preprocessor names each file as it opens it, in annotations too. */
    private static final Pattern OPENED = Pattern.compile("(?m)^\\.+ (.*)$");

    /**
     * What a program was read from.
     *
     * @param files those of the user
     */
    record Parsed(Set<String> files, List<Message> messages) {}

    /** Leaves {@link FramaC#AST} in the folder, or throws {@link NotLoaded}. */
    Parsed parse(FramaC framaC, WorkingCopy copy, String... options) {
        Set<String> files = new LinkedHashSet<>(copy.program().files());
        for (String file : files) {
            if (!job.mayRead().test(Path.of(file))) {
                throw outside();
            } else if (!Files.isRegularFile(Path.of(file))) {
                throw new NotLoaded("missing_file", Place.NONE, file + ": there is no such file", "");
            }
        }
        List<String> arguments = new ArrayList<>(copy.write(framaC.scratch()));
        arguments.addAll(List.of(options));
        arguments.addAll(List.of("-save", FramaC.AST));
        Scratch.Outcome outcome = framaC.start("parsing", Toolchain.QUICK_MILLIS, arguments);
        Path folder = framaC.scratch().path("");
        OPENED.matcher(outcome.err())
                .results()
                .map(opened -> ReadGuard.resolved(folder.resolve(Source.pathOf(opened.group(1)))))
                .filter(file -> !file.startsWith(folder) && !tools.isLibrary(file))
                .forEach(file -> {
                    if (!job.mayRead().test(file)) {
                        throw outside();
                    }
                    files.add(SourceFile.name(file));
                });
        if (!outcome.succeeded()) {
            NotLoaded failure = NotLoaded.of(outcome, place -> files.contains(place.file()) ? line(place) : "");
            throw failure.category().equals(NotLoaded.HEADER_NOT_FOUND) && leadsOutside(failure) ? outside() : failure;
        }
        return new Parsed(files, Message.in(outcome.out()));
    }

    /** Empty if the file is shorter. */
    static String line(Place place) {
        return Source.read(place.file())
                .text()
                .lines()
                .skip(Math.max(0, place.line() - 1))
                .findFirst()
                .orElse("");
    }

    /** The answer must not tell whether a file that may not be read exists. */
    private boolean leadsOutside(NotLoaded missing) {
        Path header = Source.pathOf(missing.subject());
        return (header.isAbsolute() || missing.subject().contains(".."))
                && !job.mayRead().test(Source.pathOf(missing.place().file()).resolveSibling(header));
    }

    private static ToolError outside() {
        return new ToolError(
                "this includes a file outside the folders that may be read; a person can add one with --allow-read FOLDER");
    }
}
