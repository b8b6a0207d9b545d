package dev.everypath.processor.internal.load;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads a user's classes with assertions enabled: first those just compiled, then those on the class path. */
final class ModelClassLoader extends URLClassLoader {
    private static final String SUFFIX = ".class";

    private final Map<String, byte[]> compiled;

    /** The keys of {@code compiled} are binary names. */
    ModelClassLoader(ClassPath classPath, Map<String, byte[]> compiled) {
        super(urls(classPath), ModelClassLoader.class.getClassLoader());
        this.compiled = compiled;
        setDefaultAssertionStatus(true);
    }

    Map<String, byte[]> compiled() {
        return compiled;
    }

    /** Loads a class, which may be nested and yet be written with dots. */
    Class<?> loadModel(String name) throws ClassNotFoundException {
        try {
            return loadClass(name);
        } catch (ClassNotFoundException e) {
            int dot = name.lastIndexOf('.');
            if (dot < 0) {
                throw e;
            }
            return loadModel(name.substring(0, dot) + "$" + name.substring(dot + 1));
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = compiled.get(name);
        return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
    }

    /** The analysis of what an action writes reads the class files, and must see the ones that run. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        byte[] code = name.endsWith(SUFFIX)
                ? compiled.get(
                        name.substring(0, name.length() - SUFFIX.length()).replace('/', '.'))
                : null;
        return code == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(code);
    }

    private static URL[] urls(ClassPath classPath) {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath.entries()) {
            try {
                urls.add(entry.toUri().toURL());
            } catch (MalformedURLException e) {
                throw new UncheckedIOException("a file's URI is a URL", e);
            }
        }
        return urls.toArray(new URL[0]);
    }
}
