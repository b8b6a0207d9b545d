package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * An integer variable, or an array of them. Variables are compared by identity.
 *
 * <p>A wide range costs nothing: a variable is packed into the bits that its values really need.
 */
public final class Variable {
    private final String name;
    private final List<Integer> dimensions;
    private final Domain domain;
    private final int initial;
    private final int cells;

    /**
     * Declares a variable whose cells all start at {@code initial}.
     *
     * @param name may hold a {@code []} for each dimension, to say where its index goes: {@code node[].log[]}
     */
    public Variable(String name, List<Integer> dimensions, Domain domain, int initial) {
        if (!domain.contains(initial)) {
            throw new IllegalArgumentException(name + " starts at " + initial + ", outside " + domain);
        }
        this.name = name;
        this.dimensions = List.copyOf(dimensions);
        this.domain = domain;
        this.initial = initial;
        int product = 1;
        for (int length : dimensions) {
            product = Math.multiplyExact(product, length);
        }
        this.cells = product;
    }

    /** A plain number; storing a value outside {@code min..max} makes the model invalid. */
    public static Variable scalar(String name, int min, int max, int initial) {
        return new Variable(name, List.of(), Domain.of(min, max), initial);
    }

    public String name() {
        return name;
    }

    /** The length of each dimension, outermost first; empty for a scalar. */
    public List<Integer> dimensions() {
        return dimensions;
    }

    public Domain domain() {
        return domain;
    }

    public int initial() {
        return initial;
    }

    public int cells() {
        return cells;
    }

    /** The name of one cell, such as {@code board[1][2]}; cells are numbered in row-major order. */
    public String cellName(int cell) {
        StringBuilder text = new StringBuilder(name);
        int stride = cells;
        for (int length : dimensions) {
            stride /= length;
            int index = cell / stride % length;
            int gap = text.indexOf("[]");
            if (gap >= 0) {
                text.insert(gap + 1, index);
            } else {
                text.append('[').append(index).append(']');
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name.replace("[]", "");
    }
}
