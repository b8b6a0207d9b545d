package dev.everypath.frontends.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a model's files as code scanning wants them: by URIs that are relative to the root of the repository. */
final class SourceUris {
    private static final Set<String> NOT_SOURCES = Set.of("target", "build", "out", "node_modules");
    private static final int DEEPEST = 24;

    private final ModelInfo.Input input;
    private final Path workingFolder;
    private final Path root;
    private final Map<String, String> known = new HashMap<>();

    /** The root is the nearest folder with a {@code .git}, or else the working folder. */
    SourceUris(ModelInfo model, Path workingFolder) {
        this.input = model.inputs().isEmpty()
                ? new ModelInfo.Input("", model.name(), "")
                : model.inputs().get(0);
        this.workingFolder = workingFolder;
        this.root = Stream.iterate(workingFolder, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .orElse(workingFolder);
    }

    /** Without an origin, the model's own file. */
    String of(@Nullable Origin origin) {
        if (origin == null) {
            return isClass()
                    ? ofJava(input.path().replaceFirst("\\$.*", "").replace('.', '/') + ".java")
                    : ofFile(input.path());
        } else if (!isClass() && !input.kind().equals("java")) {
            return ofFile(origin.file());
        }
        // A class file knows only the name of its source. The package is what comes before the class and the method.
        return ofJava(origin.name().replaceFirst("[^.]*\\.[^.]*$", "").replace('.', '/') + origin.file());
    }

    private boolean isClass() {
        return input.kind().equals("class");
    }

    private String ofFile(String file) {
        try {
            return uri(workingFolder.resolve(file).normalize());
        } catch (InvalidPathException noFile) {
            return encode(file);
        }
    }

    private String ofJava(String inPackage) {
        return known.computeIfAbsent(inPackage, wanted -> {
            if (!isClass() && Source.fileName(input.path()).equals(Source.fileName(wanted))) {
                return ofFile(input.path());
            }
            return besideModel(wanted)
                    .or(() -> inRepository(wanted))
                    .map(this::uri)
                    .orElse(encode(wanted));
        });
    }

    private Optional<Path> besideModel(String inPackage) {
        return isClass()
                ? Optional.empty()
                : Stream.iterate(
                                workingFolder.resolve(input.path()).normalize().getParent(),
                                Objects::nonNull,
                                Path::getParent)
                        .map(folder -> folder.resolve(inPackage))
                        .filter(Files::isRegularFile)
                        .findFirst();
    }

    /** The one source file that lies where its package says. */
    private Optional<Path> inRepository(String inPackage) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(), DEEPEST, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    String name = String.valueOf(folder.getFileName());
                    boolean isPassedOver = name.startsWith(".")
                            || (NOT_SOURCES.contains(name) && !("/" + inPackage).contains("/" + name + "/"));
                    return isPassedOver && !folder.equals(root)
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (file.endsWith(inPackage)) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException unreadable) {
            return Optional.empty();
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private String uri(Path file) {
        return file.startsWith(root)
                ? encode(root.relativize(file).toString().replace(File.separatorChar, '/'))
                : file.toUri().toASCIIString();
    }

    /** A colon is encoded too, or what comes before it would be a scheme. */
    private static String encode(String path) {
        StringBuilder uri = new StringBuilder();
        for (byte unit : path.getBytes(UTF_8)) {
            boolean isPlain = unit > 0 && (Character.isLetterOrDigit(unit) || "/-._~".indexOf(unit) >= 0);
            uri.append(isPlain ? Character.toString(unit) : String.format("%%%02X", unit));
        }
        return uri.toString();
    }
}
