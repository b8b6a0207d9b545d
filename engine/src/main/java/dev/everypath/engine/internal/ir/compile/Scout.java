package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Walks a program at random for a moment, to learn its extents. Each thing learnt here saves the search a widening,
 * which costs a compilation; nothing depends on it but speed.
 */
final class Scout implements Observer {
    private static final int MAX_EDGES_TRIED = 20_000;
    private static final int MAX_STEPS_MADE = 1_500;
    private static final int MAX_CELLS_COPIED = 4_000_000;
    private static final int MAX_STORES = 100_000;

    private final Interpreter interpreter;
    private final Extents extents;
    private final long lastStore;
    private final SplittableRandom random = new SplittableRandom(0);
    private final Set<PlainState> seen = new HashSet<>();
    private final List<IrState> waiting = new ArrayList<>();
    private long edges;
    private long steps;
    private long cells;
    private boolean mayDiffer;

    private Scout(Interpreter interpreter, Extents extents) {
        this.interpreter = interpreter;
        this.extents = extents;
        this.lastStore = extents.stores() + MAX_STORES;
    }

    /**
     * Says whether the interpreter can stand in for compiled code from this state on. The walk must have been
     * everywhere, so that searching is quicker than compiling. And it must have met no choice with an atomic sequence,
     * whose successors the two list in different orders, and no model error, at which they stop counting in different
     * places.
     */
    static boolean explore(Interpreter interpreter, IrState from, Extents extents) {
        Scout scout = new Scout(interpreter, extents);
        scout.walk(from);
        return scout.waiting.isEmpty() && !scout.mayDiffer;
    }

    @Override
    public void spawned(Owner process) {
        extents.spawned(process);
    }

    @Override
    public void stored(Owner owner, Variable variable, int value) {
        extents.stored(owner, variable, value);
    }

    @Override
    public void sawAtomicChoice() {
        mayDiffer = true;
    }

    /** Goes on to a new successor, or else to any state that it has passed by. */
    private void walk(IrState from) {
        seen.add(from);
        waiting.add(from);
        int firstNew = 0;
        while (!waiting.isEmpty() && hasTime()) {
            int first = firstNew < waiting.size() ? firstNew : 0;
            IrState state = waiting.remove(first + random.nextInt(waiting.size() - first));
            firstNew = waiting.size();
            expand(state);
        }
    }

    private boolean hasTime() {
        return edges < MAX_EDGES_TRIED
                && steps < MAX_STEPS_MADE
                && cells < MAX_CELLS_COPIED
                && extents.stores() < lastStore;
    }

    private void expand(IrState state) {
        int made = 1;

        for (Move move : state.moves(this)) {
            made += move.hops().size();
            mayDiffer |= move.target() == null;
            if (move.target() instanceof IrState target && seen.add(target)) {
                waiting.add(target);
            }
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
    }
}
