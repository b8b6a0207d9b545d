package dev.everypath.engine.internal.ir.reduce;

import java.util.Arrays;
import java.util.BitSet;

/** The strongly connected components of a small graph, by Tarjan's search without recursion. */
final class Cycles {
    private static final int UNSEEN = -1;

    private final int[][] successors;
    private final int[] component;

    /** The nodes, each after those of every other component that it can reach. */
    private final int[] sinksFirst;

    private final BitSet onCycle = new BitSet();
    private final BitSet closers = new BitSet();
    private int placed;

    Cycles(int[][] successors) {
        this.successors = successors;
        this.component = new int[successors.length];
        this.sinksFirst = new int[successors.length];
        Arrays.fill(component, UNSEEN);
        search();
    }

    /** Names a node's component by one of its nodes. */
    int component(int node) {
        return component[node];
    }

    boolean isOnCycle(int node) {
        return onCycle.get(node);
    }

    /** Every cycle has a node of which this is true. */
    boolean closesCycle(int node) {
        return closers.get(node);
    }

    /** For each node, the union of these sets over all that it can reach, itself included. */
    BitSet[] unionsAhead(BitSet[] own) {
        BitSet[] unions = new BitSet[own.length];
        for (int node : sinksFirst) {
            if (unions[component[node]] == null) {
                unions[component[node]] = new BitSet();
            }
            BitSet union = unions[component[node]];
            unions[node] = union;
            union.or(own[node]);
            for (int next : successors[node]) {
                union.or(unions[component[next]]);
            }
        }
        return unions;
    }

    private void search() {
        int size = successors.length;
        int[] number = new int[size];
        int[] lowest = new int[size];
        int[] tried = new int[size];
        int[] path = new int[size];
        int[] open = new int[size];
        boolean[] isOnPath = new boolean[size];
        int numbered = 0;
        int openEnd = 0;
        for (int root = 0; root < size; root++) {
            int depth = number[root] == 0 ? 0 : -1;
            path[0] = root;
            while (depth >= 0) {
                int node = path[depth];
                if (number[node] == 0) {
                    number[node] = ++numbered;
                    lowest[node] = numbered;
                    open[openEnd++] = node;
                    isOnPath[node] = true;
                }
                if (tried[node] == successors[node].length) {
                    isOnPath[node] = false;
                    openEnd = lowest[node] == number[node] ? close(node, open, openEnd) : openEnd;
                    depth--;
                } else if (number[successors[node][tried[node]]] == 0) {
                    path[++depth] = successors[node][tried[node]];
                } else {
                    int next = successors[node][tried[node]++];
                    if (component[next] == UNSEEN) {
                        lowest[node] = Math.min(lowest[node], lowest[next]);
                        onCycle.set(node);
                    }
                    if (isOnPath[next]) {
                        closers.set(node);
                    }
                }
            }
        }
    }

    /** Takes a component off the open nodes, and returns how many are left. */
    private int close(int root, int[] open, int openEnd) {
        int end = openEnd;
        do {
            end--;
            component[open[end]] = root;
            sinksFirst[placed++] = open[end];
        } while (open[end] != root);
        return end;
    }
}
