package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Rounds;
import dev.everypath.engine.internal.store.StateStore;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Visits states in the order they were stored: in batches on one worker, or in {@link Rounds} on all. Either way, the
 * outcome is that of visiting them one at a time.
 */
final class BreadthFirst extends Walk {
    private final StateStore store;
    private final Marks marks;
    private final Rounds rounds;
    private final SharedVisits shared;

    /** Close to the state budget, a batch might hold a state too many. */
    private boolean oneAtATime;

    private long initialStates;
    private long next;
    private long layerEnd;
    private long depth;

    BreadthFirst(Setting setting, Encoding encoding, Crew crew) {
        super(setting, encoding, Role.MAIN, crew);
        this.store = graph.store();
        this.marks = new Marks(setting.ledger());
        this.rounds = new Rounds(store, crew, new Pace(crew, setting.space()::isThreadSafe));
        this.shared = new SharedVisits(this, rounds);
    }

    @Override
    void start() {
        Successors initial = initialStates();
        try {
            store.addAll(initial.words(), initial.end());
        } finally {
            initialStates = store.size();
            layerEnd = initialStates;
        }
        setting.findings().reportLevel(layerEnd);
    }

    @Override
    boolean advance(int quota) {
        rounds.pace().note(next);
        long stopAt = next + quota;
        while (next < stopAt && next < store.size()) {
            if (next == layerEnd) {
                layerEnd = store.size();
                depth++;
                setting.findings().reportLevel(layerEnd);
            }
            visitSome();
        }
        return next < store.size();
    }

    @Override
    long visited() {
        return next;
    }

    @Override
    void checkUnvisited() {
        layerEnd = store.size();
        depth = Visitor.NO_FURTHER;
        oneAtATime = false;
        while (next < layerEnd) {
            visitSome();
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
        return store.size() - 1;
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

    private void visitSome() {
        if (!oneAtATime && rounds.shares(next, layerEnd)) {
            next = shared.visit(next, layerEnd, depth, marks);
            auditSamples();
            return;
        }
        Surprise surprise = visitBatch();
        auditSamples();
        if (surprise != null) {
            seeTo(surprise, next);
        }
    }

    private @Nullable Surprise visitBatch() {
        Visitor visitor = visitor(Crew.LEADER);
        Successors buffer = visitor.buffer;
        buffer.truncate(0);
        long reached = visitor.visitBatch(next, Math.min(layerEnd, next + (oneAtATime ? 1 : StateStore.BATCH)), depth);
        Surprise surprise = visitor.takeSurprise();
        if (!oneAtATime && buffer.count() > store.room()) {
            visitor.tally.clear();
            visitor.uncount(next, reached, depth);
            oneAtATime = true;
            return null;
        }
        tally.takeFrom(visitor.tally);
        marks.add(next, store.size());
        next = reached;
        store.addAll(buffer.words(), buffer.end());
        return surprise;
    }

    /**
     * The state that first led to this one. If the model does not do the same twice, none may do so now. Any earlier
     * state will then serve: the replay stops where the path breaks, and says so.
     */
    private long parentOf(long child, Successors children) {
        long[] words = store.read(child);
        Marks.Stretch candidates = marks.parentsOf(child);
        for (long parent = candidates.first(); parent < Math.min(candidates.end(), next); parent++) {
            if (graph.expandAgain(parent, children) && children.contains(words, 0)) {
                return parent;
            }
        }
        return candidates.first();
    }
}
