package dev.everypath.engine.internal.space;

import java.util.List;

/**
 * What counts as a run of a model, and from where a formula must hold.
 *
 * @param stuttering whether a run may pause for ever in any state, unless fairness forbids it
 * @param fairnessSets a run counts only if each of these is true in infinitely many of its states
 */
public record Conventions(DeadEnds deadEnds, Start start, boolean stuttering, List<Proposition> fairnessSets) {
    public static final Conventions USUAL = new Conventions(DeadEnds.REPEAT, Start.EVERY, false, List.of());

    /** Whether, for this LTL goal, a run that comes to a state with no move stays there for ever. */
    public boolean repeatsDeadEnds(Temporal goal) {
        boolean needsCycle = goal instanceof Temporal.Claim claim && claim.kind() == Temporal.Claim.Kind.NON_PROGRESS;
        return !needsCycle && (deadEnds == DeadEnds.REPEAT || deadEnds == DeadEnds.END_THE_PATH);
    }

    /** What a state with no move means. */
    public enum DeadEnds {
        /** The state repeats for ever. */
        REPEAT,
        /** For LTL it repeats. For CTL the path ends there and counts: {@code EX f} is false, {@code EG f} is f. */
        END_THE_PATH,
        /** LTL and {@code EG} need an infinite path; {@code EX} and {@code EU} may lead into a dead end. */
        REACHABLE_ONLY,
        /** Every operator speaks of infinite paths alone. */
        IGNORED
    }

    /** Which initial states must satisfy a formula. */
    public enum Start {
        /** Each one, and a model with none is invalid. */
        EVERY,
        /** Each one; with none, every formula holds. */
        EVERY_IF_ANY,
        /** At least one; with none, every formula fails. */
        SOME
    }
}
