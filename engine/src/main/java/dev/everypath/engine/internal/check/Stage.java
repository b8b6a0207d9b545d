package dev.everypath.engine.internal.check;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.Objects;
import java.util.Optional;

/** The space on which one search of a check runs, and what it was chosen for. */
record Stage(Checkable model, StateSpace whole, Demand demand, Optional<Reduction> reduction) {
    StateSpace space() {
        return spaceOf(reduction);
    }

    /** The smallest space for the same goals in which runs are as short as they can be. */
    StateSpace withEveryOrder() {
        return spaceOf(model.reduction(whole, demand.withEveryOrder("a short run is wanted")));
    }

    private StateSpace spaceOf(Optional<Reduction> offered) {
        return offered.isPresent() ? Objects.requireNonNullElse(offered.get().space(), whole) : whole;
    }
}
