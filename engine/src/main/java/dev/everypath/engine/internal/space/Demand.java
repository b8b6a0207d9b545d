package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.Optional;

/**
 * What one search needs a {@link Reduction} to keep.
 *
 * @param goals those of the safety search, or else the temporal ones
 * @param firstAtom the search evaluates the atoms from this one up to {@code endOfAtoms}
 * @param whyOrderMatters a clause, if the search can tell apart two orders of steps that no atom can
 */
public record Demand(
        List<Goal> goals, boolean isTemporal, int firstAtom, int endOfAtoms, Optional<String> whyOrderMatters) {
    public Demand withEveryOrder(String why) {
        return new Demand(goals, isTemporal, firstAtom, endOfAtoms, Optional.of(why));
    }
}
