package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs {@code everypath formats}. */
record FormatsCommand(Console console) {
    static Usage usage() {
        return new Usage("Lists the formats that models can be written in.");
    }

    ExitCode run() {
        List<List<String>> rows = new ArrayList<>();
        for (Format format : Format.values()) {
            rows.add(List.of(format.id(), String.join(" ", format.extensions()), format.description()));
        }
        rows.add(List.of(ModelLoader.JAVA, ".java", "a class annotated with @Model"));
        rows.sort(Comparator.comparing(row -> row.get(0)));
        console.out().print("The extension selects the format, or else the content does; --format overrides both.\n\n");
        Wording.table(rows, Integer.MAX_VALUE).forEach(line -> console.out().print(line + "\n"));
        console.out().print("""

                A check of a ts, mini or gts file takes CTL in the format's own dialect after the model, and prints the
                graph with --debug, or for Graphviz with --debug --dot. For ts and mini, a proposition can be a pattern.
                """);
        return ExitCode.SUCCESS;
    }
}
