package dev.everypath.engine.internal.result;

import dev.everypath.engine.internal.logic.Automaton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the search for one LTL or CTL goal found, besides its verdict.
 *
 * @param counters for LTL, a state is a state of the model paired with one of the automaton
 * @param isComplete whether the search saw all that the goal depends on
 * @param vacuousAtom an antecedent that is true in no reachable state
 * @param witnessNote why no run shows the verdict
 * @param satisfying the names of the states in which a CTL formula holds, if they were asked for
 */
public record TemporalFacts(
        Counters counters,
        boolean isComplete,
        @Nullable Automaton automaton,
        List<String> warnings,
        @Nullable String vacuousAtom,
        @Nullable String witnessNote,
        @Nullable List<String> satisfying) {}
