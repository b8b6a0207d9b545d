package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.StateStore;
import java.util.Arrays;

/** One worker's means to ask the fast path for successors and their teams. It serves until the graph is widened. */
final class Expander implements Credits {
    final Successors buffer;

    private final StateStore store;
    private final Cursor cursor;
    private final long[] words;
    private final Teams.Memo teams;
    private final boolean credits;
    private final long[] firings;
    private final Audit audit;

    /** For each successor of the state that is being expanded; otherwise {@link Teams#NOBODY}. */
    private int[] teamOf = new int[StateStore.BATCH];

    private int from;
    private int loaded = -1;

    Expander(StateStore store, Encoding encoding, Teams teams, long[] firings, Audit audit) {
        this.store = store;
        this.cursor = encoding.newCursor();
        this.words = new long[encoding.words()];
        this.buffer = new Successors(encoding.words());
        this.teams = teams.newMemo();
        this.credits = teams.matter();
        this.firings = firings;
        this.audit = audit;
    }

    /** Loading can cost as much as expanding, so a state that has just been labelled is not loaded again. */
    Cursor load(int state) {
        if (state != loaded) {
            cursor.load(store.read(state, words), 0);
            loaded = state;
        }
        return cursor;
    }

    /** Call it after the cursor has thrown. */
    void unload() {
        loaded = -1;
    }

    /** Appends a state's successors to the buffer, and notes the expansion. After an exception, there is no trace. */
    void expand(int state, Expansions into) {
        from = buffer.end();
        buffer.countInto(firings);
        try {
            if (load(state).isCut()) {
                into.add(state, Expansions.CUT);
                return;
            } else if (credits) {
                cursor.successors(buffer, this);
            } else {
                cursor.successors(buffer);
            }
        } catch (ModelFault | Outgrown failure) {
            uncount(state);
            buffer.truncate(from);
            buffer.takeFaults();
            Arrays.fill(teamOf, Teams.NOBODY);
            throw failure;
        }
        note(state, into);
    }

    void uncount(int state) {
        unload();
        Graph.uncount(store, cursor, state, state + 1L, firings);
    }

    @Override
    public void credit(int actor, boolean isPassive, int fromOffset, int toOffset) {
        int end = (toOffset - from) / buffer.width();
        makeRoom(end);
        for (int successor = (fromOffset - from) / buffer.width(); successor < end; successor++) {
            teamOf[successor] = teams.with(teamOf[successor], actor, isPassive);
        }
    }

    private void note(int state, Expansions into) {
        int degree = (buffer.end() - from) / buffer.width();
        int first = into.successors;
        int faults = buffer.takeFaults();
        into.add(state, degree);
        into.faults |= faults;
        if (credits) {
            makeRoom(degree);
            System.arraycopy(teamOf, 0, into.teams, first, degree);
            Arrays.fill(teamOf, 0, degree, Teams.NOBODY);
        }
        if (audit.isDue(state)) {
            into.samples.add(new Expansions.Sample(state, buffer.copyFrom(from), first, faults));
        }
    }

    private void makeRoom(int successors) {
        if (successors > teamOf.length) {
            teamOf = Arrays.copyOf(teamOf, 2 * successors);
        }
    }
}
