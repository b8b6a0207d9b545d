package dev.everypath.processor.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Keeps what the compiler writes in memory, so that a check leaves no file behind. */
final class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, Written> classes = new HashMap<>();

    private final Predicate<Path> mayRead;

    /** The compiler sees only the sources that may be read. */
    MemoryFiles(StandardJavaFileManager disk, Predicate<Path> mayRead) {
        super(disk);
        this.mayRead = mayRead;
    }

    @Override
    public Iterable<JavaFileObject> list(
            JavaFileManager.Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        Iterable<JavaFileObject> all = super.list(location, packageName, kinds, recurse);
        if (location != StandardLocation.SOURCE_PATH) {
            return all;
        }
        List<JavaFileObject> readable = new ArrayList<>();
        for (JavaFileObject file : all) {
            if (mayRead.test(fileManager.asPath(file))) {
                readable.add(new Decoded(file, fileManager.asPath(file)));
            }
        }
        return readable;
    }

    @Override
    public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
        return super.inferBinaryName(location, file instanceof Decoded decoded ? decoded.onDisk() : file);
    }

    /** The user's file as it was read and decoded. As with {@code java File.java}, its classes may have any name. */
    static JavaFileObject given(Source source) {
        return new SimpleJavaFileObject(Source.pathOf(source.path()).toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return kind == Kind.SOURCE && !simpleName.endsWith("-info");
            }
        };
    }

    /** The compiled classes, by binary name. */
    Map<String, byte[]> classes() {
        Map<String, byte[]> code = new HashMap<>();
        classes.forEach((name, file) -> code.put(name, file.bytes.toByteArray()));
        return code;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        Written file = new Written(name, kind);
        if (kind == JavaFileObject.Kind.CLASS) {
            classes.put(name, file);
        }
        return file;
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a.toUri().equals(b.toUri());
    }

    /** Hides the source tree's module declaration, since the model is compiled for the class path. */
    @Override
    public @Nullable JavaFileObject getJavaFileForInput(
            JavaFileManager.Location location, String name, JavaFileObject.Kind kind) throws IOException {
        boolean hidden = location == StandardLocation.SOURCE_PATH && name.equals("module-info");
        return hidden ? null : super.getJavaFileForInput(location, name, kind);
    }

    /** A source beside the model. The compiler itself would take nothing but UTF-8 without a byte order mark. */
    private static final class Decoded extends ForwardingJavaFileObject<JavaFileObject> {
        private final Path path;

        Decoded(JavaFileObject onDisk, Path path) {
            super(onDisk);
            this.path = path;
        }

        JavaFileObject onDisk() {
            return fileObject;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            try {
                return Source.read(path).text();
            } catch (Rejection unreadable) {
                throw new IOException(unreadable.getMessage(), unreadable);
            }
        }
    }

    private static final class Written extends SimpleJavaFileObject {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Written(String name, Kind kind) {
            super(URI.create("memory:///" + name.replace('.', '/') + kind.extension), kind);
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }

        @Override
        public Writer openWriter() {
            return new OutputStreamWriter(bytes, UTF_8);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return bytes.toString(UTF_8);
        }
    }
}
