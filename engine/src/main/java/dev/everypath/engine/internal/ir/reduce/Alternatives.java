package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import java.util.BitSet;

/**
 * Finds the edges for which something else happens if they are not ready: an {@code else} is taken, a body goes on
 * under its {@code unless}, an atomic sequence is interrupted. Any other edge just waits, so a step that makes it ready
 * takes no behaviour away. These edges notice such a step.
 */
final class Alternatives {
    private final Inventory inventory;
    private final Onlookers onlookers;
    private final TypeCode code;
    private final BitSet interruptible = new BitSet();

    Alternatives(Inventory inventory, Onlookers onlookers, TypeCode code) {
        this.inventory = inventory;
        this.onlookers = onlookers;
        this.code = code;
        for (int at = 0; at < code.size(); at++) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                Edge edge = code.edges(at).get(i);
                if (edge.continuation() != Edge.Continuation.YIELD && !isPrelude(at, edge, code.uses(at)[i])) {
                    interruptible.set(edge.target());
                }
            }
        }
    }

    /** The positions of such edges at a location. */
    BitSet at(int location) {
        BitSet edges = new BitSet();
        edges.set(0, interruptible.get(location) ? code.edges(location).size() : 0);
        for (Edge edge : code.edges(location)) {
            for (int rival : edge.yieldsTo()) {
                edges.set(rival);
            }
        }
        return edges;
    }

    /**
     * Knows the first half of {@code atomic { local test; c!x }}. Nobody can tell when it happened, so a run that is
     * interrupted after it is as good as one in which it is put off until the second half can follow.
     */
    private boolean isPrelude(int source, Edge edge, Uses uses) {
        for (Edge sibling : code.edges(source)) {
            // To stay here longer would be to stand ready for a rendezvous longer.
            if (sibling.transfer() instanceof Transfer.Receive) {
                return false;
            }
        }
        return edge.continuation() == Edge.Continuation.ATOMIC
                && edge.transfer() == null
                && edge.yieldsTo().isEmpty()
                && code.edges(edge.target()).size() == 1
                && !code.isContinued(source)
                && !onlookers.seeLocation(code, source)
                && !onlookers.seeLocation(code, edge.target())
                && isLocal(uses);
    }

    private boolean isLocal(Uses uses) {
        for (Expr.Read read : uses.reads) {
            if (!code.holds(read.variable()) && inventory.isChanging(read.variable())) {
                return false;
            }
        }
        for (Expr.Read target : uses.writes) {
            if (!code.holds(target.variable())) {
                return false;
            }
        }
        return uses.testedChannels.isEmpty()
                && uses.spawns.isEmpty()
                && !(uses.countsProcesses || uses.readsTimeout || uses.exits || onlookers.takePartIn(uses));
    }
}
