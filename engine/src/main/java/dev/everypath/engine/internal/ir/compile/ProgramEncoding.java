package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Expansion;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.reduce.AmpleSets;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.Successors;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A layout, with the code that was compiled for it. */
final class ProgramEncoding implements Encoding {
    private final ProgramSpace space;
    private final Layout layout;
    private final IrState initial;
    private final Optional<ProgramCompiler.Compiled> compiled;

    /** The space whose states and moves it gives, if that is not the program's own. */
    private final @Nullable ReducedProgram reduced;

    ProgramEncoding(ProgramSpace space, Layout layout, IrState initial, boolean compiles) {
        this.space = space;
        this.layout = layout;
        this.initial = initial;
        this.compiled = compiles ? ProgramCompiler.compile(layout, space.dead()) : Optional.empty();
        this.reduced = null;
    }

    /** The same layout and code, for a reduced space. */
    ProgramEncoding(ProgramEncoding shared, ReducedProgram reduced) {
        this.space = shared.space;
        this.layout = shared.layout;
        this.initial = shared.initial;
        this.compiled = shared.compiled;
        this.reduced = reduced;
    }

    ProgramEncoding with(Layout wider) {
        return new ProgramEncoding(space, wider, initial, true);
    }

    /** What takes the place of a narrower encoding. */
    ProgramEncoding replacing(ProgramEncoding narrower) {
        return narrower.reduced == null ? this : new ProgramEncoding(this, narrower.reduced);
    }

    Layout layout() {
        return layout;
    }

    Expansion expansion() {
        return reduced == null ? Expansion.EVERY_MOVE : reduced.expansion();
    }

    @Override
    public int words() {
        return layout.words;
    }

    @Override
    public Optional<Portable> portable() {
        return Optional.of(new PortableFrames(space, space.interpreter(), this));
    }

    @Override
    public Cursor newCursor() {
        if (compiled.isEmpty()) {
            return new InterpretedCursor(this);
        }
        CompiledCursor cursor = compiled.get().newCursor(this);
        AmpleSets tables = reduced == null ? null : reduced.tables();
        return tables == null ? cursor : new AmpleCursor(cursor, layout, tables);
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        IrState state = layout.decode(words, offset);
        return reduced == null ? state : reduced.stateFor(state);
    }

    void addInitialState(Successors out) {
        add(initial, out);
    }

    void add(IrState state, Successors out) {
        int offset = out.reserve();
        layout.encode(space.dead().zeroedIn(state), out.words(), offset);
    }

    /** See {@link ProgramSpace#diagnose}. */
    RuntimeException diagnose(IrState state) {
        return space.diagnose(this, state);
    }
}
