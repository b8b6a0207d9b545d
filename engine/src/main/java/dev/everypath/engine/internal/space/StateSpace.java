package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The behaviour of a model, for one check. */
public interface StateSpace {
    /** The plain path: one move into each initial state. Such a move may have no hop, and may carry a fault. */
    Iterable<Move> initialMoves();

    /** The fast path, as it is packed at first. Throws {@link ModelFault} if an initial move failed and there is none. */
    Encoding encoding();

    /** Whether the two paths run the user's code. If not, any difference between them is a defect of ours. */
    default boolean runsUserCode() {
        return true;
    }

    /**
     * Reasons to think that the model does not do the same twice, such as a call to a clock. With any, the search
     * audits far more states, and calls nothing verified. The list can grow while a search runs, so ask again at its end.
     */
    default List<String> doubts() {
        return List.of();
    }

    /** Whether cursors may run side by side: not if they could write to one object, as those of a doubtful model may. */
    default boolean isThreadSafe() {
        return doubts().isEmpty();
    }

    /** In a reduced space, the fault in the model that makes a replay differ from the search after this state, if any. */
    default Optional<Fault> flawOfReduction(@Nullable PlainState last) {
        return Optional.empty();
    }

    /** False if a reduction leaves out orders of steps, so that the shortest run here may not be the model's shortest. */
    default boolean keepsEveryOrder() {
        return true;
    }

    /** False if a reduction may put an action off for ever, so that a complete search says nothing of what never fires. */
    default boolean firesEveryAction() {
        return true;
    }

    /** Whether a formula is verified only once the model is known to fail in no reachable state, needed or not. */
    default boolean mustFailNowhere() {
        return false;
    }

    /** What has come to light while the model ran. */
    default List<String> warnings() {
        return List.of();
    }

    /** The actions, transitions or statements whose firings a cursor notes, by their positions here. */
    default List<StepLabel> actions() {
        return List.of();
    }

    /** Whether some actor is treated fairly even if the check imposes no fairness. */
    default boolean declaresFairness() {
        return false;
    }

    /** How fairly the {@link Actor} of this number is treated, when the check imposes so much on every process or action. */
    default Strength fairnessOf(int actor, Strength imposed) {
        return imposed;
    }

    /** The test for endless growth, for a model that can have infinitely many states and can prove it. */
    default Optional<GrowthTest> growthTest() {
        return Optional.empty();
    }
}
