package dev.everypath.frontends.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.page.SourceFinder;
import dev.everypath.frontends.internal.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a model's files as code scanning wants them: by URIs that are relative to the root of the repository. */
final class SourceUris {
    private final ModelInfo model;
    private final ModelInfo.Input input;
    private final Path workingFolder;
    private final Path root;
    private final Map<String, String> known = new HashMap<>();

    /** The root is the nearest folder with a {@code .git}, or else the working folder. */
    SourceUris(ModelInfo model, Path workingFolder) {
        this.input = model.inputs().isEmpty()
                ? new ModelInfo.Input("", model.name(), "")
                : model.inputs().get(0);
        this.model = model;
        this.workingFolder = workingFolder;
        this.root = Stream.iterate(workingFolder, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .orElse(workingFolder);
    }

    /** Without an origin, the model's own file. */
    String of(@Nullable Origin origin) {
        Origin place = origin == null ? modelFile() : origin;
        return known.computeIfAbsent(SourceFinder.key(place), key -> isJava() ? ofJava(place, key) : ofFile(key));
    }

    private boolean isJava() {
        return input.kind().equals("class") || input.kind().equals("java");
    }

    private Origin modelFile() {
        if (!input.kind().equals("class")) {
            return new Origin(isJava() ? Source.fileName(input.path()) : input.path(), 0, "");
        }
        String outermost = input.path().replaceFirst("\\$.*", "");
        return new Origin(outermost.substring(outermost.lastIndexOf('.') + 1) + ".java", 0, outermost + ".<init>");
    }

    /** A class file knows only its package and the name of its source, which must do if that is not found. */
    private String ofJava(Origin origin, String inPackage) {
        return new SourceFinder(model, workingFolder)
                .find(origin)
                .or(() -> new SourceFinder(model, root).find(origin))
                .map(source -> ofFile(source.path()))
                .orElse(encode(inPackage));
    }

    private String ofFile(String file) {
        try {
            return uri(workingFolder.resolve(file).normalize());
        } catch (InvalidPathException noFile) {
            return encode(file);
        }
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
