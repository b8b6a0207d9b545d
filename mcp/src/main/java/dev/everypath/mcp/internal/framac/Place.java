package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.SourceFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * A line of C code.
 *
 * @param file as {@link SourceFile#name} gives it; empty if there is none
 */
record Place(String file, int line) implements Comparable<Place> {
    static final Place NONE = new Place("", 0);

    static Place of(String file, int line) {
        try {
            Path path = Path.of(file);
            return new Place(path.isAbsolute() ? SourceFile.name(path) : file, line);
        } catch (InvalidPathException e) {
            return new Place(file, line);
        }
    }

    static Place of(JsonNode source) {
        return of(source.path("file").asText(), source.path("line").asInt());
    }

    ObjectNode into(ObjectNode entry) {
        return file.isEmpty() ? entry : entry.put("file", file).put("line", line);
    }

    /** What a message about it starts with. */
    String prefix() {
        return file.isEmpty() ? "" : this + ": ";
    }

    @Override
    public int compareTo(Place other) {
        return file.equals(other.file) ? Integer.compare(line, other.line) : file.compareTo(other.file);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
