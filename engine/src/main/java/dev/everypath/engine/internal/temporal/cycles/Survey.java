package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.Worklist;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.concurrent.atomic.LongAdder;

/** Finds the nodes of a product breadth first, on all workers, and expands just the states that those need. */
final class Survey {
    private static final int FOUND = 1;

    private final Product product;
    private final AutomatonWatcher watcher;
    private final StateGraph graph;
    private final Worklist nodes;
    private final Worklist errands;
    private final NodeTable found;

    /** A bit for each state that is on its way to being expanded. */
    private final IntPages requested;

    private final LongAdder transitions = new LongAdder();
    private volatile boolean metFinalNode;
    private long next;
    private long levelEnd;
    private long depth;

    Survey(Product product, AutomatonWatcher watcher, long[] starts) {
        this.product = product;
        this.watcher = watcher;
        this.graph = product.graph;
        this.nodes = new Worklist(graph.ledger(), graph.pace());
        this.errands = new Worklist(graph.ledger(), graph.pace());
        this.found = new NodeTable(product);
        this.requested = new IntPages(graph.ledger());
        for (long start : starts) {
            found.set(start, FOUND);
            nodes.add(start);
        }
        levelEnd = nodes.size();
    }

    /** Visits this many more nodes, unless it meets a final one or runs out. */
    void advance(long quota) {
        long stopAt = next + quota;
        while (next < stopAt && !isComplete() && !metFinalNode) {
            graph.brake().haltIfRequested();
            if (next == levelEnd) {
                levelEnd = nodes.size();
                depth++;
            }
            long end = Math.min(levelEnd, stopAt);
            prepare(next, end);
            found.reserve(graph.size());
            nodes.collect(next, end, this::follow);
            next = end;
        }
    }

    boolean isComplete() {
        return next == nodes.size();
    }

    boolean metFinalNode() {
        return metFinalNode;
    }

    Extent extent() {
        return new Extent(nodes.size(), transitions.sum(), depth);
    }

    /** Whether a complete survey shows that no cycle is accepted and fair. If not, there may still be none. */
    boolean provesEmpty() {
        found.release();
        return new Pruning(product, watcher.recurrentGroups(), nodes).leavesNothing();
    }

    void release() {
        nodes.release();
        errands.release();
        found.release();
        requested.release();
    }

    /** After this, opening the edges of these nodes changes nothing. */
    private void prepare(long first, long end) {
        watcher.reserve();
        errands.clear();
        errands.collect(first, end, this::listUnread);
        for (long i = 0; i < errands.size(); i++) {
            watcher.turns(Product.phase(errands.get(i)), Product.state(errands.get(i)));
        }
        if (!graph.isWhole()) {
            requested.reserve(graph.size() / Integer.SIZE);
            errands.clear();
            errands.collect(first, end, this::listUnexpanded);
            graph.expandAll(errands::get, errands.size());
        }
    }

    private void listUnread(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = nodes.get(i);
            if (!watcher.tryToRead(worker, Product.phase(node), Product.state(node))) {
                out.add(node);
            }
        }
    }

    private void listUnexpanded(int worker, long first, long end, Worklist.Outbox out) {
        for (long i = first; i < end; i++) {
            long node = nodes.get(i);
            int state = Product.state(node);
            if (!graph.isExpanded(state)
                    && Product.goOn(watcher.knownTurns(Product.phase(node), state))
                    && (requested.getAndSetBits(state / Integer.SIZE, 1 << state) & 1 << state) == 0) {
                out.add(state);
            }
        }
    }

    private void follow(int worker, long first, long end, Worklist.Outbox out) {
        Product.Edges edges = product.newEdges();
        long followed = 0;
        for (long i = first; i < end; i++) {
            edges.openKnown(nodes.get(i));
            if (edges.isFinal()) {
                metFinalNode = true;
            }
            for (; edges.next(); followed++) {
                long target = edges.target();
                if (found.get(target) == 0 && found.getAndSetBits(target, FOUND) == 0) {
                    out.add(target);
                }
            }
        }
        transitions.add(followed);
    }
}
