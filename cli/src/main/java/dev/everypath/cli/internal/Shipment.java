package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.model.Premises;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.processor.internal.load.CompiledModel;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A check's command line with all the files that it reads, for a machine that has none of them and no Java compiler.
 *
 * @param files their bytes, by their paths below the folder into which they are to be unpacked
 * @param model what tells this model from any other: a digest of each of its sources and constants, and its parameters
 */
public record Shipment(
        List<String> operands, Map<String, List<String>> options, Map<String, byte[]> files, List<String> model)
        implements Serializable {
    private static final int MOST_BYTES = 1 << 30;
    private static final String COMPILED = "compiled";
    private static final Set<Flag> PATHS = Set.of(Flag.I, Flag.PROPERTIES);

    static Shipment of(Arguments arguments, Checkable checked) {
        Map<String, byte[]> files = new TreeMap<>();
        Map<String, List<String>> options = new HashMap<>();
        arguments
                .options()
                .forEach((flag, values) -> options.put(
                        flag.name(),
                        PATHS.contains(flag)
                                ? values.stream().map(Shipment::place).toList()
                                : values));
        List<String> operands = new ArrayList<>();
        List<String> identity = new ArrayList<>();
        for (Flag flag : List.of(Flag.D, Flag.ARG, Flag.CAP, Flag.OVERFLOW, Flag.FORMAT)) {
            arguments.values(flag).forEach(value -> identity.add(flag.spelling() + " " + value));
        }
        arguments.values(Flag.PROPERTIES).forEach(file -> pack(Source.pathOf(file), files));
        if (checked instanceof CompiledModel java) {
            java.classes().forEach((name, code) -> files.put(COMPILED + "/" + name.replace('.', '/') + ".class", code));
            List<Path> classPath =
                    java.classPath().entries().stream().filter(Files::exists).toList();
            classPath.forEach(entry -> {
                pack(entry, files);
                identity.add(SourceFile.of(Files.isDirectory(entry) ? inside(entry) : entry)
                        .sha256());
            });
            options.put(Flag.CLASS.name(), List.of(java.type().getName()));
            options.put(
                    Flag.CLASS_PATH.name(),
                    Stream.concat(Stream.of(COMPILED), classPath.stream().map(entry -> place(entry.toString())))
                            .toList());
            identity.add(java.type().getName());
            identity.addAll(premises(java).values());
        } else {
            checked.info().inputs().forEach(input -> pack(Path.of(input.path()), files));
            operands.add(place(arguments.modelFile().orElseThrow()));
        }
        checked.info().inputs().forEach(input -> identity.add(input.sha256()));
        return new Shipment(operands, options, files, identity);
    }

    /** Writes the files into an empty folder. */
    public void unpack(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.write(path, file.getValue());
        }
    }

    /** Reads the model anew from that folder, with all of its properties. It lacks the CTL of a small format's dialect. */
    public Plan open(Path folder) {
        Map<Flag, List<String>> given = new EnumMap<>(Flag.class);
        options.forEach((name, values) -> {
            Flag flag = Flag.valueOf(name);
            List<String> placed = (PATHS.contains(flag) || flag == Flag.CLASS_PATH)
                    ? values.stream()
                            .map(path -> folder.resolve(path).toString())
                            .toList()
                    : values;
            given.put(flag, flag == Flag.CLASS_PATH ? List.of(String.join(File.pathSeparator, placed)) : placed);
        });
        given.keySet().removeAll(Set.of(Flag.ONLY, Flag.SKIP));
        Arguments arguments = new Arguments(
                Command.CHECK,
                operands.stream().map(path -> folder.resolve(path).toString()).toList(),
                given);
        Checkable checked = new ModelLoader(arguments).load();
        if (checked instanceof CompiledModel java) {
            premises(java).forEach((field, digest) -> {
                if (!model.contains(digest)) {
                    throw Arguments.misuse(
                            "the model is not the same on another machine: '" + field
                                    + "' has another value there; pass with --arg what it takes from a system property, the environment or a file");
                }
            });
        } else if (!checked.info().inputs().stream().allMatch(input -> model.contains(input.sha256()))) {
            throw Arguments.misuse(
                    "the model is not the same on another machine: it has changed, or includes a file by its absolute path");
        }
        return new Plan(
                checked,
                new PropertyFlags(arguments).selection().goalsIfAny(checked),
                new SearchFlags(arguments).options());
    }

    /** A digest for each field. */
    private static Map<String, String> premises(CompiledModel java) {
        Map<String, String> digests = new TreeMap<>();
        Premises.of(java.model()).forEach((field, value) -> digests.put(field, Json.sha256(field + " " + value)));
        return digests;
    }

    /** A walk does not enter a folder that it is given as a symbolic link. */
    private static Path inside(Path folder) {
        return folder.resolve(".");
    }

    /** Files keep their places beside each other, so that each finds what it includes. */
    private static String place(String path) {
        Path absolute = Source.pathOf(path).toAbsolutePath().normalize();
        return "root/"
                + Objects.requireNonNull(absolute.getRoot())
                        .relativize(absolute)
                        .toString()
                        .replace(File.separatorChar, '/');
    }

    /** Of a folder, the class files. */
    private static void pack(Path path, Map<String, byte[]> files) {
        try (Stream<Path> tree = Files.isDirectory(path)
                ? Files.walk(inside(path)).filter(file -> file.toString().endsWith(".class"))
                : Stream.of(path)) {
            long bytes =
                    files.values().stream().mapToLong(content -> content.length).sum();
            for (Path file : tree.toList()) {
                bytes += Files.size(file);
                if (bytes > MOST_BYTES) {
                    throw new Rejection(
                            "input-too-large",
                            path.toString(),
                            path + ": the model and its class path are over 1 GiB, which is the limit on a cluster");
                }
                files.put(place(file.toString()), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw Source.unreadable(path.toString(), e);
        }
    }
}
