package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.Worklist;
import dev.everypath.engine.internal.temporal.graph.StateGraph;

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

    private final Product product;
    private final StateGraph graph;
    private final int[] groups;
    private final Obligations obligations;
    private final NodeTable values;
    private Worklist waiting;
    private Worklist left;

    /** What the pass that is running reads, and what it writes. */
    private Worklist source;

    private Worklist spare;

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
        this.source = nodes;
        this.spare = new Worklist(graph.ledger(), graph.pace());
        this.effortLeft = EFFORT_THAT_IS_FREE
                + nodes.size() * PASSES_FOR_A_WORKER * graph.crew().size();
    }

    /** False if something is left, or if finding out has taken too long. */
    boolean leavesNothing() {
        try {
            values.reserve(graph.size());
            left = pass(left, this::keepRecurrent, left);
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
            spare.release();
        }
    }

    private void removeOrphans() {
        effortLeft -= left.size();
        waiting = pass(left, this::countEdges, waiting);
        waiting = pass(left, this::listOrphans, waiting);
        if (flood(this::dropEdges) == left.size()) {
            left.clear();
        }
        left = pass(left, this::keepWithPredecessors, left);
    }

    private void removeUnreached() {
        effortLeft -= left.size();
        waiting = pass(left, this::passOn, waiting);
        flood(this::passOn);
        left = pass(left, this::keepReached, left);
    }

    /** Visits the waiting nodes, and those that this makes wait, until none does. Returns the number of visits. */
    private long flood(Worklist.Step step) {
        long visits = 0;
        while (waiting.size() > 0) {
            visits += waiting.size();
            waiting = pass(waiting, step, waiting);
        }
        effortLeft -= visits;
        return visits;
    }

    /**
     * Returns what a step yields for some nodes, as a list that takes another's place. Each step has a loop of its own:
     * the JIT would compile a common one again for each, while all workers wait in slow code.
     */
    private Worklist pass(Worklist nodes, Worklist.Step step, Worklist replaced) {
        Worklist yielded = spare;
        source = nodes;
        yielded.clear();
        yielded.collect(0, nodes.size(), (worker, first, end, out) -> {
            graph.brake().haltIfRequested();
            step.take(worker, first, end, out);
        });
        spare = replaced;
        return yielded;
    }

    private void keepRecurrent(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            if (groups[Product.phase(node)] >= 0) {
                values.set(node, LEFT);
                out.add(node);
            }
        }
    }

    private void countEdges(int worker, long first, long end, Worklist.Outbox out) {
        Product.Edges edges = product.newEdges();
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            for (edges.openKnown(node); edges.next(); ) {
                long target = edges.target();
                if (isInside(node, target)) {
                    values.increment(target);
                }
            }
        }
    }

    private void listOrphans(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            if (values.get(node) == LEFT) {
                out.add(node);
            }
        }
    }

    private void dropEdges(int worker, long first, long end, Worklist.Outbox out) {
        Product.Edges edges = product.newEdges();
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            for (edges.openKnown(node); edges.next(); ) {
                long target = edges.target();
                if (isInside(node, target) && values.getAndAdd(target, -1) == LEFT + 1) {
                    out.add(target);
                }
            }
        }
    }

    private void keepWithPredecessors(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            keepIf(values.get(node) > LEFT, node, LEFT | QUEUED, out);
        }
    }

    private void passOn(int worker, long first, long end, Worklist.Outbox out) {
        Product.Edges edges = product.newEdges();
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            int met = values.getAndClearBits(node, QUEUED) >>> OBLIGATION_SHIFT | obligations.metAt(node);
            for (edges.openKnown(node); edges.next(); ) {
                long target = edges.target();
                int passed = (met | obligations.metBy(edges)) << OBLIGATION_SHIFT;
                if (isInside(node, target)
                        && (passed & ~values.get(target)) != 0
                        && (values.getAndSetBits(target, passed | QUEUED) & QUEUED) == 0) {
                    out.add(target);
                }
            }
        }
    }

    private void keepReached(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = source.get(i);
            keepIf((obligations.dueAt(node) << OBLIGATION_SHIFT & ~values.get(node)) == 0, node, LEFT, out);
        }
    }

    private void keepIf(boolean stays, long node, int value, Worklist.Outbox out) {
        values.set(node, stays ? value : 0);
        if (stays) {
            out.add(node);
        }
    }

    private boolean isInside(long node, long target) {
        return groups[Product.phase(node)] == groups[Product.phase(target)] && values.get(target) != 0;
    }
}
