package dev.everypath.engine.internal.translate;

import java.util.Arrays;

/**
 * Boolean functions as reduced ordered decision diagrams. A function is an {@code int}, and equal functions are equal
 * numbers. Nothing is ever freed, since a translation is short.
 */
final class Bdd {
    static final int FALSE = 0;
    static final int TRUE = 1;

    private static final int MAX_NODES = 1_000_000;
    private static final int NODE = 3;
    private static final int CACHE_ENTRY = 4;

    private final Effort effort;
    private int size = 2;
    private int[] nodes = new int[256 * NODE];
    private int[] index = new int[512];
    private int[] cache = new int[512 * CACHE_ENTRY];

    Bdd(Effort effort) {
        this.effort = effort;
        nodes[FALSE * NODE] = Integer.MAX_VALUE;
        nodes[TRUE * NODE] = Integer.MAX_VALUE;
    }

    static boolean isConstant(int function) {
        return function <= TRUE;
    }

    /** The lowest variable that the function depends on. */
    int top(int function) {
        return nodes[function * NODE];
    }

    /** The function with a value put in for a variable, which must not be above its top. */
    int given(int function, int variable, boolean value) {
        return top(function) == variable ? nodes[function * NODE + (value ? 2 : 1)] : function;
    }

    int not(int function) {
        return choose(function, FALSE, TRUE);
    }

    int and(int left, int right) {
        return choose(Math.min(left, right), Math.max(left, right), FALSE);
    }

    int or(int left, int right) {
        return choose(Math.min(left, right), TRUE, Math.max(left, right));
    }

    int without(int function, int removed) {
        return choose(removed, FALSE, function);
    }

    boolean implies(int left, int right) {
        return left == right || without(left, right) == FALSE;
    }

    private int choose(int condition, int then, int otherwise) {
        if (condition == TRUE || then == otherwise) {
            return then;
        } else if (condition == FALSE) {
            return otherwise;
        } else if (then == TRUE && otherwise == FALSE) {
            return condition;
        }
        int hash = hash(condition, then, otherwise);
        int at = (hash & (index.length - 1)) * CACHE_ENTRY;
        if (cache[at] == condition && cache[at + 1] == then && cache[at + 2] == otherwise) {
            return cache[at + 3];
        }
        effort.spend(4);
        int top = Math.min(top(condition), Math.min(top(then), top(otherwise)));
        int low = choose(given(condition, top, false), given(then, top, false), given(otherwise, top, false));
        int high = choose(given(condition, top, true), given(then, top, true), given(otherwise, top, true));
        int result = node(top, low, high);
        at = (hash & (index.length - 1)) * CACHE_ENTRY;
        cache[at] = condition;
        cache[at + 1] = then;
        cache[at + 2] = otherwise;
        cache[at + 3] = result;
        return result;
    }

    /** The variable must be below the tops of both branches. */
    int node(int variable, int low, int high) {
        if (low == high) {
            return low;
        }
        int slot = slotOf(variable, low, high);
        if (index[slot] != 0) {
            return index[slot];
        }
        int node = size++;
        nodes[node * NODE] = variable;
        nodes[node * NODE + 1] = low;
        nodes[node * NODE + 2] = high;
        index[slot] = node;
        effort.limit(size, MAX_NODES, "nodes in its conditions");
        if (size * NODE == nodes.length) {
            grow();
        }
        return node;
    }

    private int slotOf(int variable, int low, int high) {
        int slot = hash(variable, low, high) & (index.length - 1);
        while (index[slot] != 0) {
            int at = index[slot] * NODE;
            if (nodes[at] == variable && nodes[at + 1] == low && nodes[at + 2] == high) {
                break;
            }
            slot = (slot + 1) & (index.length - 1);
        }
        return slot;
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, nodes.length * 2);
        index = new int[index.length * 2];
        cache = new int[index.length * CACHE_ENTRY];
        for (int node = 2; node < size; node++) {
            index[slotOf(nodes[node * NODE], nodes[node * NODE + 1], nodes[node * NODE + 2])] = node;
        }
    }

    private static int hash(int first, int second, int third) {
        int mixed = ((first * 0x9E3779B1 + second) * 0x85EBCA6B + third) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 15);
    }
}
