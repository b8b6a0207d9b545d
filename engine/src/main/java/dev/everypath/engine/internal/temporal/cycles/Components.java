package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.Rows;
import java.util.OptionalLong;

/**
 * Finds the strongly connected components that have a cycle with every mark, by Couvreur's depth-first search. Its
 * stacks are on the heap.
 */
final class Components {
    /** Hears of a strongly connected set of nodes that has every mark, and says whether to stop. */
    interface Listener {
        boolean accepting(Nodes component);
    }

    private static final int DONE = -1;
    private static final int ADMITTED = -2;
    private static final long HAS_CYCLE = Long.MIN_VALUE;
    private static final int NODES_BETWEEN_CHECKPOINTS = 1024;

    private static final int ROOT_RANK = 0;
    private static final int ROOT_MARKS = 1;
    private static final int ROOT_ENTRY_MARKS = 2;
    private static final int FRAME_RANK = 0;
    private static final int FRAME_POSITION = 1;

    private final Product.Edges edges;
    private final long accepting;
    private final int unvisited;
    private final boolean eager;
    private final Runnable checkpoint;

    /** For a node on the live stack, its row there plus one. */
    private final NodeTable ranks;

    private final Rows live;
    private final Rows roots;
    private final Rows frames;
    private long visited;
    private long visitedAtLastOffer;
    private long transitions;
    private long deepest;
    private boolean stoppedAtFinalNode;

    private Components(Product product, int unvisited, boolean eager, Runnable checkpoint) {
        this.edges = product.newEdges();
        this.accepting = product.watcher.allMarks() | HAS_CYCLE;
        this.unvisited = unvisited;
        this.eager = eager;
        this.checkpoint = checkpoint;
        this.ranks = new NodeTable(product);
        this.live = new Rows(1, product.graph.ledger());
        this.roots = new Rows(3, product.graph.ledger());
        this.frames = new Rows(2, product.graph.ledger());
    }

    /** Goes wherever edges lead, and offers parts of a component before the whole is known. */
    static Components exploring(Product product, Runnable checkpoint) {
        return new Components(product, 0, true, checkpoint);
    }

    /** Goes only to nodes that it has been told to {@link #admit}, and offers whole components alone. */
    static Components confined(Product product) {
        return new Components(product, ADMITTED, false, product.graph.brake()::haltIfRequested);
    }

    void admit(long node) {
        ranks.set(node, ADMITTED);
    }

    /** Says whether it stopped early, for the listener or at a final node. It cannot go on after that. */
    boolean search(long start, Listener listener) {
        if (ranks.get(start) != unvisited) {
            return false;
        }
        enter(start, 0);
        while (!edges.isFinal()) {
            if (edges.next()) {
                if (follow(listener)) {
                    return true;
                }
            } else if (leave(listener)) {
                return true;
            } else if (frames.size() == 0) {
                return false;
            }
        }
        stoppedAtFinalNode = true;
        return true;
    }

    boolean hasVisited(long node) {
        return ranks.get(node) != unvisited;
    }

    OptionalLong finalNode() {
        return stoppedAtFinalNode ? OptionalLong.of(live.get(live.size() - 1, 0)) : OptionalLong.empty();
    }

    Extent extent() {
        return new Extent(visited, transitions, deepest);
    }

    void release() {
        ranks.release();
        live.release();
        roots.release();
        frames.release();
    }

    private boolean follow(Listener listener) {
        transitions++;
        long target = edges.target();
        int rank = ranks.get(target);
        if (rank == unvisited) {
            frames.set(frames.size() - 1, FRAME_POSITION, edges.position());
            enter(target, edges.marks());
        } else if (rank > 0) {
            return closeCycle(rank, edges.marks()) && eager && offerPart(listener);
        }
        return false;
    }

    private void enter(long node, long entryMarks) {
        if (++visited % NODES_BETWEEN_CHECKPOINTS == 0) {
            checkpoint.run();
        }
        live.set(live.append(), 0, node);
        int rank = Math.toIntExact(live.size());
        ranks.set(node, rank);
        long root = roots.append();
        roots.set(root, ROOT_RANK, rank);
        roots.set(root, ROOT_MARKS, 0);
        roots.set(root, ROOT_ENTRY_MARKS, entryMarks);
        deepest = Math.max(deepest, frames.size());
        frames.set(frames.append(), FRAME_RANK, rank);
        edges.open(node);
    }

    /** Merges the components on the cycle, and says whether the result has every mark. */
    private boolean closeCycle(int rank, long edgeMarks) {
        long marks = edgeMarks | HAS_CYCLE;
        long root = roots.size() - 1;
        for (; roots.get(root, ROOT_RANK) > rank; root--) {
            marks |= roots.get(root, ROOT_MARKS) | roots.get(root, ROOT_ENTRY_MARKS);
            roots.removeLast();
        }
        marks |= roots.get(root, ROOT_MARKS);
        roots.set(root, ROOT_MARKS, marks);
        return marks == accepting;
    }

    /** A part that is refused was unfair. The next offer waits for enough new work to pay for it. */
    private boolean offerPart(Listener listener) {
        long first = roots.get(roots.size() - 1, ROOT_RANK) - 1;
        if (4 * (visited - visitedAtLastOffer) < 3 * (live.size() - first)) {
            return false;
        }
        visitedAtLastOffer = visited;
        return listener.accepting(new Nodes(live, first));
    }

    private boolean leave(Listener listener) {
        long rank = frames.get(frames.size() - 1, FRAME_RANK);
        frames.removeLast();
        long root = roots.size() - 1;
        if (roots.get(root, ROOT_RANK) == rank) {
            if (roots.get(root, ROOT_MARKS) == accepting && listener.accepting(new Nodes(live, rank - 1))) {
                return true;
            }
            roots.removeLast();
            while (live.size() >= rank) {
                ranks.set(live.get(live.size() - 1, 0), DONE);
                live.removeLast();
            }
        }
        if (frames.size() > 0) {
            long frame = frames.size() - 1;
            edges.open(live.get(frames.get(frame, FRAME_RANK) - 1, 0));
            edges.seek(frames.get(frame, FRAME_POSITION));
        }
        return false;
    }
}
