package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.space.Outgrown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One way to pack a program's states. */
final class Layout {
    final Interpreter interpreter;
    final Region globals;

    /** A region for each process that can be alive, in pid order. Several may have one pid, at different times. */
    final List<Region> processes;

    final Field processCount;
    final int words;

    private final Map<Owner, Region> regions = new LinkedHashMap<>();

    /** Takes the program's region first, then the processes in pid order. */
    Layout(Interpreter interpreter, List<Region> all, Field processCount) {
        this.interpreter = interpreter;
        this.globals = all.get(0);
        this.processes = all.subList(1, all.size());
        this.processCount = processCount;
        List<Field> fields = new ArrayList<>();
        fields.add(processCount);
        for (Region region : all) {
            regions.put(region.owner, region);
            fields.add(region.control);
            fields.addAll(region.fields);
        }
        this.words = BinPacking.place(fields);
    }

    Collection<Region> regions() {
        return regions.values();
    }

    @Nullable
    Region region(Owner owner) {
        return regions.get(owner);
    }

    boolean holds(IrState state) {
        for (Frame frame : state.frames()) {
            Region region = region(frame.owner());
            if (region == null) {
                return false;
            }
            int position = 0;
            for (Field field : region.fields) {
                for (int cell = 0; cell < field.variable.cells(); cell++) {
                    int value = frame.cells()[position++];
                    if (field.isConstant() ? value != field.constant(cell) : !field.holds(value)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Writes a state that this layout {@link #holds}. */
    void encode(IrState state, long[] into, int offset) {
        Arrays.fill(into, offset, offset + words, 0);
        processCount.set(into, offset, 0, state.frames().size() - 1L);
        for (Frame frame : state.frames()) {
            Region region = Objects.requireNonNull(region(frame.owner()));
            region.control.set(into, offset, 0, frame.location() + 1L);
            int position = 0;
            for (Field field : region.fields) {
                for (int cell = 0; cell < field.variable.cells(); cell++) {
                    field.set(into, offset, cell, frame.cells()[position++]);
                }
            }
        }
    }

    IrState decode(long[] from, int offset) {
        List<Frame> frames = new ArrayList<>();
        for (Region region : regions()) {
            if (region.isAlive(from, offset)) {
                int[] cells = interpreter.shape(region.owner).newCells();
                int position = 0;
                for (Field field : region.fields) {
                    for (int cell = 0; cell < field.variable.cells(); cell++) {
                        cells[position++] = (int) field.get(from, offset, cell);
                    }
                }
                int location = region.owner.isProcess() ? (int) region.control.get(from, offset, 0) - 1 : 0;
                frames.add(new Frame(region.owner, location, cells));
            }
        }
        return new IrState(interpreter, frames);
    }

    /** Rewrites states into a layout that holds all that this one does. */
    Outgrown.Repacker repackerInto(Layout wider) {
        return (from, fromOffset, to, toOffset) -> {
            Arrays.fill(to, toOffset, toOffset + wider.words, 0);
            copy(processCount, from, fromOffset, wider.processCount, to, toOffset);
            for (Region region : regions()) {
                if (region.isAlive(from, fromOffset)) {
                    Region target = Objects.requireNonNull(wider.region(region.owner));
                    copy(region.control, from, fromOffset, target.control, to, toOffset);
                    for (int i = 0; i < region.fields.size(); i++) {
                        copy(region.fields.get(i), from, fromOffset, target.fields.get(i), to, toOffset);
                    }
                }
            }
        };
    }

    private static void copy(Field source, long[] from, int fromOffset, Field target, long[] to, int toOffset) {
        for (int cell = 0; cell < source.variable.cells() && !target.isConstant(); cell++) {
            target.set(to, toOffset, cell, source.get(from, fromOffset, cell));
        }
    }
}
