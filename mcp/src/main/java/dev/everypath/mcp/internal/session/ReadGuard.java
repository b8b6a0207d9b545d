package dev.everypath.mcp.internal.session;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Says which files a client can have read: those under some folders, once every link is followed. */
public record ReadGuard(List<Path> folders) {
    /** Refuses a folder that does not exist. */
    public static ReadGuard of(List<Path> folders) {
        List<Path> real = new ArrayList<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new Rejection("usage", null, "--allow-read takes a folder, and " + folder + " is none");
            }
            real.add(resolved(folder));
        }
        return new ReadGuard(List.copyOf(real));
    }

    public ReadGuard and(Path realFolder) {
        return new ReadGuard(
                Stream.concat(folders.stream(), Stream.of(realFolder)).toList());
    }

    /** The answer is the same whether the file exists or not, so it tells nothing about what is outside. */
    public boolean allows(Path file) {
        Path real = resolved(file);
        return !Files.isSymbolicLink(real) && folders.stream().anyMatch(real::startsWith);
    }

    /** The real path of what a client has named. */
    public Path require(String typed) {
        Path path = Source.pathOf(typed);
        if (typed.isEmpty() || !allows(path)) {
            throw new ToolError(
                    "'" + typed
                            + "' is outside the folders that may be read. Pass the text itself, or have a person start the server with --allow-read FOLDER.");
        }
        return resolved(path);
    }

    /** Follows the links in as much of a path as exists. */
    public static Path resolved(Path path) {
        Path absolute = path.toAbsolutePath();
        Path real = Objects.requireNonNull(absolute.getRoot());
        for (Path name : absolute) {
            Path next = real.resolve(name);
            try {
                real = next.toRealPath();
            } catch (IOException missing) {
                real = next.normalize();
            }
        }
        return real;
    }
}
