package dev.everypath.engine.internal.buchi;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.translate.TooLarge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Runs two automata side by side. It accepts whenever first the left and then the right has accepted. */
public final class Intersection {
    private static final int MAX_STATES = 1_000_000;
    private static final int MAX_EDGES = 2_000_000;
    private static final int MAX_PAIRS = 200_000_000;

    private record Pair(int left, int right, boolean leftHasAccepted) {}

    private final Automaton left;
    private final Automaton right;
    private final BinaryOperator<Formula> both;
    private final List<Pair> pairs = new ArrayList<>();
    private final Map<Pair, Integer> numbers = new HashMap<>();
    private long edgeCount;
    private long pairsOfEdges;

    private Intersection(Automaton left, Automaton right, BinaryOperator<Formula> both) {
        this.left = left;
        this.right = right;
        this.both = both;
    }

    /**
     * The reachable part of the product.
     *
     * @param both gives the guard for a left and a right one, or {@link Formula#FALSE} if they share no letter
     * @throws TooLarge past a limit
     */
    public static Automaton of(Automaton left, Automaton right, BinaryOperator<Formula> both) {
        return new Intersection(left, right, both).build();
    }

    private Automaton build() {
        List<List<Edge>> edges = new ArrayList<>();
        for (int state = number(new Pair(0, 0, false)); state < pairs.size(); state++) {
            edges.add(leaving(pairs.get(state)));
        }
        return new Automaton(List.copyOf(edges), 1);
    }

    private List<Edge> leaving(Pair pair) {
        boolean leftHasAccepted = pair.leftHasAccepted || left.isAccepting(pair.left);
        boolean accepting = leftHasAccepted && right.isAccepting(pair.right);
        List<Edge> rights = right.edges().get(pair.right);
        List<Edge> leaving = new ArrayList<>();
        for (Edge one : left.edges().get(pair.left)) {
            pairsOfEdges += rights.size();
            limit(pairsOfEdges, MAX_PAIRS, "pairs of edges");
            for (Edge other : rights) {
                Formula guard = both.apply(one.guard(), other.guard());
                if (guard.op() != Formula.Op.FALSE) {
                    limit(++edgeCount, MAX_EDGES, "edges");
                    int target = number(new Pair(one.target(), other.target(), leftHasAccepted && !accepting));
                    leaving.add(new Edge(guard, target, accepting ? 1 : 0));
                }
            }
        }
        return List.copyOf(leaving);
    }

    private int number(Pair pair) {
        return numbers.computeIfAbsent(pair, unused -> {
            pairs.add(pair);
            limit(pairs.size(), MAX_STATES, "states");
            return pairs.size() - 1;
        });
    }

    private static void limit(long amount, long most, String unit) {
        if (amount > most) {
            throw new TooLarge("the automata are too large: their intersection", most, unit);
        }
    }
}
