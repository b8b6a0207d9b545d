package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.store.StateStore;
import java.util.Objects;
import java.util.stream.LongStream;

/**
 * Follows the first successor that is new, and backs up when there is none.
 *
 * <p>A frame holds a state and how far its successors have been tried, but not the successors: they are generated again
 * on return, which keeps a stack of millions of frames small.
 */
final class DepthFirst extends Walk {
    private static final int STATE = 0;
    private static final int TRIED = 1;
    private static final long UNVISITED = -1;
    private static final long ALL = Long.MAX_VALUE;

    /** The frame below all others, whose successors are the initial states. */
    private static final long ROOT = StateStore.ABSENT;

    private final Rows stack;
    private Successors initialStates;
    private long visited;

    DepthFirst(Setting setting, Encoding encoding, Role role) {
        super(setting, encoding, role, Crew.alone());
        this.stack = new Rows(2, setting.ledger());
        this.initialStates = graph.newBuffer();
    }

    @Override
    void start() {
        initialStates = initialStates();
        push(ROOT, 0);
    }

    @Override
    boolean advance(int quota) {
        long stopAt = visited() + quota;
        while (stack.size() > 0 && visited() < stopAt) {
            step();
        }
        return stack.size() > 0;
    }

    @Override
    long visited() {
        return visited;
    }

    @Override
    long[] pathTo(long state, int limit) {
        long[] path = new long[(int) Math.min(limit, stack.size() - 1)];
        for (int i = 0; i < path.length; i++) {
            path[i] = stack.get(stack.size() - path.length + i, STATE);
        }
        return path;
    }

    /** The stack has moved on, but states were stored after their parents, so one pass backwards finds a path. */
    @Override
    long[] pathToVisited(long state) {
        StateStore store = graph.store();
        Successors children = graph.newBuffer();
        LongStream.Builder backwards = LongStream.builder().add(state);
        long[] child = store.read(state);
        for (long parent = state - 1; parent >= 0 && !initialStates.contains(child, 0); parent--) {
            if (graph.expandAgain(parent, children) && children.contains(child, 0)) {
                backwards.add(parent);
                store.read(parent, child);
            }
        }
        return Shortcuts.reversed(backwards.build().toArray());
    }

    @Override
    long latest() {
        return stack.get(stack.size() - 1, STATE);
    }

    @Override
    boolean findsShortestRuns() {
        return false;
    }

    @Override
    void release() {
        super.release();
        stack.release();
    }

    private void step() {
        long frame = stack.size() - 1;
        long state = stack.get(frame, STATE);
        long tried = stack.get(frame, TRIED);
        Visitor visitor = visitor(Crew.LEADER);
        Successors buffer = visitor.buffer;
        buffer.truncate(0);
        if (tried == UNVISITED) {
            visit(visitor, frame, state);
        } else if (tried == ALL) {
            stack.removeLast();
        } else if (state == ROOT) {
            descend(frame, initialStates, (int) tried);
        } else {
            setting.brake().haltIfRequested();
            if (!graph.expandAgain(state, buffer)) {
                throw replay(pathTo(state, WHOLE_PATH)).diverged("the last state failed only one time in two");
            }
            descend(frame, buffer, (int) tried);
        }
    }

    private void visit(Visitor visitor, long frame, long state) {
        boolean isVisited = visitor.visit(state, frame - 1);
        tally.takeFrom(visitor.tally);
        auditSamples();
        if (isVisited) {
            visited++;
            descend(frame, visitor.buffer, 0);
            return;
        }
        Surprise surprise = Objects.requireNonNull(visitor.takeSurprise());
        seeTo(surprise, state);
        if (surprise instanceof Surprise.TooNarrow) {
            initialStates = initialStates();
        }
    }

    /** Pushes the first successor that is new, or pops the frame. */
    private void descend(long frame, Successors successors, int tried) {
        int width = successors.width();
        for (int offset = tried * width; offset < successors.end(); offset += width) {
            if (graph.store().add(successors.words(), offset)) {
                int following = offset + width;
                stack.set(frame, TRIED, following == successors.end() ? ALL : following / width);
                push(graph.store().size() - 1, UNVISITED);
                return;
            }
        }
        stack.removeLast();
    }

    private void push(long state, long tried) {
        long frame = stack.append();
        stack.set(frame, STATE, state);
        stack.set(frame, TRIED, tried);
    }
}
