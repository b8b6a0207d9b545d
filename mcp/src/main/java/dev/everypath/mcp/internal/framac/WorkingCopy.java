package dev.everypath.mcp.internal.framac;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program with annotations that are not in its files. Every line keeps its number.
 *
 * @param edited by file, the text that stands in for it, with a character for each byte
 * @param appended by file, what comes after it
 */
record WorkingCopy(
        Program program, Map<String, String> edited, Map<String, String> appended, List<Annotation> injected) {
    static WorkingCopy of(Program program) {
        return new WorkingCopy(program, Map.of(), Map.of(), List.of());
    }

    /** With a character for each byte, so that any encoding comes through. */
    static String stored(String file) {
        try (InputStream bytes = Source.open(Path.of(file), file)) {
            return new String(bytes.readNBytes(Source.MAX_BYTES), ISO_8859_1);
        } catch (IOException e) {
            throw Source.unreadable(file, e);
        }
    }

    String text(String file) {
        return edited.containsKey(file) ? edited.get(file) : stored(file);
    }

    WorkingCopy editing(String file, String text) {
        Map<String, String> texts = new HashMap<>(edited);
        texts.put(file, text);
        return new WorkingCopy(program, texts, appended, injected);
    }

    /** Frama-C adds the clause to the function's contract, wherever that is. */
    WorkingCopy withClause(CFunction function, String clause) {
        return appending(function.place(), "/*@ " + clause + " */ " + function.signature());
    }

    WorkingCopy appending(Place place, String line) {
        Map<String, String> texts = new HashMap<>(appended);
        texts.merge(
                place.file(),
                "#line " + place.line() + " " + quoted(place.file()) + "\n" + line + "\n",
                String::concat);
        return new WorkingCopy(program, edited, texts, injected);
    }

    WorkingCopy noting(Annotation annotation) {
        return new WorkingCopy(
                program,
                edited,
                appended,
                Stream.concat(injected.stream(), Stream.of(annotation)).toList());
    }

    /**
     * Writes it out, and gives the arguments with which Frama-C reads it. Frama-C starts its preprocessor through a shell, so
     * all that a user has named goes into files.
     */
    List<String> write(Scratch scratch) {
        List<String> shared = new ArrayList<>();
        program.defines().forEach(definition -> shared.add("-D" + definition));
        program.includePaths().forEach(folder -> shared.addAll(List.of("-I", absolute(folder))));
        program.systemPaths().forEach(folder -> shared.addAll(List.of("-isystem", absolute(folder))));
        List<String> arguments = new ArrayList<>(List.of(
                "-cpp-command",
                "gcc -E -C -H -fno-diagnostics-show-caret",
                "-cpp-frama-c-compliant",
                "-c11",
                "-unspecified-access"));
        if (!program.machdep().isEmpty()) {
            arguments.add("-machdep=" + program.machdep());
        }
        for (int i = 0; i < program.files().size(); i++) {
            String file = program.files().get(i);
            List<String> options = new ArrayList<>(shared);
            StringBuilder unit = new StringBuilder();
            for (String header : program.forceIncludes()) {
                unit.append("#include ")
                        .append(Files.isRegularFile(Path.of(header)) ? quoted(header) : "<" + header + ">");
                unit.append('\n');
            }
            if (edited.containsKey(file)) {
                String heading = new String(("#line 1 " + quoted(file) + "\n").getBytes(UTF_8), ISO_8859_1);
                String text = edited.get(file).replaceFirst("^\u00ef\u00bb\u00bf", "");
                scratch.write("copy" + i + ".everypath", (heading + text).getBytes(ISO_8859_1));
                unit.append("#include \"copy" + i + ".everypath\"\n");
                options.addAll(List.of(
                        "-iquote", absolute(Path.of(file).resolveSibling("").toString())));
            } else {
                unit.append("#include ").append(quoted(file)).append('\n');
            }
            scratch.write("unit" + i + ".c", unit + appended.getOrDefault(file, ""));
            scratch.write(
                    "unit" + i + ".options",
                    options.stream()
                            .map(option -> option.replaceAll("[\\s'\"\\\\]", "\\\\$0") + "\n")
                            .collect(Collectors.joining()));
            arguments.addAll(
                    List.of("-cpp-extra-args-per-file", "unit" + i + ".c:@unit" + i + ".options", "unit" + i + ".c"));
        }
        return arguments;
    }

    private static String absolute(String path) {
        return Path.of(path).toAbsolutePath().toString();
    }

    private static String quoted(String file) {
        String path = absolute(file);
        if (path.chars().anyMatch(character -> character == '"' || character == '\\' || character < ' ')) {
            throw new Rejection(
                    "usage", file, file + ": C cannot name a path with a quote, a backslash or a control character");
        }
        return '"' + path + '"';
    }
}
