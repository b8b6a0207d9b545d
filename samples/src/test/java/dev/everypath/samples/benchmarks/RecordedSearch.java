package dev.everypath.samples.benchmarks;

import dev.everypath.dsl.internal.model.JavaModels;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StateStore;
import dev.everypath.samples.TwoPhaseCommit;
import java.util.List;

/** The states of two-phase commit for seven managers, and their successors, in breadth-first order. */
final class RecordedSearch {
    static final int STATES = 296_448;
    static final int TRANSITIONS = 2_744_705;

    final Encoding encoding =
            JavaModels.of(() -> new TwoPhaseCommit(7)).stateSpace(List.of()).encoding();
    final StateStore states = newStore();
    final Successors successors = new Successors(encoding.words());

    RecordedSearch() {
        Cursor cursor = encoding.newCursor();
        Successors buffer = new Successors(encoding.words());
        cursor.initialStates(buffer);
        states.addAll(buffer.words(), buffer.end());
        for (long state = 0; state < states.size(); state++) {
            cursor.load(states.read(state), 0);
            buffer.truncate(0);
            cursor.successors(buffer);
            cursor.successors(successors);
            states.addAll(buffer.words(), buffer.end());
        }
        long transitions = successors.end() / encoding.words();
        if (states.size() != STATES || transitions != TRANSITIONS) {
            throw new IllegalStateException(states.size() + " states and " + transitions + " transitions");
        }
    }

    StateStore newStore() {
        return new StateStore(encoding.words(), Long.MAX_VALUE, new MemoryLedger(Long.MAX_VALUE));
    }
}
