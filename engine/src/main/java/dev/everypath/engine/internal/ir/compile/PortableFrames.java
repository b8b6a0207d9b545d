package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A program's state as its frames, whatever the layout. */
record PortableFrames(ProgramSpace space, Interpreter interpreter, ProgramEncoding encoding) implements Portable {
    @Override
    public void write(long[] words, int offset, Wire out) {
        IrState state = encoding.layout().decode(words, offset);
        out.write(state.processes().size());
        for (Frame frame : state.frames()) {
            if (frame.owner().isProcess()) {
                out.write(frame.owner().type());
                out.write(frame.owner().channelsBefore());
                out.write(frame.location());
            }
            writeCells(frame.cells(), out);
        }
    }

    @Override
    public void read(Wire in, Successors out) {
        int processes = in.readInt();
        List<Frame> frames = new ArrayList<>();
        for (int pid = -1; pid < processes; pid++) {
            Owner owner = pid < 0 ? Owner.PROGRAM : new Owner(pid, in.readInt(), in.readInt());
            int location = pid < 0 ? 0 : in.readInt();
            frames.add(new Frame(
                    owner, location, readCells(interpreter.shape(owner).newCells(), in)));
        }
        IrState state = new IrState(interpreter, frames);
        if (!encoding.layout().holds(state)) {
            throw space.outgrownBy(state, encoding);
        }
        encoding.add(state, out);
    }

    /** Empty channels and dead variables make long runs of zeros, so each zero says how many more follow. */
    private static void writeCells(int[] cells, Wire out) {
        for (int at = 0; at < cells.length; ) {
            int first = at++;
            out.write(cells[first]);
            while (cells[first] == 0 && at < cells.length && cells[at] == 0) {
                at++;
            }
            if (cells[first] == 0) {
                out.write(at - first - 1L);
            }
        }
    }

    private static int[] readCells(int[] cells, Wire in) {
        Arrays.fill(cells, 0);
        for (int at = 0; at < cells.length; at++) {
            cells[at] = in.readInt();
            at += cells[at] == 0 ? in.readInt() : 0;
        }
        return cells;
    }
}
