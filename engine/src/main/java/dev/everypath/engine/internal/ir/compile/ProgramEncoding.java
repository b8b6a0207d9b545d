package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;
import java.util.Optional;

/** A layout, with the code that was compiled for it. */
final class ProgramEncoding implements Encoding {
    private final ProgramSpace space;
    private final Layout layout;
    private final IrState initial;
    private final Optional<ProgramCompiler.Compiled> compiled;

    ProgramEncoding(ProgramSpace space, Layout layout, IrState initial) {
        this.space = space;
        this.layout = layout;
        this.initial = initial;
        this.compiled = ProgramCompiler.compile(layout);
    }

    ProgramEncoding with(Layout wider) {
        return new ProgramEncoding(space, wider, initial);
    }

    Layout layout() {
        return layout;
    }

    @Override
    public int words() {
        return layout.words;
    }

    @Override
    public Cursor newCursor() {
        return compiled.isPresent() ? compiled.get().newCursor(this) : new InterpretedCursor(this);
    }

    @Override
    public IrState decode(long[] words, int offset) {
        return layout.decode(words, offset);
    }

    void addInitialState(Successors out) {
        add(initial, out);
    }

    void add(IrState state, Successors out) {
        int offset = out.reserve();
        layout.encode(state, out.words(), offset);
    }

    /** See {@link ProgramSpace#diagnose}. */
    RuntimeException diagnose(IrState state) {
        return space.diagnose(this, state);
    }
}
