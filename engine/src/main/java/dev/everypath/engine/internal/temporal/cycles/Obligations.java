package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import dev.everypath.engine.internal.temporal.graph.Teams;
import java.util.HashMap;
import java.util.Map;

/**
 * What an accepted, fair cycle must do, with one bit for each mark and for each actor. Those for which there is no bit
 * left are ignored, as are fairness sets, so a cycle that does all this may still not count.
 */
final class Obligations {
    private final StateGraph graph;
    private final int marks;
    private final int[] movers;
    private final int[] enablers;
    private int weak;
    private int strong;

    /** Takes at most so many of the lowest bits. The graph must not grow while this is in use. */
    Obligations(Product product, int bits) {
        Teams teams = product.graph.teams();
        this.graph = product.graph;
        this.marks = (int) product.watcher.allMarks() & ((1 << bits) - 1);
        this.movers = new int[teams.count()];
        this.enablers = new int[teams.count()];
        Map<Integer, Integer> places = new HashMap<>();
        for (int team = 0; team < teams.count(); team++) {
            for (int member : teams.members(team)) {
                places.putIfAbsent(Teams.actor(member), Integer.bitCount(marks) + places.size());
                int place = places.getOrDefault(Teams.actor(member), bits);
                int bit = place < bits ? 1 << place : 0;
                movers[team] |= bit;
                enablers[team] |= Teams.isPassive(member) ? 0 : bit;
                weak |= teams.strengthOf(Teams.actor(member)) == Strength.WEAK ? bit : 0;
                strong |= teams.strengthOf(Teams.actor(member)) == Strength.STRONG ? bit : 0;
            }
        }
    }

    /** Those that a cycle meets by taking the edge. */
    int metBy(Product.Edges edge) {
        return ((int) edge.marks() & marks) | (movers.length > 1 ? movers[edge.team()] : 0);
    }

    /** Those that a cycle meets by passing the node: a weakly fair actor that is not enabled there is owed nothing. */
    int metAt(long node) {
        return weak == 0 ? 0 : weak & ~enabledAt(node);
    }

    /** Those that any cycle through the node must meet. */
    int dueAt(long node) {
        return marks | weak | (strong == 0 ? 0 : strong & enabledAt(node));
    }

    private int enabledAt(long node) {
        int enabled = 0;
        long first = graph.firstEdge(Product.state(node));
        long end = first + graph.degree(Product.state(node), false);
        for (long edge = first; edge < end; edge++) {
            enabled |= enablers[graph.team(edge)];
        }
        return enabled;
    }
}
