package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.Optional;

/** Proves from a piece of a run that a model has infinitely many states. */
@FunctionalInterface
public interface GrowthTest {
    /**
     * Says what grows and by which steps, if this stretch proves it. Takes time about linear in its length.
     *
     * @param stretch reachable states, each a successor of the one before it
     */
    Optional<String> explain(List<PlainState> stretch);
}
