package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.StateStore;
import org.jspecify.annotations.Nullable;

/** One worker's means to check and expand stored states. It changes nothing that other workers share. */
final class Visitor {
    /** As a depth: check the state, and do not expand it. */
    static final long NO_FURTHER = Long.MAX_VALUE;

    /** The last state overshoots this, and mostly still fits into one of the store's batches. */
    private static final int SUCCESSORS_IN_A_BATCH = StateStore.BATCH / 16 * 15;

    final Tally tally = new Tally();
    final Successors buffer;

    private final StateStore store;
    private final Cursor cursor;
    private final long[] words;
    private final Watch watch;
    private final Audit audit;
    private final Brake brake;
    private final long maxDepth;
    private final long[] firings;
    private final long[] maxima;
    private @Nullable Surprise surprise;

    /** It serves until the graph is widened. Then another takes over its counts. */
    Visitor(Walk walk, Cursor cursor, @Nullable Visitor predecessor) {
        this.store = walk.graph.store();
        this.buffer = walk.graph.newBuffer();
        this.cursor = cursor;
        this.words = new long[store.width()];
        this.watch = walk.watch;
        this.audit = walk.audit;
        this.brake = walk.setting.brake();
        this.maxDepth = Math.min(walk.setting.options().budget().depth(), NO_FURTHER - 1);
        this.firings = predecessor == null ? new long[walk.actions] : predecessor.firings;
        this.maxima = predecessor == null ? watch.newMaxima() : predecessor.maxima;
    }

    long[] firings() {
        return firings;
    }

    long[] maxima() {
        return maxima;
    }

    @Nullable
    Surprise takeSurprise() {
        Surprise met = surprise;
        surprise = null;
        return met;
    }

    /**
     * Visits states in order, until the buffer holds a batch or there is a surprise. Steps that change nothing may be
     * left out of the buffer.
     *
     * @return the first state that was not visited
     */
    long visitBatch(long first, long end, long depth) {
        long full = (long) SUCCESSORS_IN_A_BATCH * buffer.width();
        long state = first;
        for (; state < end && buffer.end() < full; state++) {
            int from = buffer.end();
            if (!visit(state, depth)) {
                break;
            }
            buffer.dropCopies(from, words, 0);
        }
        return state;
    }

    /** Checks a state and appends its successors to the buffer; or else meets a surprise, and leaves no trace. */
    boolean visit(long state, long depth) {
        brake.haltIfRequested();
        try {
            cursor.load(store.read(state, words), 0);
            Agenda.Item decided = watch.firstDecided(cursor);
            if (decided != null) {
                return meet(new Surprise.Decides(decided));
            }
            watch.measure(cursor, maxima);
            if (cursor.isCut()) {
                tally.cutByModel = true;
                return true;
            } else if (depth > maxDepth) {
                tally.cutByDepth = true;
                return true;
            }
        } catch (ModelFault | Outgrown failure) {
            return meet(failure);
        }
        return expand(state, depth);
    }

    /** Takes back the firings of states whose visits are void. */
    void uncount(long first, long end, long depth) {
        if (depth <= maxDepth) {
            Graph.uncount(store, cursor, first, end, firings);
        }
    }

    private boolean expand(long state, long depth) {
        int from = buffer.end();
        tally.deepest = Math.max(tally.deepest, depth);
        buffer.countInto(firings);
        try {
            cursor.successors(buffer);
            int faults = buffer.takeFaults();
            if (watch.isNews(faults)) {
                meet(new Surprise.Faults(faults));
            } else if (faults == 0 && buffer.end() == from && watch.wantsDeadlock() && !cursor.isValidEnd()) {
                meet(new Surprise.Deadlock());
            } else {
                tally.transitions += (buffer.end() - from) / buffer.width();
                if (audit.isDue(state)) {
                    keepSample(state, from, faults);
                }
                return true;
            }
        } catch (ModelFault | Outgrown failure) {
            meet(failure);
        }
        buffer.truncate(from);
        buffer.takeFaults();
        uncount(state, state + 1, depth);
        return false;
    }

    private void keepSample(long state, int from, int faults) {
        tally.samples.add(new Tally.Sample(state, buffer.copyFrom(from), faults));
    }

    private boolean meet(RuntimeException failure) {
        return meet(
                failure instanceof Outgrown outgrown ? new Surprise.TooNarrow(outgrown) : new Surprise.ModelError());
    }

    private boolean meet(Surprise met) {
        surprise = met;
        return false;
    }
}
