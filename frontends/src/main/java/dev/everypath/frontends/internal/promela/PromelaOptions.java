package dev.everypath.frontends.internal.promela;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * How to read a Promela model.
 *
 * @param definitions macros, each as {@code NAME} or {@code NAME=VALUE}
 * @param includeFolders where {@code #include} looks, after the including file's own folder
 * @param wraps whether a value that does not fit its variable is truncated, as in SPIN, or makes the model invalid
 * @param mayInclude is asked about each place where a file could be, before anything is looked up there
 * @param isExact whether, as in mcd, arithmetic has 64 bits and a bit in an array has only one
 */
public record PromelaOptions(
        List<String> definitions,
        List<Path> includeFolders,
        boolean wraps,
        Predicate<Path> mayInclude,
        boolean isExact) {
    public static final PromelaOptions DEFAULT = new PromelaOptions(List.of(), List.of(), true);

    public PromelaOptions(List<String> definitions, List<Path> includeFolders, boolean wraps) {
        this(definitions, includeFolders, wraps, file -> true);
    }

    public PromelaOptions(
            List<String> definitions, List<Path> includeFolders, boolean wraps, Predicate<Path> mayInclude) {
        this(definitions, includeFolders, wraps, mayInclude, false);
    }

    /** The same, but nothing wraps round. */
    public PromelaOptions withExactArithmetic() {
        return new PromelaOptions(definitions, includeFolders, false, mayInclude, true);
    }
}
