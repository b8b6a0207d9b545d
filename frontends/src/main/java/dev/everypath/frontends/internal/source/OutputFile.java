package dev.everypath.frontends.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.Rejection;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** A file that a user asked for. It is written whole or not at all, so that a failure keeps what was there. */
public record OutputFile(Path path) {
    /** Writes the text of a file. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    /** Refuses a file that cannot be written, before the work that would fill it. */
    public OutputFile requireWritable() {
        if (Files.isDirectory(path)) {
            throw unwritable("this is a folder, not a file");
        }
        Path existing = path.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        if (!Files.exists(path) && !Files.isDirectory(existing)) {
            throw unwritable(existing + " is a file, not a folder");
        }
        if (!Files.isWritable(existing)) {
            throw unwritable("permission to write it is denied");
        }
        return this;
    }

    /** Writes UTF-8, and makes the folders that are missing. */
    public void write(Content content) {
        requireWritable();
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                // A pipe or a device must not be replaced.
                writeTo(path, content);
            } else {
                replace(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw unwritable("it cannot be written: " + e.getMessage());
        } catch (UncheckedIOException e) {
            throw unwritable("it cannot be written: "
                    + Objects.requireNonNull(e.getCause()).getMessage());
        }
    }

    /** Leaves a pipe or a device alone. */
    public void remove() {
        try {
            if (Files.isRegularFile(path)) {
                Files.delete(path.toRealPath());
            }
        } catch (IOException e) {
            throw unwritable("it cannot be replaced: " + e.getMessage());
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(
                ".everypath-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            writeTo(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike that of {@link Files#newBufferedWriter}, this encoder replaces half of a surrogate pair and goes on. */
    private static void writeTo(Path file, Content content) throws IOException {
        try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
            content.writeTo(out);
        }
    }

    private Rejection unwritable(String cause) {
        return new Rejection("unwritable", path.toString(), path + ": " + cause);
    }
}
