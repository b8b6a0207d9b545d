package dev.everypath.frontends.internal.promela;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs SPIN with every optimisation off that changes its count of states. */
final class Spin {
    private static final int PATIENCE_SECONDS = 60;
    private static final Pattern STATES = Pattern.compile("(\\d+) states, stored");
    private static final Pattern COMPLAINT =
            Pattern.compile("^(pan:\\d+|pan|error): (?!elapsed|rate|event_trace not)(.*)", Pattern.MULTILINE);

    private final Path folder;
    private final String compiler;

    Spin(Path folder, String compiler) {
        this.folder = folder;
        this.compiler = compiler;
    }

    /** Prefers tcc, which compiles a verifier many times faster than gcc. */
    static Optional<Spin> installed(Path folder) throws InterruptedException {
        for (String compiler : List.of("tcc", "gcc")) {
            Spin spin = new Spin(folder, compiler);
            if (spin.works()) {
                return Optional.of(spin);
            }
        }
        return Optional.empty();
    }

    private boolean works() throws InterruptedException {
        try {
            return check("init { skip }\n").exists();
        } catch (IOException notFound) {
            return false;
        }
    }

    Answer check(String model) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("m.pml"), model);
        Files.deleteIfExists(folder.resolve("pan.c"));
        boolean finished = succeeds("spin -a -o1 -o2 -o3 m.pml")
                && succeeds(compiler + " -w -DNOREDUCE -DSAFETY -DNOCLAIM -DMEMLIM=4 -o pan pan.c")
                && succeeds(folder.resolve("pan"), List.of("-n", "-c0", "-b", "-w14", "-m10000"));
        String output = Files.readString(folder.resolve("output"), StandardCharsets.ISO_8859_1);
        return finished ? read(output) : Answer.none("failed: " + output);
    }

    private static Answer read(String output) {
        Set<String> violated = new TreeSet<>();
        for (Matcher found = COMPLAINT.matcher(output); found.find(); ) {
            String complaint = found.group(2);
            if (complaint.startsWith("invalid end state")) {
                violated.add("deadlock");
            } else if (complaint.startsWith("event_trace error")) {
                violated.add("trace");
            } else if (complaint.startsWith("non-determinism in D_proctype")
                    || (complaint.startsWith("assertion violated") && !complaint.contains("invalid array index"))) {
                violated.add("assert");
            } else {
                return Answer.none(complaint);
            }
        }
        Matcher states = STATES.matcher(output);
        return states.find() ? new Answer(Long.parseLong(states.group(1)), violated, "") : Answer.none(output);
    }

    private boolean succeeds(String command) throws IOException, InterruptedException {
        List<String> words = List.of(command.split(" "));
        return succeeds(Path.of(words.get(0)), words.subList(1, words.size()));
    }

    private boolean succeeds(Path program, List<String> arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(program.toString());
        builder.command().addAll(arguments);
        Process process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        try {
            return process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }
}
