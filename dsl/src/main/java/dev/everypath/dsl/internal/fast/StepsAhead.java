package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;

/** The successors of one state, and a second model object to stand on each, for the step invariants. */
final class StepsAhead {
    private final FastModel fast;
    private final ModelCursor after;
    private final Successors successors;
    private final long[] expanded;
    private boolean isCurrent;

    StepsAhead(FastModel fast) {
        this.fast = fast;
        this.after = fast.newCursor();
        this.successors = new Successors(fast.words());
        this.expanded = new long[fast.words()];
    }

    /** The cursor {@code before} stands on the packed {@code state}. */
    boolean allKeep(int condition, ModelCursor before, long[] state) {
        try {
            expand(before, state);
        } catch (Outgrown tooNarrow) {
            // The search widens the encoding when it comes to expand this state itself.
            return ((ModelState) fast.decode(state, 0)).keepsOnEveryStep(condition);
        }
        for (int offset = 0; offset < successors.end(); offset += state.length) {
            after.load(successors.words(), offset);
            if (!after.testAfter(before.model(), condition)) {
                return false;
            }
        }
        return true;
    }

    private void expand(ModelCursor before, long[] state) {
        if (!isCurrent || !Arrays.equals(expanded, state)) {
            isCurrent = false;
            successors.truncate(0);
            before.successors(successors);
            Words.copy(state, 0, expanded, 0, state.length);
            isCurrent = true;
        }
    }
}
