package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.interpret.Expansion;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A state of a reduced program on the plain path. It keeps the real values, and equals any other that differs only in
 * dead ones. So a replay follows the stored path, and what it shows is a run of the whole model.
 */
public final class ReducedState implements PlainState {
    private final IrState real;
    private final DeadVariables dead;
    private final Expansion expansion;
    private final IrState stored;

    public ReducedState(IrState real, DeadVariables dead, Expansion expansion) {
        this.real = real;
        this.dead = dead;
        this.expansion = expansion;
        this.stored = dead.zeroedIn(real);
    }

    /** A move between states of the interpreter, as one that leads to a reduced state. */
    public static Move lift(Move move, DeadVariables dead, Expansion expansion) {
        return move.target() instanceof IrState target
                ? move.leadingTo(new ReducedState(target, dead, expansion))
                : move;
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Move move : expansion.moves(real, Observer.NONE)) {
            moves.add(lift(move, dead, expansion));
        }
        return moves;
    }

    @Override
    public long evaluate(int atom) {
        return real.evaluate(atom);
    }

    @Override
    public boolean isValidEnd() {
        return real.isValidEnd();
    }

    @Override
    public boolean isCut() {
        return false;
    }

    @Override
    public Map<String, Value> variables() {
        return real.variables();
    }

    @Override
    public Map<String, Integer> locations() {
        return real.locations();
    }

    @Override
    public List<Parcel> inFlight() {
        return real.inFlight();
    }

    @Override
    public List<Traffic> traffic(StepLabel step, PlainState after) {
        return real.traffic(step, after);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReducedState state && stored.equals(state.stored);
    }

    @Override
    public int hashCode() {
        return stored.hashCode();
    }

    @Override
    public String toString() {
        return real.toString();
    }
}
