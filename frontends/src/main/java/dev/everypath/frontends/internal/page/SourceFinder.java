package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the text that an {@link Origin} points into: one of the model's inputs, or Java source in the usual folders of
 * a project. It reads no other file. Not thread-safe.
 */
public final class SourceFinder {
    private static final int MOST_BYTES = 16 << 20;
    private static final int DEEPEST_RESOURCE = 12;
    private static final Pattern JAVA_FILE = Pattern.compile("[\\p{L}\\p{N}_$]+\\.java");

    private final List<ModelInfo.Input> inputs;
    private final Path project;
    private final Map<String, Optional<List<String>>> found = new HashMap<>();

    /** Java sources and resources are looked for in the project's folder and in its modules. */
    public SourceFinder(ModelInfo model, Path project) {
        this.inputs = model.inputs();
        this.project = project;
    }

    /** The same for every origin in one file. */
    public static String key(Origin origin) {
        return JAVA_FILE.matcher(origin.file()).matches() ? packageFolder(origin) + origin.file() : origin.file();
    }

    Optional<List<String>> lines(Origin origin) {
        return found.computeIfAbsent(
                key(origin),
                key -> find(origin).map(source -> source.text().lines().toList()));
    }

    public Optional<Source> find(Origin origin) {
        boolean isJava = JAVA_FILE.matcher(origin.file()).matches();
        try {
            for (ModelInfo.Input input : inputs) {
                if (origin.file().equals(isJava ? Source.fileName(input.path()) : input.path())) {
                    return unchanged(input);
                }
            }
            return isJava ? javaSource(origin) : Optional.empty();
        } catch (InvalidPathException noFileName) {
            return Optional.empty();
        }
    }

    /** A file that has been edited since it was read would show the wrong lines. */
    private Optional<Source> unchanged(ModelInfo.Input input) {
        Predicate<Source> isSame = source -> source.sha256().equals(input.sha256());
        return read(Path.of(input.path()))
                .filter(isSame)
                .or(() -> roots("resources").stream()
                        .flatMap(root -> named(Source.fileName(input.path()), root).stream())
                        .flatMap(file -> read(file).stream())
                        .filter(isSame)
                        .findFirst());
    }

    private Optional<Source> javaSource(Origin origin) {
        List<Path> roots = new ArrayList<>();
        for (ModelInfo.Input input : inputs) {
            if (input.kind().equals("java")) {
                Stream.iterate(Path.of(input.path()).toAbsolutePath().getParent(), Objects::nonNull, Path::getParent)
                        .forEach(roots::add);
            }
        }
        roots.addAll(roots("java"));
        roots.addAll(List.of(project.resolve("src"), project));
        return roots.stream()
                .flatMap(root -> read(root.resolve(key(origin))).stream())
                .findFirst();
    }

    /** From a name such as {@code shop.Cart.add}, or {@code shop.Carts.Cart.add} for a nested class. */
    private static String packageFolder(Origin origin) {
        List<String> parts = List.of(origin.name().split("\\.", -1));
        return parts.stream()
                .limit(Math.max(0, parts.size() - 2))
                .takeWhile(part -> part.matches("[\\p{Ll}_][\\p{L}\\p{N}_]*"))
                .map(part -> part + "/")
                .collect(Collectors.joining());
    }

    /** Folders such as {@code src/test/java}: those of the project first, and then those of its modules. */
    private List<Path> roots(String language) {
        return Stream.concat(Stream.of(project), folders(project).stream())
                .flatMap(module -> folders(module.resolve("src")).stream())
                .map(sourceSet -> sourceSet.resolve(language))
                .toList();
    }

    private static List<Path> folders(Path parent) {
        List<Path> folders = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(parent, Files::isDirectory)) {
            children.forEach(folders::add);
        } catch (IOException | DirectoryIteratorException unreadable) {
            return List.of();
        }
        Collections.sort(folders);
        return folders;
    }

    private static List<Path> named(String name, Path root) {
        try (Stream<Path> files = Files.find(root, DEEPEST_RESOURCE, (file, attributes) -> file.endsWith(name))) {
            return files.toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static Optional<Source> read(Path file) {
        try {
            return Files.isRegularFile(file) ? Optional.of(Source.read(file, MOST_BYTES)) : Optional.empty();
        } catch (Rejection unreadable) {
            return Optional.empty();
        }
    }
}
