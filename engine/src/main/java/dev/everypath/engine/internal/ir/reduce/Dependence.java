package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out {@link Footprint}s for the code of a program, when properties look at certain things. */
final class Dependence {
    final Inventory inventory;
    final Resources resources;
    final Onlookers onlookers;

    /** The properties count as a process that reads their atoms for ever, so a visible step clashes with them. */
    final BitSet ofProperties;

    private final List<Alternatives> alternatives = new ArrayList<>();

    /** For each type, all that any process of it and its offspring may do. */
    private final BitSet[] lives;

    Dependence(Inventory inventory, DeadVariables dead, List<Expr> atoms) {
        Uses ofAtoms = Uses.ofConditions(atoms);
        this.inventory = inventory;
        this.resources = new Resources(inventory, dead);
        this.onlookers = new Onlookers(inventory, ofAtoms);
        Footprint visible = new Footprint(resources, Identity.ofAny(inventory, inventory.types.get(0)));
        visible.add(ofAtoms);
        this.ofProperties = visible.bits();
        BitSet[] own = new BitSet[inventory.types.size()];
        int[][] children = new int[own.length][];
        for (TypeCode code : inventory.types) {
            alternatives.add(new Alternatives(inventory, onlookers, code));
            own[code.index] = ofWholeCode(code);
            children[code.index] = childrenOf(code);
        }
        this.lives = new StrongComponents(children).unionsAhead(own);
    }

    BitSet ofLife(TypeCode code) {
        return lives[code.index];
    }

    /** What the edges of one location mean to the moves of other processes. */
    BitSet ofLocation(Identity identity, int location) {
        Footprint footprint = new Footprint(resources, identity);
        addLocation(footprint, identity.code, location);
        return footprint.bits();
    }

    /** For each location, all that the process and its offspring may do from there on. */
    BitSet[] futures(Identity identity) {
        TypeCode code = identity.code;
        BitSet[] own = new BitSet[code.size()];
        for (int at = 0; at < own.length; at++) {
            own[at] = ofLocation(identity, at);
            for (Uses uses : code.uses(at)) {
                for (int child : uses.spawns) {
                    own[at].or(lives[child]);
                }
            }
        }
        return code.flow.unionsAhead(own);
    }

    /** What others must never do, for a move over these locations to be independent of them. */
    BitSet clashes(Identity identity, int[] span) {
        TypeCode code = identity.code;
        Footprint footprint = new Footprint(resources, identity);
        // The options of a loop all lead back to it, and each would go through all the others.
        Set<Integer> arrivals = new HashSet<>();
        for (int at : span) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                Edge edge = code.edges(at).get(i);
                footprint.add(edge, code.uses(at)[i]);
                if (arrivals.add(edge.target())) {
                    footprint.addArrival(code.edges(edge.target()));
                }
            }
        }
        return footprint.clashes();
    }

    /** Null if the move is visible, or if it uses a channel that is not known to have a buffer. */
    @Nullable
    Independence condition(Identity identity, int[] span) {
        TypeCode code = identity.code;
        Map<Integer, Integer> sends = new HashMap<>();
        Map<Integer, Integer> receives = new HashMap<>();
        boolean exits = false;
        for (int at : span) {
            // A move takes one edge of a location, and passes one that has a transfer at most once.
            BitSet sentOn = new BitSet();
            BitSet receivedOn = new BitSet();
            for (int i = 0; i < code.edges(at).size(); i++) {
                exits |= code.uses(at)[i].exits;
                Transfer transfer = code.edges(at).get(i).transfer();
                if (transfer != null) {
                    long id = identity.valueOf(transfer.channel());
                    if (!mayBeBuffered(id)) {
                        return null;
                    }
                    (transfer instanceof Transfer.Send ? sentOn : receivedOn).set((int) id);
                }
            }
            count(sentOn, sends);
            count(receivedOn, receives);
        }
        BitSet clashes = clashes(identity, span);
        return clashes.intersects(ofProperties) ? null : new Independence(clashes, sends, receives, exits);
    }

    boolean mayBeBuffered(long id) {
        return id >= 1 && id <= resources.lastChannel && resources.mayBeBuffered((int) id);
    }

    private static void count(BitSet channels, Map<Integer, Integer> counts) {
        for (int id : TypeCode.members(channels)) {
            counts.put(id, counts.getOrDefault(id, 0) + 1);
        }
    }

    private BitSet ofWholeCode(TypeCode code) {
        Footprint footprint = new Footprint(resources, Identity.ofAny(inventory, code));
        footprint.add(code.birth);
        for (int at = 0; at < code.size(); at++) {
            addLocation(footprint, code, at);
        }
        return footprint.bits();
    }

    private void addLocation(Footprint footprint, TypeCode code, int location) {
        BitSet haveAlternative = alternatives.get(code.index).at(location);
        for (int i = 0; i < code.edges(location).size(); i++) {
            footprint.add(code.edges(location).get(i), code.uses(location)[i]);
            if (haveAlternative.get(i)) {
                footprint.addReadiness(code.edges(location).get(i), code.uses(location)[i]);
            }
        }
    }

    private static int[] childrenOf(TypeCode code) {
        BitSet children = new BitSet();
        for (int child : code.birth.spawns) {
            children.set(child);
        }
        for (int at = 0; at < code.size(); at++) {
            for (Uses uses : code.uses(at)) {
                for (int child : uses.spawns) {
                    children.set(child);
                }
            }
        }
        return TypeCode.members(children);
    }
}
