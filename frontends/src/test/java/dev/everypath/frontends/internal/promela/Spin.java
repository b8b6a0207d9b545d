package dev.everypath.frontends.internal.promela;

import dev.everypath.frontends.internal.promela.Answer.Outcome;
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
import java.util.stream.Collectors;

/** Runs SPIN with every optimisation off that changes its count of states. */
final class Spin {
    private static final int PATIENCE_SECONDS = 60;
    private static final Pattern STATES = Pattern.compile("(\\d+) states, stored");
    private static final Pattern COMPLAINT =
            Pattern.compile("^(pan:\\d+|pan|error): (?!elapsed|rate|event_trace not)(.*)", Pattern.MULTILINE);
    private static final Pattern RUN_TIME_ERROR = Pattern.compile("invalid array index|block in d_step");
    private static final Pattern LIMIT = Pattern.compile("MEMLIM|depth too small|depth limit|VECTORSZ");

    final Path folder;
    final String compiler;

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

    /** The same SPIN, to run beside this one. */
    Spin in(Path otherFolder) {
        return new Spin(otherFolder, compiler);
    }

    private boolean works() throws InterruptedException {
        try {
            return check("init { skip }\n", List.of()).outcome() == Outcome.COMPLETE;
        } catch (IOException notFound) {
            return false;
        }
    }

    /** What the model includes must be in SPIN's folder. */
    Answer check(String model, List<String> definitions) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("m.pml"), model);
        Files.deleteIfExists(folder.resolve("pan.c"));
        String macros = definitions.stream().map(it -> "-D" + it + " ").collect(Collectors.joining());
        if (!succeeds("spin " + macros + "-a -o1 -o2 -o3 m.pml")) {
            return Answer.only(Outcome.REFUSED);
        }
        if (!succeeds(compiler + " -w -DNOREDUCE -DSAFETY -DNOCLAIM -DMEMLIM=4 -o pan pan.c")) {
            return Answer.only(Outcome.BROKEN);
        }
        boolean finished = succeeds(folder.resolve("pan"), List.of("-n", "-c0", "-b", "-w14", "-m10000"));
        return read(Files.readString(folder.resolve("output"), StandardCharsets.ISO_8859_1), finished);
    }

    private static Answer read(String output, boolean finished) {
        Set<String> violated = new TreeSet<>();
        for (Matcher found = COMPLAINT.matcher(output); found.find(); ) {
            String complaint = found.group(2);
            if (RUN_TIME_ERROR.matcher(complaint).find()) {
                return Answer.only(Outcome.RUN_TIME_ERROR);
            } else if (complaint.startsWith("invalid end state")) {
                violated.add("deadlock");
            } else if (complaint.startsWith("event_trace error")) {
                violated.add("trace");
            } else if (complaint.startsWith("non-determinism in D_proctype")
                    || complaint.startsWith("assertion violated")) {
                violated.add("assert");
            } else if (LIMIT.matcher(complaint).find()) {
                return Answer.only(Outcome.TOO_LARGE);
            } else {
                return Answer.only(complaint.startsWith("proctype") ? Outcome.REFUSED : Outcome.BROKEN);
            }
        }
        Matcher states = STATES.matcher(output);
        return finished && states.find()
                ? new Answer(Outcome.COMPLETE, Long.parseLong(states.group(1)), violated)
                : Answer.only(Outcome.BROKEN);
    }

    boolean succeeds(String command) throws IOException, InterruptedException {
        List<String> words = List.of(command.split(" "));
        return succeeds(Path.of(words.get(0)), words.subList(1, words.size()));
    }

    boolean succeeds(Path program, List<String> arguments) throws IOException, InterruptedException {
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
