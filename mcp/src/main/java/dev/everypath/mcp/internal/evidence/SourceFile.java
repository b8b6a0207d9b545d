package dev.everypath.mcp.internal.evidence;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A file as it was when it was checked. A folder stands for all the class files in it.
 *
 * @param path as {@link #name} gives it; or {@link Subject#INLINE}, for text that came from no file
 */
public record SourceFile(String path, String sha256) {
    /** Relative to the working directory if the file lies in that, so that a record is of use in another checkout. */
    public static String name(Path file) {
        Path real = resolved(file);
        Path here = resolved(Path.of(""));
        String name = real.startsWith(here) && here.getParent() != null
                ? here.relativize(real).toString().replace(File.separatorChar, '/')
                : real.toString();
        return name.isEmpty() || name.equals(Subject.INLINE) ? "./" + name : name;
    }

    public static SourceFile of(Path file) {
        try {
            return new SourceFile(name(file), digest(file));
        } catch (IOException e) {
            throw Source.unreadable(file.toString(), e);
        }
    }

    /** Says how it differs now from what was checked, if it does or if that cannot be told. */
    public Optional<String> staleness(Predicate<Path> mayRead) {
        if (path.equals(Subject.INLINE)) {
            return Optional.empty();
        }
        try {
            Path file = Path.of(path);
            if (!mayRead.test(file)) {
                return Optional.of(path + " may not be read");
            }
            return digest(file).equals(sha256) ? Optional.empty() : Optional.of(path + " has changed");
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            return Optional.of(path + " is gone or unreadable");
        }
    }

    private static Path resolved(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    private static String digest(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            StringBuilder listing = new StringBuilder();
            try (Stream<Path> tree = Files.walk(file.toRealPath())) {
                for (Path entry : tree.filter(one -> one.toString().endsWith(".class") && Files.isRegularFile(one))
                        .sorted()
                        .toList()) {
                    listing.append(entry.getFileName())
                            .append(' ')
                            .append(digest(entry))
                            .append('\n');
                }
            }
            return Json.sha256(listing.toString());
        } else if (!Files.isRegularFile(file)) {
            throw new NoSuchFileException(file.toString());
        }
        try (DigestInputStream bytes =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(bytes.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
