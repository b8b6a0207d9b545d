package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StateStore;
import java.util.BitSet;
import java.util.List;

/**
 * A model with tighter bounds: only the states of one path, and some around its ends, are expanded. An exact search can
 * afford that. Any run that it finds there is a run of the model, and fair there only if it is fair in the model.
 */
final class Corridor implements StateSpace, Encoding {
    /** So many states around the ends give room for a shorter run, and for one that is strongly fair. */
    static final int BALL = 1 << 13;

    private final StateSpace space;
    private final Encoding encoding;
    private final StateStore store;
    private final BitSet within = new BitSet();

    /** Throws {@link Outgrown} if a state around the path does not fit the encoding. */
    Corridor(StateSpace space, Encoding encoding, Successors path, Brake brake) {
        Graph graph = new Graph(encoding, Budget.UNLIMITED, new MemoryLedger(Budget.UNLIMITED), Crew.alone());
        this.space = space;
        this.encoding = encoding;
        this.store = graph.store();
        if (path.end() > 0) {
            store.add(path.words(), path.end() - path.width());
            growBall(graph, brake);
        }
        for (int offset = 0; offset < path.end(); offset += path.width()) {
            store.add(path.words(), offset);
            within.set((int) store.find(path.words(), offset));
        }
    }

    @Override
    public Iterable<Move> initialMoves() {
        return space.initialMoves();
    }

    @Override
    public Encoding encoding() {
        return this;
    }

    @Override
    public boolean runsUserCode() {
        return space.runsUserCode();
    }

    @Override
    public List<String> doubts() {
        return space.doubts();
    }

    @Override
    public boolean keepsEveryOrder() {
        return space.keepsEveryOrder();
    }

    @Override
    public boolean declaresFairness() {
        return space.declaresFairness();
    }

    @Override
    public Strength fairnessOf(int actor, Strength imposed) {
        return space.fairnessOf(actor, imposed);
    }

    @Override
    public int words() {
        return encoding.words();
    }

    @Override
    public Cursor newCursor() {
        return new Fenced();
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return encoding.decode(words, offset);
    }

    private void growBall(Graph graph, Brake brake) {
        Successors found = graph.newBuffer();
        graph.cursor().initialStates(found);
        store.addAll(found.words(), found.end());
        for (int state = 0; state < Math.min(BALL, store.size()); state++) {
            brake.haltIfRequested();
            within.set(state);
            found.truncate(0);
            try {
                Cursor cursor = graph.load(state);
                if (!cursor.isCut()) {
                    cursor.successors(found);
                    store.addAll(found.words(), found.end());
                }
            } catch (ModelFault fault) {
                // The exact search meets it too, if it matters.
            }
        }
    }

    private final class Fenced implements Cursor {
        private final Cursor own = encoding.newCursor();
        private boolean isOutside;

        @Override
        public void initialStates(Successors out) {
            own.initialStates(out);
        }

        @Override
        public void load(long[] words, int offset) {
            long number = store.find(words, offset);
            isOutside = number == StateStore.ABSENT || !within.get((int) number);
            own.load(words, offset);
        }

        @Override
        public void successors(Successors out) {
            own.successors(out);
        }

        @Override
        public void successors(Successors out, Credits credits) {
            own.successors(out, credits);
        }

        @Override
        public long evaluate(int atom) {
            return own.evaluate(atom);
        }

        @Override
        public boolean isValidEnd() {
            return own.isValidEnd();
        }

        @Override
        public boolean isCut() {
            return isOutside || own.isCut();
        }
    }
}
