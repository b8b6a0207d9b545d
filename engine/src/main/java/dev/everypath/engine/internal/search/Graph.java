package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StateStore;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states that one walk has stored, with the cursor that reads them. It widens their encoding when it must. */
public final class Graph {
    private final StateStore store;
    private Encoding encoding;
    private Cursor cursor;
    private long[] loaded;

    /** Set if memory ran out in mid-repacking, after which no state can be read. */
    private @Nullable StoreFull lost;

    public Graph(Encoding encoding, long stateBudget, MemoryLedger ledger, Crew crew) {
        this.store = new StateStore(encoding.words(), stateBudget, ledger, crew);
        this.encoding = encoding;
        this.cursor = encoding.newCursor();
        this.loaded = new long[encoding.words()];
    }

    /** Throws {@link BrokenModel} if the model fails before it has an initial state. */
    public static Encoding firstEncoding(StateSpace space, Brake brake) {
        try {
            return space.encoding();
        } catch (ModelFault atTheStart) {
            throw BrokenModel.atTheStart(space, brake);
        }
    }

    public StateStore store() {
        return store;
    }

    public Encoding encoding() {
        return encoding;
    }

    public Cursor cursor() {
        return cursor;
    }

    public Successors newBuffer() {
        return new Successors(encoding.words());
    }

    public Cursor load(long state) {
        cursor.load(store.read(state, loaded), 0);
        return cursor;
    }

    /**
     * Fills the buffer with the successors of a state that has been visited, and says whether it could. A state outside
     * the model's bounds has none; nor has one that fails now, as can happen if the model does not do the same twice.
     */
    boolean expandAgain(long state, Successors buffer) {
        buffer.truncate(0);
        buffer.stopCounting();
        try {
            if (load(state).isCut()) {
                return false;
            }
            cursor.successors(buffer);
            return true;
        } catch (ModelFault | Outgrown notAsBefore) {
            return false;
        } finally {
            buffer.takeFaults();
        }
    }

    /** Takes back what expanding these states has counted, by seeing it do the same once more. */
    public static void uncount(StateStore store, Cursor cursor, long first, long end, long[] firings) {
        long[] counted = new long[firings.length];
        Successors scratch = new Successors(store.width());
        scratch.countInto(counted);
        for (long state = first; state < end; state++) {
            try {
                cursor.load(store.read(state), 0);
                if (!cursor.isCut()) {
                    cursor.successors(scratch);
                }
            } catch (ModelFault | Outgrown asBefore) {
                // It has counted as far as it did then.
            }
            scratch.truncate(0);
        }
        Arrays.setAll(firings, action -> firings[action] - counted[action]);
    }

    public PlainState decode(long state) {
        return encoding.decode(store.read(state), 0);
    }

    public List<PlainState> decode(Successors states) {
        List<PlainState> decoded = new ArrayList<>();
        for (int offset = 0; offset < states.end(); offset += states.width()) {
            decoded.add(encoding.decode(states.words(), offset));
        }
        return decoded;
    }

    /** The states with these numbers, decoded one at a time as they are read. */
    public List<PlainState> decode(long[] states) {
        return new AbstractList<>() {
            @Override
            public PlainState get(int index) {
                return decode(states[index]);
            }

            @Override
            public int size() {
                return states.length;
            }
        };
    }

    public void widen(Outgrown outgrown) {
        encoding = outgrown.wider();
        cursor = encoding.newCursor();
        loaded = new long[encoding.words()];
        try {
            store.repack(encoding.words(), outgrown.repacker());
        } catch (StoreFull halfWay) {
            lost = halfWay;
            throw halfWay;
        }
    }

    public void requireWhole() {
        if (lost != null) {
            throw lost;
        }
    }
}
