package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.Worklist;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.function.LongPredicate;

/**
 * Removes, on all workers, nodes that lie on no accepted, fair cycle, as the algorithm OWCTY does. Two steps take turns.
 * One removes each node that has no predecessor left. The other passes the {@link Obligations} that are met along the
 * edges, and removes each node that some obligation does not reach.
 */
final class Pruning {
    /** The value of a node that is left. One step adds the number of its predecessors, the other the bits below. */
    private static final int LEFT = 1;

    private static final int QUEUED = 2;
    private static final int OBLIGATION_SHIFT = 2;
    private static final int OBLIGATION_BITS = 29;

    /** Beyond so many passes over all nodes for each worker, a depth-first search on one would have been quicker. */
    private static final int PASSES_FOR_A_WORKER = 6;

    private static final int EFFORT_THAT_IS_FREE = 1 << 16;

    private interface Visit {
        void visit(long node, Product.Edges edges, Worklist.Outbox out);
    }

    private final Product product;
    private final StateGraph graph;
    private final int[] groups;
    private final Obligations obligations;
    private final NodeTable values;
    private Worklist left;
    private Worklist waiting;
    private Worklist following;
    private long effortLeft;

    /**
     * Prunes a set of nodes that no edge leaves, and uses the list up.
     *
     * @param groups for each phase, as {@link AutomatonWatcher#recurrentGroups} gives them
     */
    Pruning(Product product, int[] groups, Worklist nodes) {
        this.product = product;
        this.graph = product.graph;
        this.groups = groups;
        this.obligations = new Obligations(product, OBLIGATION_BITS);
        this.values = new NodeTable(product);
        this.left = nodes;
        this.waiting = new Worklist(graph.ledger(), graph.pace());
        this.following = new Worklist(graph.ledger(), graph.pace());
        this.effortLeft = EFFORT_THAT_IS_FREE
                + nodes.size() * PASSES_FOR_A_WORKER * graph.crew().size();
    }

    /** False if something is left, or if finding out has taken too long. */
    boolean leavesNothing() {
        try {
            values.reserve(graph.size());
            keep(node -> groups[Product.phase(node)] >= 0, LEFT);
            long before = Long.MAX_VALUE;
            while (left.size() > 0 && left.size() < before && effortLeft > 0) {
                before = left.size();
                removeOrphans();
                removeUnreached();
            }
            return left.size() == 0;
        } finally {
            values.release();
            left.release();
            waiting.release();
            following.release();
        }
    }

    private void removeOrphans() {
        visitAll(left, this::countEdges);
        select(node -> values.get(node) == LEFT);
        flood(this::dropEdges);
        keep(node -> values.get(node) > LEFT, LEFT | QUEUED);
    }

    private void removeUnreached() {
        visitAll(left, this::passOn);
        swapLists();
        flood(this::passOn);
        keep(node -> (obligations.dueAt(node) << OBLIGATION_SHIFT & ~values.get(node)) == 0, LEFT);
    }

    private void countEdges(long node, Product.Edges edges, Worklist.Outbox out) {
        while (edges.next()) {
            long target = edges.target();
            if (isInside(node, target)) {
                values.increment(target);
            }
        }
    }

    private void dropEdges(long node, Product.Edges edges, Worklist.Outbox out) {
        while (edges.next()) {
            long target = edges.target();
            if (isInside(node, target) && values.getAndAdd(target, -1) == LEFT + 1) {
                out.add(target);
            }
        }
    }

    private void passOn(long node, Product.Edges edges, Worklist.Outbox out) {
        int met = values.getAndClearBits(node, QUEUED) >>> OBLIGATION_SHIFT | obligations.metAt(node);
        while (edges.next()) {
            long target = edges.target();
            int passed = (met | obligations.metBy(edges)) << OBLIGATION_SHIFT;
            if (isInside(node, target)
                    && (passed & ~values.get(target)) != 0
                    && (values.getAndSetBits(target, passed | QUEUED) & QUEUED) == 0) {
                out.add(target);
            }
        }
    }

    private boolean isInside(long node, long target) {
        return groups[Product.phase(node)] == groups[Product.phase(target)] && values.get(target) != 0;
    }

    /** Visits the waiting nodes, and those that this makes wait, until none does. */
    private void flood(Visit visit) {
        while (waiting.size() > 0) {
            visitAll(waiting, visit);
            swapLists();
        }
    }

    private void visitAll(Worklist nodes, Visit visit) {
        effortLeft -= nodes.size();
        following.clear();
        following.collect(0, nodes.size(), (worker, first, end, out) -> {
            graph.brake().haltIfRequested();
            Product.Edges edges = product.newEdges();
            for (long i = first; i < end; i++) {
                long node = nodes.get(i);
                edges.openKnown(node);
                visit.visit(node, edges, out);
            }
        });
    }

    private void swapLists() {
        Worklist done = waiting;
        waiting = following;
        following = done;
    }

    /** Makes the waiting nodes those of the left ones that pass a test. */
    private void select(LongPredicate test) {
        waiting.clear();
        waiting.collect(0, left.size(), (worker, first, end, out) -> {
            graph.brake().haltIfRequested();
            for (long i = first; i < end; i++) {
                if (test.test(left.get(i))) {
                    out.add(left.get(i));
                }
            }
        });
    }

    /** Removes the nodes that fail a test, and gives the others a value. */
    private void keep(LongPredicate test, int value) {
        select(node -> {
            boolean stays = test.test(node);
            if (stays || values.get(node) != 0) {
                values.set(node, stays ? value : 0);
            }
            return stays;
        });
        Worklist before = left;
        left = waiting;
        waiting = before;
    }
}
