package dev.everypath.mcp.internal.framac;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The terms on which child processes run for one call.
 *
 * @param folder the real path under which they get folders to work in
 * @param ceilingMillis the longest that any one may run; 0 leaves each its own deadline
 */
public record Job(
        Path folder,
        Predicate<Path> mayRead,
        long ceilingMillis,
        int workers,
        BooleanSupplier isCancelled,
        Consumer<String> progress) {}
