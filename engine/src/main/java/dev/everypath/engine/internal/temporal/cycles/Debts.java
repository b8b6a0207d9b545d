package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import dev.everypath.engine.internal.temporal.graph.Teams;
import java.util.Arrays;
import java.util.BitSet;

/** What fairness is still owed by a run that goes round the nodes and edges noted so far. */
final class Debts {
    private final Product product;
    private final StateGraph graph;
    private final Teams teams;
    private final BitSet setsMet = new BitSet();
    private final BitSet moved = new BitSet();
    private final BitSet everEnabled = new BitSet();
    private long[] timesEnabled = {};
    private long[] lastListed = {};
    private int[] enabled = new int[16];
    private long listings;
    private long visits;

    Debts(Product product) {
        this.product = product;
        this.graph = product.graph;
        this.teams = graph.teams();
    }

    void clear() {
        for (int actor = everEnabled.nextSetBit(0); actor >= 0; actor = everEnabled.nextSetBit(actor + 1)) {
            timesEnabled[actor] = 0;
        }
        everEnabled.clear();
        moved.clear();
        setsMet.clear();
        visits = 0;
    }

    void visit(long node) {
        visits++;
        if (product.fairnessSetCount() > 0) {
            setsMet.or(product.fairnessSetsOf(node));
        }
        int count = listEnabled(node);
        for (int i = 0; i < count; i++) {
            if (timesEnabled[enabled[i]]++ == 0) {
                everEnabled.set(enabled[i]);
            }
        }
    }

    void take(int team) {
        for (int member : teams.members(team)) {
            moved.set(Teams.actor(member));
        }
    }

    boolean owesFairnessSet() {
        return setsMet.cardinality() < product.fairnessSetCount();
    }

    /** The actors of this strength that never move although they must. */
    BitSet starved(Strength strength) {
        BitSet starved = new BitSet();
        for (int actor = everEnabled.nextSetBit(0); actor >= 0; actor = everEnabled.nextSetBit(actor + 1)) {
            if (!moved.get(actor)
                    && teams.strengthOf(actor) == strength
                    && (strength == Strength.STRONG || timesEnabled[actor] == visits)) {
                starved.set(actor);
            }
        }
        return starved;
    }

    boolean meetsNewFairnessSet(long node) {
        return product.fairnessSetCount() > 0
                && product.fairnessSetsOf(node).stream().anyMatch(set -> !setsMet.get(set));
    }

    boolean movesAny(int team, BitSet actors) {
        for (int member : teams.members(team)) {
            if (actors.get(Teams.actor(member))) {
                return true;
            }
        }
        return false;
    }

    /** How many of these actors are enabled at the node. */
    int countEnabled(long node, BitSet actors) {
        int among = 0;
        int count = listEnabled(node);
        for (int i = 0; i < count; i++) {
            among += actors.get(enabled[i]) ? 1 : 0;
        }
        return among;
    }

    /** Fills {@link #enabled}. What is enabled depends on the state alone, whatever the watcher lets happen. */
    private int listEnabled(long node) {
        if (!teams.matter()) {
            return 0;
        }
        listings++;
        int count = 0;
        long first = graph.firstEdge(Product.state(node));
        long end = first + graph.degree(Product.state(node), false);
        for (long edge = first; edge < end; edge++) {
            for (int member : teams.members(graph.team(edge))) {
                int actor = Teams.actor(member);
                makeRoom(actor, count);
                if (!Teams.isPassive(member) && lastListed[actor] != listings) {
                    lastListed[actor] = listings;
                    enabled[count++] = actor;
                }
            }
        }
        return count;
    }

    private void makeRoom(int actor, int count) {
        if (actor >= lastListed.length) {
            lastListed = Arrays.copyOf(lastListed, 2 * actor + 1);
            timesEnabled = Arrays.copyOf(timesEnabled, lastListed.length);
        }
        if (count == enabled.length) {
            enabled = Arrays.copyOf(enabled, 2 * count);
        }
    }
}
