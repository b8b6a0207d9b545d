package dev.everypath.cluster.internal;

import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.util.SerializableConfiguration;

/** A folder that the driver and every executor see. A name in it may have one slash. */
interface Shelf extends Serializable {
    /** Writes the bytes of a file. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A plain path is the machine's own, which Hadoop would reach by starting a process for each file. */
    static Shelf at(String folder, Configuration hadoop) {
        return folder.matches("[A-Za-z][A-Za-z0-9+.-]+:.*")
                ? new OfHadoop(folder, new SerializableConfiguration(hadoop))
                : new Mounted(Source.pathOf(folder).toAbsolutePath().toString());
    }

    String folder();

    InputStream read(String name) throws IOException;

    /** The file appears whole or not at all. Two tasks may write one file, and either may win. */
    void write(String name, Content content) throws IOException;

    /** The names directly in the folder; none if it does not exist. */
    List<String> list() throws IOException;

    /** A file, or a folder with all in it; the empty name is the whole shelf. */
    void delete(String name) throws IOException;

    /** On a local or a mounted disk. */
    record Mounted(String folder) implements Shelf {
        @Override
        public InputStream read(String name) throws IOException {
            return Files.newInputStream(Path.of(folder, name));
        }

        @Override
        public void write(String name, Content content) throws IOException {
            Path file = Path.of(folder, name);
            Path draft = Files.createDirectories(Objects.requireNonNull(file.getParent()))
                    .resolve("." + UUID.randomUUID());
            try {
                try (OutputStream out = Files.newOutputStream(draft)) {
                    content.writeTo(out);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        }

        @Override
        public List<String> list() throws IOException {
            try (Stream<Path> entries = Files.exists(Path.of(folder)) ? Files.list(Path.of(folder)) : Stream.empty()) {
                return entries.map(entry -> String.valueOf(entry.getFileName()))
                        .sorted()
                        .toList();
            }
        }

        @Override
        public void delete(String name) throws IOException {
            try (Stream<Path> tree =
                    Files.exists(Path.of(folder, name)) ? Files.walk(Path.of(folder, name)) : Stream.empty()) {
                for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(entry);
                }
            }
        }
    }

    /** On any file system that Spark's Hadoop knows. */
    record OfHadoop(String folder, SerializableConfiguration hadoop) implements Shelf {
        @Override
        public InputStream read(String name) throws IOException {
            return files().open(path(name));
        }

        @Override
        public void write(String name, Content content) throws IOException {
            var draft = path(name + "." + UUID.randomUUID() + ".draft");
            try {
                try (OutputStream out = files().create(draft)) {
                    content.writeTo(out);
                }
                // HDFS does not rename onto a file, which can only be the same one from another attempt.
                if (!files().rename(draft, path(name)) && !files().exists(path(name))) {
                    throw new IOException("cannot rename " + draft);
                }
            } finally {
                files().delete(draft, false);
            }
        }

        @Override
        public List<String> list() throws IOException {
            return Stream.of(files().exists(path("")) ? files().listStatus(path("")) : new FileStatus[0])
                    .map(entry -> entry.getPath().getName())
                    .sorted()
                    .toList();
        }

        @Override
        public void delete(String name) throws IOException {
            files().delete(path(name), true);
        }

        private FileSystem files() throws IOException {
            try {
                return path("").getFileSystem(hadoop.value());
            } catch (RuntimeException unusable) {
                // So Hadoop tells of a malformed URL, and of a file system whose jar is absent.
                throw new IOException(unusable.getMessage(), unusable);
            }
        }

        private org.apache.hadoop.fs.Path path(String name) {
            return new org.apache.hadoop.fs.Path(folder + "/" + name);
        }
    }
}
