package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.temporal.graph.Teams;
import java.util.BitSet;
import java.util.function.LongPredicate;

/**
 * Narrows accepting components down to their cores: strongly connected sets in which a run that goes everywhere is
 * both accepted and fair.
 *
 * <p>A component that starves a weakly fair actor, or misses a fairness set, has no core, as each part of it does the
 * same. One that starves a strongly fair actor may have: it is split again without the nodes that enable that actor.
 */
final class Cores {
    private final Product product;
    private final Product.Edges edges;
    private final Debts debts;
    private final Components splitter;

    /** For each node, the last set that it was examined in; negated if that set is a core. */
    private final NodeTable sets;

    /** The parts that wait to be examined, end to end, and where each begins. */
    private final Rows waiting;

    private final Rows starts;
    private final Rows part;
    private int examined;

    Cores(Product product) {
        this.product = product;
        this.edges = product.newEdges();
        this.debts = new Debts(product);
        this.splitter = Components.confined(product);
        this.sets = new NodeTable(product);
        this.waiting = new Rows(1, product.graph.ledger());
        this.starts = new Rows(1, product.graph.ledger());
        this.part = new Rows(1, product.graph.ledger());
    }

    /** Notes each core of the component, and says whether it has one. */
    boolean findIn(Nodes component) {
        boolean found = examine(component);
        while (starts.size() > 0) {
            long start = starts.get(starts.size() - 1, 0);
            starts.removeLast();
            part.clear();
            while (waiting.size() > start) {
                part.set(part.append(), 0, waiting.get(waiting.size() - 1, 0));
                waiting.removeLast();
            }
            found |= examine(new Nodes(part, 0));
        }
        return found;
    }

    /** As {@link #findIn}, for a search that is never to stop. */
    boolean noteAllIn(Nodes component) {
        findIn(component);
        return false;
    }

    boolean contains(long node) {
        return sets.get(node) < 0;
    }

    /** The core that holds this node. */
    LongPredicate around(long node) {
        int core = sets.get(node);
        return other -> sets.get(other) == core;
    }

    void release() {
        splitter.release();
        sets.release();
        waiting.release();
        starts.release();
        part.release();
    }

    private boolean examine(Nodes nodes) {
        examined = Math.incrementExact(examined);
        int set = examined;
        if (product.hasFairness()) {
            nodes.forEach(node -> sets.set(node, set));
            tally(nodes, set);
            if (debts.owesFairnessSet() || !debts.starved(Strength.WEAK).isEmpty()) {
                return false;
            }
            BitSet starved = debts.starved(Strength.STRONG);
            if (!starved.isEmpty()) {
                split(nodes, starved);
                return false;
            }
        }
        nodes.forEach(node -> sets.set(node, -set));
        return true;
    }

    private void tally(Nodes nodes, int set) {
        debts.clear();
        for (long i = 0; i < nodes.size(); i++) {
            product.graph.brake().haltIfRequested();
            debts.visit(nodes.get(i));
            edges.open(nodes.get(i));
            while (edges.next()) {
                if (edges.team() != Teams.NOBODY && sets.get(edges.target()) == set) {
                    debts.take(edges.team());
                }
            }
        }
    }

    private void split(Nodes nodes, BitSet starved) {
        nodes.forEach(node -> {
            if (debts.countEnabled(node, starved) == 0) {
                splitter.admit(node);
            }
        });
        nodes.forEach(node -> splitter.search(node, this::postpone));
    }

    private boolean postpone(Nodes component) {
        starts.set(starts.append(), 0, waiting.size());
        component.forEach(node -> waiting.set(waiting.append(), 0, node));
        return false;
    }
}
