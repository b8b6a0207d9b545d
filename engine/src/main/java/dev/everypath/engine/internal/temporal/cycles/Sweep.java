package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.search.Shortcuts;
import dev.everypath.engine.internal.store.Rows;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** A breadth-first search in a product, which remembers how it came to each node. A row is a node's place in its queue. */
final class Sweep {
    static final long NONE = -1;

    private static final int QUEUED = 1;
    private static final int VISITED = 2;
    private static final int NODE = 0;
    private static final int PARENT = 1;

    /** Hears of one edge on a path. */
    interface Follower {
        void follow(long target, long marks, int team);
    }

    private final Product product;
    private final Product.Edges edges;
    private final NodeTable seen;
    private final Rows queue;
    private long next;
    private long levelEnd;
    private long depth;
    private long nodes;
    private long transitions;

    Sweep(Product product) {
        this.product = product;
        this.edges = product.newEdges();
        this.seen = new NodeTable(product);
        this.queue = new Rows(2, product.graph.ledger());
    }

    /** Forgets all, and starts from these nodes. */
    void restart(long... starts) {
        new Nodes(queue, 0).forEach(node -> seen.set(node, 0));
        queue.clear();
        next = 0;
        depth = 0;
        nodes = 0;
        transitions = 0;
        for (long start : starts) {
            offer(start, NONE);
        }
        levelEnd = queue.size();
    }

    boolean hasNext() {
        return next < queue.size();
    }

    /** The row that is visited next. All before it have been. */
    long next() {
        return next;
    }

    /** The depth of the next row. */
    long depth() {
        return next == levelEnd ? depth + 1 : depth;
    }

    long node(long row) {
        return queue.get(row, NODE);
    }

    boolean hasVisited(long node) {
        return seen.get(node) == VISITED;
    }

    Extent extent() {
        return new Extent(nodes, transitions, depth);
    }

    /** Visits the next row, and queues its successors in the region. It stays at a final node, and returns false. */
    boolean advance(LongPredicate region) {
        product.graph.brake().haltIfRequested();
        edges.open(node(next));
        if (edges.isFinal()) {
            return false;
        }
        if (next == levelEnd) {
            levelEnd = queue.size();
            depth++;
        }
        while (edges.next()) {
            transitions++;
            if (region.test(edges.target())) {
                offer(edges.target(), next);
            }
        }
        seen.set(node(next++), VISITED);
        return true;
    }

    /** Goes on to the nearest node that is wanted, and returns its row, or {@link #NONE}. */
    long find(LongPredicate region, LongPredicate wanted) {
        while (hasNext() && !wanted.test(node(next))) {
            if (!advance(region)) {
                next++;
            }
        }
        return hasNext() ? next : NONE;
    }

    /** The run from a start to this row. */
    Course courseTo(long row) {
        long[] path = pathTo(row);
        Course course = new Course(Product.state(path[0]));
        follow(path, (target, marks, team) -> course.add(Product.state(target), team));
        return course;
    }

    void followTo(long row, Follower follower) {
        follow(pathTo(row), follower);
    }

    void release() {
        seen.release();
        queue.release();
    }

    private void follow(long[] path, Follower follower) {
        for (int i = 1; i < path.length; i++) {
            edges.open(path[i - 1]);
            boolean found = false;
            while (!found && edges.next()) {
                found = edges.target() == path[i];
            }
            follower.follow(path[i], edges.marks(), edges.team());
        }
    }

    private long[] pathTo(long row) {
        LongStream.Builder backwards = LongStream.builder();
        for (long current = row; current != NONE; current = queue.get(current, PARENT)) {
            backwards.add(node(current));
        }
        return Shortcuts.reversed(backwards.build().toArray());
    }

    private void offer(long node, long parent) {
        if (seen.get(node) == 0) {
            long row = queue.append();
            queue.set(row, NODE, node);
            queue.set(row, PARENT, parent);
            seen.set(node, QUEUED);
            nodes++;
        }
    }
}
