package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step that a process can take from a location, when the guard is true.
 *
 * @param target the index of the next location
 * @param text what a run shows for it
 */
public record Edge(
        Expr guard,
        List<Effect> effects,
        int target,
        String text,
        @Nullable Origin origin) {}
