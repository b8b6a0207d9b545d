package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.space.Encoding;

/** Reads the globals of a program, which must all be scalars, from packed states. */
public final class PackedGlobals {
    private final Field[] fields;

    /** Takes an encoding of a {@link ProgramSpace}. */
    public PackedGlobals(Encoding encoding) {
        Layout layout = ((ProgramEncoding) encoding).layout();
        this.fields = layout.globals
                .fields
                .subList(0, layout.interpreter.program().globals().size())
                .toArray(new Field[0]);
    }

    /** The value of the global at this position among the program's. */
    public long get(int global, long[] words, int offset) {
        return fields[global].get(words, offset, 0);
    }
}
