package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Successors;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For a program that is too large for one JVM class, or too small to repay compiling: slow, but right. */
final class InterpretedCursor implements Cursor {
    private final ProgramEncoding encoding;
    private @Nullable IrState state;

    InterpretedCursor(ProgramEncoding encoding) {
        this.encoding = encoding;
    }

    @Override
    public void initialStates(Successors out) {
        encoding.addInitialState(out);
    }

    @Override
    public void load(long[] words, int offset) {
        state = encoding.layout().decode(words, offset);
    }

    @Override
    public void successors(Successors out) {
        successors(out, (actor, isPassive, from, to) -> {});
    }

    @Override
    public void successors(Successors out, Credits credits) {
        for (Move move : encoding.expansion().moves(state(), new Counter(out))) {
            if (!(move.target() instanceof IrState target && encoding.layout().holds(target))) {
                throw encoding.diagnose(state());
            }
            int from = out.end();
            encoding.add(target, out);
            move.actors().forEach(actor -> credits.credit(actor.number(), actor.isPassive(), from, out.end()));
            out.fail(move.faultBits());
        }
    }

    @Override
    public long evaluate(int atom) {
        return state().evaluate(atom);
    }

    @Override
    public boolean isValidEnd() {
        return state().isValidEnd();
    }

    @Override
    public boolean isCut() {
        return false;
    }

    private IrState state() {
        return Objects.requireNonNull(state);
    }

    private final class Counter implements Observer {
        private final Successors out;

        Counter(Successors out) {
            this.out = out;
        }

        @Override
        public void fired(Edge edge) {
            encoding.layout().interpreter.statements().numberOf(edge).ifPresent(out::fired);
        }
    }
}
