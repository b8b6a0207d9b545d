package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.space.Strength;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;

/** Closes a short, accepted and fair loop in a core: it goes to the nearest edge that pays a debt, until none is left. */
final class Loop {
    private final LongPredicate core;
    private final Course course;
    private final Debts debts;
    private final Sweep sweep;
    private final Product.Edges edges;
    private long current;
    private long marksOwed;

    private Loop(Product product, LongPredicate core, Course course, long entry) {
        this.core = core;
        this.course = course;
        this.debts = new Debts(product);
        this.sweep = new Sweep(product);
        this.edges = product.newEdges();
        this.current = entry;
        this.marksOwed = product.watcher.allMarks();
    }

    /** Makes a lasso of a course that ends at the node {@code entry}, in one of the cores. */
    static Course close(Product product, Cores cores, Course stem, long entry) {
        Loop loop = new Loop(product, cores.around(entry), stem, entry);
        try {
            loop.goRound(entry);
        } finally {
            loop.sweep.release();
        }
        stem.tighten();
        return stem;
    }

    private void goRound(long entry) {
        int stem = course.steps();
        course.startLoop();
        debts.visit(entry);
        while (true) {
            BitSet weak = debts.starved(Strength.WEAK);
            BitSet starved = debts.starved(Strength.STRONG);
            starved.or(weak);
            if (marksOwed != 0 || debts.owesFairnessSet() || !starved.isEmpty()) {
                goThroughNearest(() -> pays(starved, weak));
            } else if (current != entry || course.steps() == stem) {
                // The way back may enable a strongly fair actor, and so bring a new debt.
                goThroughNearest(() -> edges.target() == entry);
            } else {
                return;
            }
        }
    }

    private boolean pays(BitSet starved, BitSet weak) {
        return (edges.marks() & marksOwed) != 0
                || debts.movesAny(edges.team(), starved)
                || debts.meetsNewFairnessSet(edges.target())
                || (!weak.isEmpty() && debts.countEnabled(edges.target(), weak) < weak.cardinality());
    }

    private void goThroughNearest(BooleanSupplier isWantedEdge) {
        sweep.restart(current);
        long row = sweep.find(core, node -> stopsAtEdge(node, isWantedEdge));
        if (row == Sweep.NONE) {
            throw new IllegalStateException("a core has no fair, accepted loop");
        }
        sweep.followTo(row, this::take);
        take(edges.target(), edges.marks(), edges.team());
    }

    private boolean stopsAtEdge(long node, BooleanSupplier isWantedEdge) {
        edges.open(node);
        while (edges.next()) {
            if (core.test(edges.target()) && isWantedEdge.getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    private void take(long target, long marks, int team) {
        course.add(Product.state(target), team);
        marksOwed &= ~marks;
        debts.take(team);
        debts.visit(target);
        current = target;
    }
}
