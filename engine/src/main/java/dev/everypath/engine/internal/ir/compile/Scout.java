package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Walks a program at random for a moment, to learn its extents. Each thing learnt here saves the search a widening,
 * which costs a compilation; nothing depends on it but speed.
 */
final class Scout {
    private static final int MAX_EDGES_TRIED = 20_000;
    private static final int MAX_STEPS_MADE = 1_500;
    private static final int MAX_CELLS_COPIED = 4_000_000;

    private static final int MAX_STORES = 100_000;

    private Scout() {}

    static void explore(Interpreter interpreter, IrState from, Extents extents) {
        SplittableRandom random = new SplittableRandom(0);
        long edges = 0;
        long steps = 0;
        long cells = 0;
        long lastStore = extents.stores() + MAX_STORES;
        IrState state = from;
        while (edges < MAX_EDGES_TRIED
                && steps < MAX_STEPS_MADE
                && cells < MAX_CELLS_COPIED
                && extents.stores() < lastStore) {
            List<Move> moves = state.moves(extents);
            int made = 1;
            for (Move move : moves) {
                made += move.hops().size();
            }
            steps += made;
            for (Frame frame : state.frames()) {
                cells += (long) made * frame.cells().length;
                if (frame.owner().isProcess()) {
                    edges += interpreter
                            .type(frame.owner())
                            .locations()
                            .get(frame.location())
                            .edges()
                            .size();
                }
            }
            PlainState next = moves.isEmpty()
                    ? null
                    : moves.get(random.nextInt(moves.size())).target();
            state = next instanceof IrState reached ? reached : from;
        }
    }
}
