package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * An integer variable, or an array of them. Variables are compared by identity.
 *
 * <p>A store outside {@code min..max} makes the model invalid. A wide range costs nothing: a variable is packed into
 * the bits that its values really need.
 */
public final class Variable {
    private final String name;
    private final List<Integer> dimensions;
    private final int min;
    private final int max;
    private final int initial;

    private Variable(String name, List<Integer> dimensions, int min, int max, int initial) {
        if (initial < min || initial > max) {
            throw new IllegalArgumentException(name + " starts at " + initial + ", outside " + min + ".." + max);
        }
        this.name = name;
        this.dimensions = List.copyOf(dimensions);
        this.min = min;
        this.max = max;
        this.initial = initial;
    }

    public static Variable scalar(String name, int min, int max, int initial) {
        return new Variable(name, List.of(), min, max, initial);
    }

    /** An array whose cells all start at {@code initial}. */
    public static Variable array(String name, List<Integer> dimensions, int min, int max, int initial) {
        return new Variable(name, dimensions, min, max, initial);
    }

    public String name() {
        return name;
    }

    /** The length of each dimension, outermost first; empty for a scalar. */
    public List<Integer> dimensions() {
        return dimensions;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    public int initial() {
        return initial;
    }

    public int cells() {
        int cells = 1;
        for (int length : dimensions) {
            cells = Math.multiplyExact(cells, length);
        }
        return cells;
    }

    /** The name of one cell, such as {@code board[1][2]}; cells are numbered in row-major order. */
    public String cellName(int cell) {
        StringBuilder text = new StringBuilder(name);
        int stride = cells();
        for (int length : dimensions) {
            stride /= length;
            text.append('[').append(cell / stride % length).append(']');
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name;
    }
}
