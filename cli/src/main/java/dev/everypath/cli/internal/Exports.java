package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.export.JUnitXml;
import dev.everypath.frontends.internal.export.Mermaid;
import dev.everypath.frontends.internal.export.Sarif;
import dev.everypath.frontends.internal.page.HtmlPage;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.saved.RunWriter;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.source.OutputFile;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The files that flags ask for, beside what a command prints. */
final class Exports {
    private final Map<Flag, OutputFile> files = new EnumMap<>(Flag.class);
    private final Console console;

    /** Refuses at once a file that could not be written, or that is an input or another output. */
    Exports(Arguments arguments, Console console) {
        this.console = console;
        for (Flag flag : EnumSet.range(Flag.HTML, Flag.SARIF)) {
            if (arguments.has(flag)) {
                OutputFile file = arguments.outputFile(flag).orElseThrow();
                files.forEach((other, taken) -> {
                    if (Arguments.isSameFile(file.path(), taken.path())) {
                        throw Arguments.misuse(other.spelling() + " and " + flag.spelling() + " name the same file");
                    }
                });
                files.put(flag, file);
            }
        }
        // If this command ends without verdicts, a build must not read earlier ones as its own.
        Stream.of(Flag.JUNIT_XML, Flag.SARIF)
                .map(files::get)
                .filter(Objects::nonNull)
                .forEach(OutputFile::remove);
    }

    void write(Exhibit exhibit) {
        console.out().flush();
        for (Map.Entry<Flag, OutputFile> file : files.entrySet()) {
            Flag flag = file.getKey();
            if (exhibit.runs().isEmpty() && (flag == Flag.MERMAID || flag == Flag.SAVE_RUN)) {
                console.complain(
                        "there is no run to show, so " + file.getValue().path() + " was not written");
            } else {
                file.getValue().write(out -> write(flag, exhibit, out));
            }
        }
    }

    private static void write(Flag flag, Exhibit exhibit, Writer out) throws IOException {
        switch (flag) {
            case HTML -> HtmlPage.write(exhibit, out);
            case MERMAID -> Mermaid.write(exhibit, out);
            case JUNIT_XML -> JUnitXml.write(exhibit, out);
            case SARIF -> Sarif.write(exhibit, out);
            case SAVE_RUN -> RunWriter.write(StoredRun.of(exhibit), out);
            default -> throw new IllegalArgumentException(flag.spelling());
        }
    }
}
