package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula;
import java.util.List;

/**
 * A parsed formula whose atoms are still words.
 *
 * @param atoms the first use of each atom, by its number in the formula
 */
public record Skeleton(Formula formula, List<Span> atoms) {
    /** The words from one index up to, but without, another. */
    public record Span(int from, int to) {}
}
