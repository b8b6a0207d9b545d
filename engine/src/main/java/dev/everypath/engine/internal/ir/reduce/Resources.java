package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Variable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Numbers what processes share: the set of live processes, the cells of the globals, and three parts of each channel. */
final class Resources {
    /** An exit only reads it, as two exits never compete; a spawn writes it, and so does whatever can see an exit. */
    static final int PROCESSES = 0;

    /** Neighbouring cells of a longer array share a number. */
    private static final int MOST_FOR_ONE_ARRAY = 256;

    /** Sends and receives do not get in each other's way, so each has its own part. */
    enum Part {
        HEAD,
        TAIL,

        /** Who stands ready for a rendezvous. To arrive there reads it; to depend on it is to write it. */
        LISTENERS
    }

    private static final int PARTS = Part.values().length;

    final Inventory inventory;

    /** The highest id that a channel can have. */
    final int lastChannel;

    private final Map<Variable, Integer> firstOfGlobal = new HashMap<>();
    private final int firstOfChannels;
    private boolean isAnyLocalRendezvous;
    private boolean isAnyLocalBuffered;

    /** A global that never changes, or that is zero between any two moves, carries nothing between processes. */
    Resources(Inventory inventory, DeadVariables dead) {
        this.inventory = inventory;
        Set<Variable> zeroed = new HashSet<>(dead.globals());
        zeroed.addAll(inventory.program.scratch());
        int next = PROCESSES + 1;
        for (Variable global : inventory.program.globals()) {
            if (inventory.isChanging(global) && !zeroed.contains(global)) {
                firstOfGlobal.put(global, next);
                next += Math.min(global.cells(), MOST_FOR_ONE_ARRAY);
            }
        }
        this.firstOfChannels = next;
        for (ProcessType type : inventory.program.types()) {
            for (Channel channel : type.channels()) {
                isAnyLocalRendezvous |= channel.isRendezvous();
                isAnyLocalBuffered |= !channel.isRendezvous();
            }
        }
        this.lastChannel = isAnyLocalRendezvous || isAnyLocalBuffered
                ? Channel.MAX_ID
                : inventory.program.channels().size();
    }

    boolean isShared(Variable global) {
        return firstOfGlobal.containsKey(global);
    }

    /** The numbers rise with the cells. */
    int ofCell(Variable shared, int cell) {
        int first = Objects.requireNonNull(firstOfGlobal.get(shared));
        return first + (int) ((long) cell * Math.min(shared.cells(), MOST_FOR_ONE_ARRAY) / shared.cells());
    }

    int ofChannel(int id, Part part) {
        return firstOfChannels
                + (id - 1) * PARTS
                + switch (part) {
                    case HEAD -> 0;
                    case TAIL -> 1;
                    case LISTENERS -> 2;
                };
    }

    boolean mayBeRendezvous(int id) {
        List<Channel> global = inventory.program.channels();
        return id <= global.size() ? global.get(id - 1).isRendezvous() : isAnyLocalRendezvous;
    }

    boolean mayBeBuffered(int id) {
        List<Channel> global = inventory.program.channels();
        return id <= global.size() ? !global.get(id - 1).isRendezvous() : isAnyLocalBuffered;
    }
}
