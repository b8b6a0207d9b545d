package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Expansion;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.reduce.AmpleMoves;
import dev.everypath.engine.internal.ir.reduce.AmpleSets;
import dev.everypath.engine.internal.ir.reduce.ReducedState;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The space of a program whose dead variables are stored as zero and, given tables, whose moves are ample ones. */
final class ReducedProgram implements StateSpace {
    private final ProgramSpace zeroing;
    private final @Nullable AmpleSets tables;
    private final Expansion expansion;

    /** Several reduced spaces can share the first argument, and with it the compiled code. */
    ReducedProgram(ProgramSpace zeroing, @Nullable AmpleSets tables) {
        this.zeroing = zeroing;
        this.tables = tables;
        this.expansion = tables == null ? Expansion.EVERY_MOVE : new AmpleMoves(tables);
    }

    @Override
    public List<Move> initialMoves() {
        return List.of(ReducedState.lift(zeroing.initialMoves().get(0), zeroing.dead(), expansion));
    }

    @Override
    public Encoding encoding() {
        return new ProgramEncoding((ProgramEncoding) zeroing.encoding(), this);
    }

    @Override
    public boolean runsUserCode() {
        return false;
    }

    @Override
    public boolean keepsEveryOrder() {
        return tables == null;
    }

    @Override
    public List<StepLabel> actions() {
        return zeroing.actions();
    }

    @Nullable
    AmpleSets tables() {
        return tables;
    }

    Expansion expansion() {
        return expansion;
    }

    PlainState stateFor(IrState state) {
        return new ReducedState(state, zeroing.dead(), expansion);
    }
}
