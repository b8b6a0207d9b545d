package dev.everypath.junit.internal.drive;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a real object left its model.
 *
 * @param start the leg into the initial state
 * @param legs up to the one after which they differed
 * @param thrown what the user's code threw, if it did
 */
record Mismatch(
        Leg start, List<Leg> legs, String cause, @Nullable Throwable thrown) {}
