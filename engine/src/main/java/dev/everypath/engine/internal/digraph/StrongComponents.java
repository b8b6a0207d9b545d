package dev.everypath.engine.internal.digraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The strongly connected components of a graph, by Tarjan's method. No edge leads to a higher component. */
public final class StrongComponents {
    private final int[][] successors;
    private final int[] component;
    private final List<int[]> members = new ArrayList<>();
    private final BitSet onCycle = new BitSet();
    private final BitSet closers = new BitSet();

    public StrongComponents(int[][] successors) {
        this.successors = successors;
        int size = successors.length;
        component = new int[size];
        Arrays.fill(component, -1);
        int[] place = new int[size];
        int[] lowest = new int[size];
        int[] followed = new int[size];
        int[] path = new int[size];
        int[] open = new int[size];
        boolean[] isOnPath = new boolean[size];
        int opened = 0;
        for (int root = 0; root < size; root++) {
            path[0] = root;
            int depth = place[root] == 0 ? 0 : -1;
            while (depth >= 0) {
                int node = path[depth];
                if (place[node] == 0) {
                    open[opened++] = node;
                    place[node] = opened;
                    lowest[node] = opened;
                    isOnPath[node] = true;
                }
                if (followed[node] == successors[node].length) {
                    depth--;
                    isOnPath[node] = false;
                    if (lowest[node] == place[node]) {
                        close(Arrays.copyOfRange(open, place[node] - 1, opened));
                        opened = place[node] - 1;
                    }
                    continue;
                }
                int target = successors[node][followed[node]];
                if (place[target] == 0) {
                    path[++depth] = target;
                } else {
                    followed[node]++;
                    if (component[target] < 0) {
                        lowest[node] = Math.min(lowest[node], lowest[target]);
                        onCycle.set(node);
                    }
                    if (isOnPath[target]) {
                        closers.set(node);
                    }
                }
            }
        }
    }

    private void close(int[] nodes) {
        for (int node : nodes) {
            component[node] = members.size();
        }
        members.add(nodes);
    }

    public int count() {
        return members.size();
    }

    public int of(int node) {
        return component[node];
    }

    public int[] members(int number) {
        return members.get(number);
    }

    public boolean isOnCycle(int node) {
        return onCycle.get(node);
    }

    /** Every cycle has a node of which this is true. */
    public boolean closesCycle(int node) {
        return closers.get(node);
    }

    /** For each node, the union of these sets over all that it can reach, itself included. */
    public BitSet[] unionsAhead(BitSet[] own) {
        BitSet[] unions = new BitSet[own.length];
        for (int[] nodes : members) {
            BitSet union = new BitSet();
            for (int node : nodes) {
                unions[node] = union;
            }
            for (int node : nodes) {
                union.or(own[node]);
                for (int target : successors[node]) {
                    union.or(unions[target]);
                }
            }
        }
        return unions;
    }
}
