package dev.everypath.mcp.internal.framac;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * C files, and how they are preprocessed. Each path is as {@link SourceFile#name} gives it.
 *
 * @param files sorted, so that their order makes no other program
 * @param forceIncludes each a file, or a header to be looked for
 * @param machdep empty for Frama-C's default
 */
public record Program(
        List<String> files,
        List<String> includePaths,
        List<String> systemPaths,
        List<String> defines,
        List<String> forceIncludes,
        String machdep) {
    static final int MOST_FILES = 2000;
    private static final Pattern SHELL_CHARACTER = Pattern.compile("[`$;&|<>(){}\\[\\]*?!#\"'\\\\\\p{Cntrl}]");
    private static final Pattern DEFINITION = Pattern.compile("[A-Za-z_]\\w*(=\\S*)?");

    /** The first function gives the values of each key as they were typed; the second finds a path, or refuses it. */
    public static Program of(
            List<String> files,
            Function<String, List<String>> values,
            String machdep,
            Function<String, Path> resolver) {
        if (files.isEmpty() || files.size() > MOST_FILES) {
            throw refusal("name from 1 to " + Wording.count(MOST_FILES, "C file"));
        } else if (!machdep.matches("\\w*")) {
            throw refusal("the machdep '" + machdep + "' is no name, such as x86_32");
        }
        Function<String, List<String>> plain = key ->
                values.apply(key).stream().map(Program::withoutShellCharacters).toList();
        for (String definition : plain.apply("defines")) {
            if (!DEFINITION.matcher(definition).matches()) {
                throw refusal("the definition '" + definition + "' is not NAME or NAME=VALUE, without blanks");
            }
        }
        UnaryOperator<String> name = typed -> SourceFile.name(resolver.apply(typed));
        return new Program(
                files.stream().map(name).distinct().sorted().toList(),
                plain.apply("include_paths").stream().map(name).toList(),
                plain.apply("isystem_paths").stream().map(name).toList(),
                plain.apply("defines"),
                plain.apply("force_includes").stream()
                        .map(typed -> fileOrHeader(typed, resolver))
                        .toList(),
                machdep);
    }

    Program withFile(String file) {
        return new Program(List.of(file), includePaths, systemPaths, defines, forceIncludes, machdep);
    }

    Subject subject(List<SourceFile> sources) {
        List<String> parameters = new ArrayList<>(files.subList(1, files.size()));
        parameters.addAll(Subject.parameters(defines, List.of(), false));
        includePaths.forEach(folder -> parameters.add("-I " + folder));
        systemPaths.forEach(folder -> parameters.add("-isystem " + folder));
        forceIncludes.forEach(header -> parameters.add("--include " + header));
        if (!machdep.isEmpty()) {
            parameters.add("--machdep " + machdep);
        }
        return new Subject(Source.of(files.get(0), "").baseName(), files.get(0), parameters, sources);
    }

    boolean is(Subject subject) {
        return subject(List.of()).key().equals(subject.key());
    }

    boolean sharesAFileWith(Subject subject) {
        return subject.sources().stream().anyMatch(source -> files.contains(source.path()));
    }

    String title() {
        return subject(List.of()).title();
    }

    private static String fileOrHeader(String typed, Function<String, Path> resolver) {
        try {
            Path file = resolver.apply(typed);
            return Files.isRegularFile(file) ? SourceFile.name(file) : typed;
        } catch (ToolError outside) {
            return typed;
        }
    }

    private static String withoutShellCharacters(String value) {
        Matcher character = SHELL_CHARACTER.matcher(value);
        if (character.find()) {
            throw refusal("the preprocessor value '" + value + "' has the shell character '" + character.group()
                    + "'; put such a definition in a header, and have that included first");
        }
        return value;
    }

    private static Rejection refusal(String cause) {
        return new Rejection("usage", null, cause);
    }
}
