package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Folds all that a loop must do into one counter. In turn it waits for each mark of the automaton, for each of the
 * model's fairness sets, and for each fair actor to move or be disabled. A loop that passes {@link #ALL_MET} has done
 * all that. It is weakly fair, as every strongly fair loop is too.
 */
final class Obligations implements Credits {
    static final int ALL_MET = -1;

    private static final int ACTOR = 0;
    private static final int FROM = 1;
    private static final int TO = 2;
    private static final int COLUMNS = 3;

    private final StateSpace space;
    private final Strength imposed;
    private final int marks;
    private final int firstActorStage;
    private final BitSet known = new BitSet();
    private final BitSet fair = new BitSet();
    private final BitSet enabled = new BitSet();
    private int[] credits = new int[16 * COLUMNS];
    private int end;

    Obligations(StateSpace space, Strength imposed, int marks, int fairnessSets) {
        this.space = space;
        this.imposed = imposed;
        this.marks = marks;
        this.firstActorStage = marks + fairnessSets;
    }

    boolean needCredits() {
        return imposed != Strength.NONE || space.declaresFairness();
    }

    /** Call it before the credits of another state. */
    void clear() {
        enabled.clear();
        end = 0;
    }

    @Override
    public void credit(int actor, boolean isPassive, int fromOffset, int toOffset) {
        if (fromOffset == toOffset || !isFair(actor)) {
            return;
        } else if (!isPassive) {
            enabled.set(actor);
        }
        if (end == credits.length) {
            credits = Arrays.copyOf(credits, 2 * end);
        }
        credits[end + ACTOR] = actor;
        credits[end + FROM] = fromOffset;
        credits[end + TO] = toOffset;
        end += COLUMNS;
    }

    /**
     * What is waited for after one step.
     *
     * @param truths of the fairness sets first, in the state that the step leaves
     * @param move the offset of the step's target among the credited successors
     */
    int after(int stage, long marksPassed, BitSet truths, int move) {
        int next = stage == ALL_MET ? 0 : stage;
        while (next < firstActorStage && (next < marks ? (marksPassed >>> next & 1) != 0 : truths.get(next - marks))) {
            next++;
        }
        if (next < firstActorStage) {
            return next;
        }
        int actor = enabled.nextSetBit(next - firstActorStage);
        while (actor >= 0 && moves(actor, move)) {
            actor = enabled.nextSetBit(actor + 1);
        }
        return actor < 0 ? ALL_MET : firstActorStage + actor;
    }

    private boolean moves(int actor, int move) {
        for (int at = 0; at < end; at += COLUMNS) {
            if (credits[at + ACTOR] == actor && credits[at + FROM] <= move && move < credits[at + TO]) {
                return true;
            }
        }
        return false;
    }

    private boolean isFair(int actor) {
        if (!known.get(actor)) {
            known.set(actor);
            fair.set(actor, space.fairnessOf(actor, imposed) != Strength.NONE);
        }
        return fair.get(actor);
    }
}
