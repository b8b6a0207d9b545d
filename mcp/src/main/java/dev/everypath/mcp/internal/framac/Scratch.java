package dev.everypath.mcp.internal.framac;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.session.Folder;
import dev.everypath.mcp.internal.session.ToolError;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder in which child processes run, without a shell. Closing it deletes it. */
final class Scratch implements AutoCloseable {
    private static final long MILLIS_BETWEEN_LOOKS = 20;
    private static final int LOOKS_BETWEEN_COUNTS = 25;
    private static final int MOST_BYTES = 256 << 20;
    private static final int MOST_OUTPUT = 64 << 20;
    private static final long SECONDS_OF_GRACE = 5;

    /** These would change what is read or proved, without a trace in the receipt. */
    private static final Pattern MEDDLING =
            Pattern.compile("CPP|CPATH|C_INCLUDE_PATH|.*DEPENDENCIES.*|FRAMAC_(WP_.*|SESSION|CONFIG)|WHY3LOADPATH");

    private final Job job;
    private final Path folder;

    /**
     * How a process ended.
     *
     * @param cut why it was killed; empty if it was not
     */
    record Outcome(int exit, String out, String err, String cut) {
        boolean succeeded() {
            return exit == 0 && cut.isEmpty();
        }
    }

    Scratch(Job job) {
        this.job = job;
        try {
            folder = Files.createTempDirectory(job.folder(), "frama-c-");
        } catch (IOException e) {
            throw new Rejection("unwritable", null, "cannot make a folder for Frama-C: " + e);
        }
    }

    static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(entry -> Path.of(entry, program))
                .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    void write(String name, byte[] content) {
        try {
            Files.write(path(name), content);
        } catch (IOException e) {
            throw new Rejection("unwritable", null, "cannot write a file for Frama-C: " + e);
        }
    }

    /** Reads a file and deletes it, so that it cannot pass for a later process's. Empty if there is none. */
    byte[] take(String name) {
        try (InputStream file = Files.newInputStream(path(name))) {
            byte[] content = file.readNBytes(MOST_BYTES);
            Files.delete(path(name));
            return content;
        } catch (NoSuchFileException e) {
            return new byte[0];
        } catch (IOException e) {
            throw Source.unreadable(path(name).toString(), e);
        }
    }

    String takeText(String name) {
        return new String(take(name), UTF_8);
    }

    /** When this returns or throws, the process and all that it was seen to start are dead. */
    Outcome run(String what, long usualMillis, List<String> command) {
        long millis = job.ceilingMillis() > 0 ? Math.min(job.ceilingMillis(), usualMillis) : usualMillis;
        Process process = start(command, millis);
        Set<ProcessHandle> offspring = new HashSet<>();
        String cut;
        try {
            cut = await(process, what, millis, offspring);
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(offspring::add);
            }
            killGroup(process);
            offspring.forEach(ProcessHandle::destroyForcibly);
        }
        return new Outcome(
                process.destroyForcibly().onExit().join().exitValue(), takeText("out"), takeText("err"), cut);
    }

    private Process start(List<String> command, long millis) {
        List<String> words = new ArrayList<>();
        // It keeps the deadline even if this JVM is killed, and puts all offspring in one group.
        onPath("timeout")
                .ifPresent(timeout -> words.addAll(
                        List.of(timeout.toString(), "-s", "KILL", Long.toString(millis / 1000 + SECONDS_OF_GRACE))));
        words.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(path("out").toFile())
                .redirectError(path("err").toFile());
        builder.environment().keySet().removeIf(MEDDLING.asMatchPredicate());
        builder.environment()
                .putAll(Map.of(
                        "PWD", folder.toString(),
                        "TMPDIR", folder.toString(),
                        "WHY3CONFIG", path(Toolchain.PROVER_FILE).toString(),
                        "LC_ALL", "C"));
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            return process;
        } catch (IOException e) {
            throw new Rejection("missing-tool", null, "cannot start " + command.get(0) + ": " + e.getMessage());
        }
    }

    private String await(Process process, String what, long millis, Set<ProcessHandle> offspring) {
        long began = System.nanoTime();
        try {
            for (int looks = 1; !process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS); looks++) {
                if (job.isCancelled().getAsBoolean()) {
                    throw new ToolError("the call was cancelled");
                } else if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) > millis) {
                    return what + " was given up after " + Wording.number(millis) + " ms";
                } else if (path("out").toFile().length() + path("err").toFile().length() > MOST_OUTPUT) {
                    return what + " was given up, as it wrote over " + (MOST_OUTPUT >> 20) + " MiB";
                } else if (looks % LOOKS_BETWEEN_COUNTS == 0) {
                    offspring.removeIf(one -> !one.isAlive());
                    process.descendants().forEach(offspring::add);
                    job.progress().accept(what);
                }
            }
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolError("the server is stopping");
        }
    }

    /** {@code timeout} passes this signal on to its whole group, which has those that have lost their parents too. */
    private static void killGroup(Process process) {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)
                .join()
                .destroyForcibly();
    }

    @Override
    public void close() {
        try {
            new Folder(folder).delete();
        } catch (IOException | UncheckedIOException e) {
            // The answer is worth more than a tidy folder.
        }
    }
}
