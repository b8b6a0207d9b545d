package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the {@link Candidate}s of one type of process. To pass one over is always safe, and saves testing it in vain. */
final class Candidates {
    private static final int[] NONE = {};

    /** A trial that finds many moves is wasted, so a location with more options than this is not merged. */
    private static final int MOST_OPTIONS = 2;

    private final Dependence dependence;
    private final TypeCode code;
    private final Identity any;
    private final Identity every;

    /** All that other processes and the properties may ever do, and what they are likely to do again and again. */
    private final BitSet possible = new BitSet();

    private final BitSet steady = new BitSet();

    /** Takes what {@link #steadyFootprint} says of each type. */
    Candidates(Dependence dependence, TypeCode code, List<BitSet> steadyFootprints) {
        Inventory inventory = dependence.inventory;
        this.dependence = dependence;
        this.code = code;
        this.any = Identity.ofAny(inventory, code);
        this.every = Identity.ofEvery(inventory, code);
        possible.or(dependence.ofProperties);
        steady.or(dependence.ofProperties);
        for (TypeCode other : inventory.types) {
            boolean areThereOthers = inventory.likelyInstances(other) > (other.index == code.index ? 1 : 0);
            if (areThereOthers || !inventory.isNeverSpawned(other)) {
                possible.or(dependence.ofLife(other));
            }
            if (areThereOthers) {
                steady.or(steadyFootprints.get(other.index));
            }
        }
    }

    /** What each process of a type does in its loops. One that starts others mostly sets things up and is then done. */
    static BitSet steadyFootprint(Dependence dependence, TypeCode code) {
        Identity every = Identity.ofEvery(dependence.inventory, code);
        BitSet steady = new BitSet();
        for (int at = 0; at < code.size() && !dependence.inventory.spawnsOthers(code); at++) {
            if (code.flow.isOnCycle(at)) {
                steady.or(dependence.ofLocation(every, at));
            }
        }
        return steady;
    }

    /** By location; null where there is none. */
    @Nullable
    Candidate[] find() {
        BitSet stops = usualStops();
        int[][] spans = new int[code.size()][];
        int[][] targets = new int[code.size()][];
        for (int at = 0; at < spans.length; at++) {
            int[] span = stops.get(at) ? code.span(at) : NONE;
            spans[at] = span.length > 0 && isPromising(span) ? span : NONE;
            targets[at] = targets(spans[at]);
        }
        StrongComponents cycles = new StrongComponents(targets);
        BitSet mayStop = componentsThatMayStop(cycles, spans, targets);
        @Nullable Candidate[] candidates = new Candidate[spans.length];
        for (int at = 0; at < spans.length; at++) {
            boolean endsLap = cycles.closesCycle(at);
            boolean merges = isLikelyDeterministic(spans[at]);
            if (spans[at].length > 0 && (!endsLap || (merges && mayStop.get(cycles.of(at))))) {
                candidates[at] = new Candidate(isPrivate(spans[at]), merges, cycles.isOnCycle(at), endsLap);
            }
        }
        return candidates;
    }

    /** Leaves out the insides of atomic sequences, except where a transfer can interrupt one. */
    private BitSet usualStops() {
        BitSet stops = new BitSet();
        stops.set(0);
        for (int at = 0; at < code.size(); at++) {
            for (Edge edge : code.edges(at)) {
                if (edge.continuation() == Edge.Continuation.YIELD || edge.transfer() instanceof Transfer.Send) {
                    stops.set(edge.target());
                }
                if (edge.transfer() != null) {
                    stops.set(at);
                }
            }
        }
        return stops;
    }

    private boolean isPromising(int[] span) {
        boolean canMove = false;
        for (int at : span) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                Edge edge = code.edges(at).get(i);
                if (!isUnseen(at, edge, code.uses(at)[i]) || !hasPredictableTransfer(at, edge)) {
                    return false;
                }
                canMove |= every.valueOf(edge.guard()) != 0;
            }
        }
        return canMove && !dependence.clashes(every, span).intersects(steady);
    }

    private boolean isUnseen(int source, Edge edge, Uses uses) {
        Onlookers onlookers = dependence.onlookers;
        return uses.spawns.isEmpty()
                && !onlookers.takePartIn(uses)
                && !onlookers.seeLocation(code, source)
                && !onlookers.seeLocation(code, edge.target());
    }

    private boolean hasPredictableTransfer(int source, Edge edge) {
        Transfer transfer = edge.transfer();
        if (transfer == null) {
            return true;
        }
        long id = every.valueOf(transfer.channel());
        return !code.withinMove.isOnCycle(source)
                && (id == Identity.UNKNOWN ? every.leavesOut(transfer.channel()) : dependence.mayBeBuffered(id));
    }

    private boolean isPrivate(int[] span) {
        for (int at : span) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                if (code.edges(at).get(i).transfer() != null || code.uses(at)[i].exits) {
                    return false;
                }
            }
        }
        // A footprint that is not of one process lacks the channels that vanish when it exits.
        return !dependence.clashes(any, span).intersects(possible) && !testsChannels(span);
    }

    private boolean testsChannels(int[] span) {
        for (int at : span) {
            for (Uses uses : code.uses(at)) {
                if (!uses.testedChannels.isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isLikelyDeterministic(int[] span) {
        for (int at : span) {
            int unconditional = 0;
            Set<Object> options = new HashSet<>();
            List<Edge> edges = code.edges(at);
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                if (edge.yieldsTo().isEmpty() && !(edge.transfer() instanceof Transfer.Receive)) {
                    unconditional += edge.guard() instanceof Expr.Constant guard && guard.value() != 0 ? 1 : 0;
                    options.add(switchedOn(edge).isPresent() ? switchedOn(edge).get() : i);
                }
            }
            if (unconditional > 1 || options.size() > MOST_OPTIONS) {
                return false;
            }
        }
        return true;
    }

    /** The scalar that the edge's guard compares with a number: such options mostly exclude each other. */
    private static Optional<Variable> switchedOn(Edge edge) {
        return edge.guard() instanceof Expr.Binary test
                        && test.op() == BinaryOp.EQUAL
                        && test.left() instanceof Expr.Read read
                        && read.indices().isEmpty()
                        && test.right() instanceof Expr.Constant
                ? Optional.of(read.variable())
                : Optional.empty();
    }

    private int[] targets(int[] span) {
        BitSet targets = new BitSet();
        for (int at : span) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                if (!code.uses(at)[i].exits) {
                    targets.set(code.edges(at).get(i).target());
                }
            }
        }
        return TypeCode.members(targets);
    }

    /** A loop that has no way out and waits for no channel would only spin. */
    private BitSet componentsThatMayStop(StrongComponents cycles, int[][] spans, int[][] targets) {
        BitSet mayStop = new BitSet();
        for (int start = 0; start < spans.length; start++) {
            boolean stops = false;
            for (int at : spans[start]) {
                for (Edge edge : code.edges(at)) {
                    stops |= edge.transfer() != null;
                }
            }
            for (int target : targets[start]) {
                stops |= cycles.of(target) != cycles.of(start) && Arrays.binarySearch(spans[start], target) < 0;
            }
            if (stops) {
                mayStop.set(cycles.of(start));
            }
        }
        return mayStop;
    }
}
