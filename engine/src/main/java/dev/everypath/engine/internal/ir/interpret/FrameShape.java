package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where each variable of the program, or of one type of process, lies in an array of cells. */
public final class FrameShape {
    private final List<Variable> variables;
    private final List<Channel> channels;
    private final Map<Variable, Integer> offsets = new HashMap<>();
    private final int[] initial;

    FrameShape(List<Variable> declared, List<Channel> channels) {
        this.variables = new ArrayList<>(declared);
        this.channels = channels;
        for (Channel channel : channels) {
            variables.add(channel.length());
            variables.addAll(channel.fields());
        }
        int size = 0;
        for (Variable variable : variables) {
            offsets.put(variable, size);
            size = Math.addExact(size, variable.cells());
        }
        this.initial = new int[size];
        for (Variable variable : variables) {
            int offset = offset(variable);
            Arrays.fill(initial, offset, offset + variable.cells(), variable.initial());
        }
    }

    /** The declared variables, then those that hold the channels' contents; their cells lie in this order. */
    public List<Variable> variables() {
        return variables;
    }

    public List<Channel> channels() {
        return channels;
    }

    /** The position of a variable's first cell, or -1 if it is not here. */
    public int offset(Variable variable) {
        return offsets.getOrDefault(variable, -1);
    }

    public int[] newCells() {
        return initial.clone();
    }
}
