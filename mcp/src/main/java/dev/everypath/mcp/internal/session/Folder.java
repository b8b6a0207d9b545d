package dev.everypath.mcp.internal.session;

import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A folder of the server's own. Nothing in it is read or written through a link, which someone else may have put there.
 *
 * @param root its real path
 */
public record Folder(Path root) {
    /** Writes a file whole or not at all, and returns its path. */
    public Path write(String relative, String text) {
        Path file = file(relative);
        new OutputFile(file).write(out -> out.write(text));
        return file;
    }

    public String read(String relative, int mostBytes) {
        Path file = file(relative);
        if (!Files.isRegularFile(file)) {
            throw new ToolError(file + " is gone");
        }
        return Source.read(file, mostBytes).text();
    }

    public boolean holds(Path path) {
        return path.startsWith(root) && ReadGuard.resolved(path).equals(path) && !Files.isSymbolicLink(path);
    }

    /** It follows no link. */
    public void delete() throws IOException {
        if (holds(root) && Files.exists(root)) {
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }

    private Path file(String relative) {
        Path file = root.resolve(relative);
        if (!holds(file) || (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file))) {
            throw new ToolError(file + " has been replaced by a link or something else, and is left alone");
        }
        return file;
    }
}
