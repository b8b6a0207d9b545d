package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.store.StateStore;
import java.util.stream.LongStream;

/**
 * Visits states in the order they were stored.
 *
 * <p>It keeps no link from a state to its parent. Parents are visited in order and their children are stored in order,
 * so a rare mark of both positions narrows a state's parent down to a few dozen states, which are expanded again.
 */
final class BreadthFirst extends Walk {
    private static final int STATES_BETWEEN_MARKS = 64;

    /** More than the store looks up at once, as it sifts most of them out first. */
    private static final int SUCCESSORS_IN_A_BATCH = 2 * StateStore.BATCH;

    private static final int FIRST_PARENT = 0;
    private static final int FIRST_CHILD = 1;

    private final Rows marks;
    private long initialStates;
    private long nextMark;
    private long next;
    private long layerEnd;
    private long depth;

    BreadthFirst(Setting setting, Encoding encoding) {
        super(setting, encoding, Role.MAIN);
        this.marks = new Rows(2, setting.ledger());
    }

    @Override
    void start() {
        bufferInitialStates();
        try {
            storeBuffer();
        } finally {
            initialStates = graph.store().size();
            layerEnd = initialStates;
        }
        setting.findings().reportLevel(layerEnd);
    }

    @Override
    boolean advance(int quota) {
        long stopAt = next + quota;
        while (next < stopAt && next < graph.store().size()) {
            if (next == layerEnd) {
                layerEnd = graph.store().size();
                depth++;
                setting.findings().reportLevel(layerEnd);
            }
            if (next >= nextMark) {
                mark();
            }
            try {
                visitBatch();
                storeBuffer();
            } catch (Outgrown outgrown) {
                storeBuffer();
                widen(outgrown);
            }
        }
        return next < graph.store().size();
    }

    @Override
    void checkUnvisited() {
        for (; next < graph.store().size(); next++) {
            setting.brake().haltIfRequested();
            try {
                check(next);
            } catch (ModelFault fault) {
                throw brokenAt(next);
            }
        }
    }

    @Override
    long[] pathTo(long state, int limit) {
        Successors children = graph.newBuffer();
        LongStream.Builder backwards = LongStream.builder();
        long current = state;
        backwards.add(current);
        for (int length = 1; length < limit && current >= initialStates; length++) {
            setting.brake().haltIfRequested();
            current = parentOf(current, children);
            backwards.add(current);
        }
        return Shortcuts.reversed(backwards.build().toArray());
    }

    @Override
    long latest() {
        return graph.store().size() - 1;
    }

    @Override
    boolean findsShortestRuns() {
        return true;
    }

    @Override
    void release() {
        super.release();
        marks.release();
    }

    private void visitBatch() {
        StateStore store = graph.store();
        long full = (long) SUCCESSORS_IN_A_BATCH * buffer.width();
        long end = Math.min(layerEnd, next + StateStore.BATCH);
        do {
            int from = buffer.end();
            visit(next, depth);
            buffer.dropCopies(from, store.page(next), store.offset(next));
            next++;
        } while (next < end && buffer.end() < full);
    }

    private void storeBuffer() {
        int end = buffer.end();
        buffer.truncate(0);
        graph.store().addAll(buffer.words(), end);
    }

    private void mark() {
        long mark = marks.append();
        marks.set(mark, FIRST_PARENT, next);
        marks.set(mark, FIRST_CHILD, graph.store().size());
        nextMark = next + STATES_BETWEEN_MARKS;
    }

    /**
     * The state that first led to this one. If the model does not do the same twice, none may do so now. Any earlier
     * state will then serve: the replay stops where the path breaks, and says so.
     */
    private long parentOf(long child, Successors children) {
        StateStore store = graph.store();
        long mark = lastMarkBefore(child);
        long first = marks.get(mark, FIRST_PARENT);
        long end = Math.min(child, mark + 1 < marks.size() ? marks.get(mark + 1, FIRST_PARENT) : next);
        for (long parent = first; parent < end; parent++) {
            if (graph.expandAgain(parent, children) && children.contains(store.page(child), store.offset(child))) {
                return parent;
            }
        }
        return first;
    }

    private long lastMarkBefore(long child) {
        long low = 0;
        long high = marks.size() - 1;
        while (low < high) {
            long middle = (low + high + 1) >>> 1;
            if (marks.get(middle, FIRST_CHILD) <= child) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
