package dev.everypath.processor.internal.load;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A class path as {@code java} takes it: folders, jars, and {@code folder/*} for every jar in a folder. */
public record ClassPath(List<Path> entries) {
    public static ClassPath parse(String text) {
        List<Path> entries = new ArrayList<>();
        for (String entry : text.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                entries.addAll(jarsIn(Source.pathOf(entry.substring(0, entry.length() - 1))));
            } else if (!entry.isEmpty()) {
                entries.add(Source.pathOf(entry));
            }
        }
        return new ClassPath(entries);
    }

    @Override
    public String toString() {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Set<Path> jarsIn(Path folder) {
        Set<Path> jars = new TreeSet<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, "*.{jar,JAR}")) {
            listing.forEach(jars::add);
        } catch (IOException e) {
            throw new Rejection("unreadable", folder.toString(), folder + ": this folder of jars cannot be listed");
        }
        return jars;
    }
}
