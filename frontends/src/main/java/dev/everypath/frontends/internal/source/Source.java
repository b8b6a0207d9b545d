package dev.everypath.frontends.internal.source;

import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;

/**
 * The text of a user's file.
 *
 * @param path as the user typed it
 * @param text decoded, with {@code \n} for every line ending
 * @param sha256 of the bytes as they are stored
 */
public record Source(String path, String text, String sha256) {
    public static final int MAX_BYTES = 64 << 20;

    public static Source read(String path) {
        return read(path, MAX_BYTES);
    }

    public static Source read(String path, int maxBytes) {
        return read(pathOf(path), path, maxBytes);
    }

    public static Source read(Path file) {
        return read(file, MAX_BYTES);
    }

    public static Source read(Path file, int maxBytes) {
        return read(file, file.toString(), maxBytes);
    }

    /** A text that comes from no file; {@code name} is what an error calls it. */
    public static Source of(String name, String text) {
        return new Source(name, withPlainLineEnds(text), sha256(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Reads a stream to its end, and leaves it open. */
    public static Source read(InputStream stream, String path) throws IOException {
        return read(stream, path, MAX_BYTES);
    }

    private static Source read(InputStream stream, String path, int maxBytes) throws IOException {
        byte[] bytes = stream.readNBytes(maxBytes + 1);
        if (bytes.length > maxBytes) {
            throw tooLarge(path, maxBytes);
        }
        return new Source(path, withPlainLineEnds(Encodings.decode(bytes)), sha256(bytes));
    }

    private static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Source read(Path file, String path, int maxBytes) {
        try (InputStream stream = open(file, path)) {
            if (Files.size(file) > maxBytes) {
                throw tooLarge(path, maxBytes);
            }
            return read(stream, path, maxBytes);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** Opens a file that the user has named; {@code path} is what an error calls it. */
    public static InputStream open(Path file, String path) {
        if (Files.isDirectory(file)) {
            throw unreadable(path, "this is a folder, not a file");
        }
        try {
            return Files.newInputStream(file);
        } catch (NoSuchFileException e) {
            throw unreadable(path, "there is no such file");
        } catch (AccessDeniedException e) {
            throw unreadable(path, "permission to read it is denied");
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    public static Rejection unreadable(String path, IOException failure) {
        return unreadable(path, "it cannot be read: " + failure.getMessage());
    }

    /** A path that the user typed, or a {@link Rejection} if this system has no such names. */
    public static Path pathOf(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw unreadable(typed, "this is not a valid file name: " + e.getReason());
        }
    }

    /** The last part of a path. */
    public static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The file's name without its extension. */
    public String baseName() {
        return baseName(path);
    }

    private static String baseName(String path) {
        int dot = fileName(path).lastIndexOf('.');
        return dot > 0 ? fileName(path).substring(0, dot) : fileName(path);
    }

    /** The extension in lower case, with its dot; or empty. */
    public String extension() {
        return extension(path);
    }

    public static String extension(String path) {
        return fileName(path).substring(baseName(path).length()).toLowerCase(Locale.ROOT);
    }

    /** The offset into the text of a line and a column, both from 1. */
    public int offset(int line, int column) {
        int start = 0;
        for (int passed = 1; passed < line; passed++) {
            int end = text.indexOf('\n', start);
            if (end < 0) {
                return text.length();
            }
            start = end + 1;
        }
        return Math.min(text.length(), start + Math.max(0, column - 1));
    }

    /** The form {@code file:line:column}. */
    public String place(int offset) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        int line = 1;
        for (int i = 0; i < lineStart; i++) {
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        return path + ":" + line + ":" + (text.codePointCount(lineStart, offset) + 1);
    }

    /** The place and the cause, then the line with a caret under that place. */
    public String describe(int offset, String cause) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int end = text.indexOf('\n', offset);
        String line = text.substring(start, end < 0 ? text.length() : end);
        String excerpt = line.isBlank() ? "" : "\n" + Caret.under(line, text.codePointCount(start, offset));
        return place(offset) + ": " + cause + excerpt;
    }

    public Rejection reject(String kind, int offset, String cause) {
        return new Rejection(kind, place(offset), describe(offset, cause));
    }

    private static Rejection unreadable(String path, String cause) {
        return new Rejection("unreadable", path, path + ": " + cause);
    }

    private static Rejection tooLarge(String path, int maxBytes) {
        return new Rejection(
                "input-too-large", path, path + ": the file is over " + (maxBytes >> 20) + " MiB, which is the limit");
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
