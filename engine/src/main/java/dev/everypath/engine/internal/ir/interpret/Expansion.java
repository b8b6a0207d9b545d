package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.space.Move;
import java.util.List;

/** Says which moves a search takes from a state of the interpreter. The list ends at the first model error. */
public interface Expansion {
    Expansion EVERY_MOVE = new Expansion() {
        @Override
        public List<Move> moves(IrState state, Observer observer) {
            return state.moves(observer);
        }
    };

    List<Move> moves(IrState state, Observer observer);
}
