package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.promela.random.RandomLiveness;
import dev.everypath.frontends.internal.promela.random.RandomLiveness.Question;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs SPIN's searches for cycles. */
record SpinCycles(Spin spin) {
    private static final Pattern VIOLATION = Pattern.compile(
            "pan:1: (acceptance cycle|non-progress cycle|end state in claim|accept stutter|assertion violated(?! - invalid))");
    private static final Pattern UNFINISHED = Pattern.compile("Search not completed|depth too small");

    /** The verdicts without and with weak fairness, as far as SPIN gives them. */
    Map<Strength, Status> check(RandomLiveness model) throws IOException, InterruptedException {
        // SPIN counts a claim as a process.
        String count = model.question() == Question.ACCEPT ? "_nr_pr" : "(_nr_pr - 1)";
        Files.writeString(spin.folder.resolve("m.pml"), model.text().replace("_nr_pr", count));
        boolean isProgress = model.question() == Question.PROGRESS;
        Map<Strength, Status> verdicts = new EnumMap<>(Strength.class);
        if (spin.succeeds("spin -a -o1 -o2 -o3 m.pml")
                && spin.succeeds(spin.compiler + " -w -DNOREDUCE -DNFAIR=4 -DMEMLIM=16" + (isProgress ? " -DNP" : "")
                        + " -o pan pan.c")) {
            List<String> flags = new ArrayList<>(List.of(isProgress ? "-l" : "-a", "-n", "-E", "-w14", "-m20000"));
            search(flags).ifPresent(status -> verdicts.put(Strength.NONE, status));
            flags.add("-f");
            search(flags).ifPresent(status -> verdicts.put(Strength.WEAK, status));
        }
        return verdicts;
    }

    private Optional<Status> search(List<String> flags) throws IOException, InterruptedException {
        boolean finished = spin.succeeds(spin.folder.resolve("pan"), flags);
        String output = Files.readString(spin.folder.resolve("output"), StandardCharsets.ISO_8859_1);
        if (flags.contains("-f") && output.contains("pan:1: accept stutter")) {
            // With -f, pan says this of a run that has passed an accept label and then ends elsewhere.
            return Optional.empty();
        } else if (VIOLATION.matcher(output).find()) {
            return Optional.of(Status.VIOLATED);
        }
        return finished
                        && output.contains("errors: 0")
                        && !UNFINISHED.matcher(output).find()
                ? Optional.of(Status.VERIFIED)
                : Optional.empty();
    }
}
