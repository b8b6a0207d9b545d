package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.engine.internal.space.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A real state that equals every other of its class. A replay that looks for a stored state thus goes on from whichever
 * one a real step leads to, and the run keeps its names.
 */
final class ClassState implements PlainState {
    private final SymmetricSpace space;
    private final ModelState real;
    private long @Nullable [] canonical;

    ClassState(SymmetricSpace space, ModelState real) {
        this.space = space;
        this.real = real;
    }

    static Move lift(SymmetricSpace space, Move move) {
        return move.target() instanceof ModelState target
                ? new Move(move.hops(), new ClassState(space, target), move.fault(), move.actors())
                : move;
    }

    ModelState real() {
        return real;
    }

    @Override
    public List<Move> moves() {
        return real.moves().stream().map(move -> lift(space, move)).toList();
    }

    @Override
    public long evaluate(int atom) {
        return real.evaluate(atom);
    }

    @Override
    public Optional<Move> stepAgainst(int atom) {
        return real.stepAgainst(atom);
    }

    @Override
    public boolean isValidEnd() {
        return real.isValidEnd();
    }

    @Override
    public boolean isCut() {
        return real.isCut();
    }

    @Override
    public Map<String, Value> variables() {
        return real.variables();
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
        return other instanceof ClassState that && Arrays.equals(canonical(), that.canonical());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(canonical());
    }

    @Override
    public String toString() {
        return real.toString();
    }

    private long[] canonical() {
        if (canonical == null) {
            canonical = space.canonical(real);
        }
        return canonical;
    }
}
