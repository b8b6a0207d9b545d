package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds, in a packed state, a process by its pid and a channel by its id. Compiled code calls these methods. */
final class Directory {
    private final Layout layout;
    private final Region[] processes;
    private final PackedChannel[][] channelsById = new PackedChannel[Channel.MAX_ID + 1][0];
    private final int globalChannels;

    Directory(Layout layout) {
        this.layout = layout;
        this.processes = layout.processes.toArray(new Region[0]);
        this.globalChannels = layout.interpreter.program().channels().size();
        for (Region region : layout.regions()) {
            int id = region.owner.channelsBefore();
            for (Channel channel : layout.interpreter.shape(region.owner).channels()) {
                id++;
                int count = channelsById[id].length;
                channelsById[id] = Arrays.copyOf(channelsById[id], count + 1);
                channelsById[id][count] = new PackedChannel(region, channel);
            }
        }
    }

    /** The program's own channel with this id, which exists in every state; or null. */
    @Nullable
    PackedChannel globalChannel(long id) {
        return id >= 1 && id <= globalChannels ? channelsById[(int) id][0] : null;
    }

    boolean hasRendezvous() {
        for (PackedChannel[] candidates : channelsById) {
            for (PackedChannel candidate : candidates) {
                if (candidate.isRendezvous()) {
                    return true;
                }
            }
        }
        return false;
    }

    PackedChannel channel(long id, long[] words, int offset) {
        PackedChannel found = findChannel(id, words, offset);
        if (found == null) {
            throw new Bailout();
        }
        return found;
    }

    @Nullable
    PackedChannel findChannel(long id, long[] words, int offset) {
        if (id >= 1 && id <= Channel.MAX_ID) {
            for (PackedChannel candidate : channelsById[(int) id]) {
                if (id <= globalChannels || candidate.region.isAlive(words, offset)) {
                    return candidate;
                }
            }
        }
        return null;
    }

    /** The position among the layout's processes of the live one with this pid, or -1. */
    int process(long pid, long[] words, int offset) {
        for (int i = 0; i < processes.length; i++) {
            if (processes[i].owner.pid() == pid && processes[i].isAlive(words, offset)) {
                return i;
            }
        }
        return -1;
    }

    long typeOf(long pid, long[] words, int offset) {
        int process = process(pid, words, offset);
        return process < 0 ? 0 : processes[process].owner.type() + 1L;
    }

    long locationOf(long pid, long[] words, int offset) {
        int process = process(pid, words, offset);
        return process < 0 ? 0 : processes[process].control.get(words, offset, 0);
    }

    long anyAt(int type, BitSet controls, long[] words, int offset) {
        for (Region process : processes) {
            if (process.owner.type() == type && controls.get((int) process.control.get(words, offset, 0))) {
                return 1;
            }
        }
        return 0;
    }

    long firstPid(int type, long[] words, int offset) {
        for (Region process : processes) {
            if (process.owner.type() == type && process.isAlive(words, offset)) {
                return process.owner.pid();
            }
        }
        return -1;
    }

    /** The field for a local of the process with this pid, if it is alive and has that local. */
    @Nullable
    Field local(long pid, Variable variable, long[] words, int offset) {
        int process = process(pid, words, offset);
        return process < 0 ? null : processes[process].find(variable);
    }

    long readRemote(long pid, int cell, Variable variable, long[] words, int offset) {
        Field field = local(pid, variable, words, offset);
        return field == null ? 0 : field.get(words, offset, cell);
    }

    /** Whether a spawn now would make this very process. */
    boolean isNext(Owner owner, long[] words, int offset) {
        if (layout.processCount.get(words, offset, 0) != owner.pid()) {
            return false;
        }
        int previous = process(owner.pid() - 1L, words, offset);
        Owner youngest = previous < 0 ? Owner.PROGRAM : processes[previous].owner;
        return owner.channelsBefore()
                == youngest.channelsBefore()
                        + layout.interpreter.shape(youngest).channels().size();
    }

    boolean isValidEnd(long[] words, int offset) {
        for (Region process : processes) {
            int control = (int) process.control.get(words, offset, 0);
            if (control != 0
                    && !layout.interpreter
                            .type(process.owner)
                            .locations()
                            .get(control - 1)
                            .validEnd()) {
                return false;
            }
        }
        Program.Monitor monitor = layout.interpreter.program().monitor();
        if (monitor == null || process(0, words, offset) < 0) {
            return true;
        }
        Field location = layout.globals.field(monitor.location());
        return monitor.validEnds().contains((int) location.get(words, offset, 0));
    }
}
