package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.IrState;

/** A state of the interpreter, as one process's {@link Independence} sees it. */
record PlainSurroundings(AmpleSets tables, IrState state, int pid) implements Independence.Surroundings {
    @Override
    public boolean isYoungest() {
        return pid + 1 == state.processes().size();
    }

    @Override
    public int length(int channel) {
        return state.channelLength(channel);
    }

    @Override
    public int room(int channel) {
        return state.channelCapacity(channel) - state.channelLength(channel);
    }

    @Override
    public boolean hasRival(Independence condition) {
        for (Frame other : state.processes()) {
            if (other.owner().pid() != pid && condition.isBrokenBy(tables.role(other), other.location())) {
                return true;
            }
        }
        return false;
    }
}
