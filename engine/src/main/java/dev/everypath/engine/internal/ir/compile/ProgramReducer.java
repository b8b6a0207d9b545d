package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.reduce.AmpleSets;
import dev.everypath.engine.internal.ir.reduce.DeadVariables;
import dev.everypath.engine.internal.ir.reduce.Inventory;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Reduction;
import java.util.Optional;

/** Offers each search of one program the reductions that its properties allow. */
final class ProgramReducer {
    private static final String RESETS = "dead-variable resets";

    private final Inventory inventory;
    private final DeadVariables dead;
    private final ProgramSpace zeroing;

    ProgramReducer(ProgramSpace whole, Interpreter interpreter, IrState initial) {
        this.inventory = new Inventory(interpreter, initial);
        this.dead = DeadVariables.of(inventory);
        this.zeroing = dead.isEmpty() ? whole : whole.zeroing(dead);
    }

    Reduction offer(Demand demand) {
        Optional<String> obstacle = demand.whyOrderMatters();
        if (obstacle.isEmpty()) {
            AmpleSets tables = new AmpleSets(inventory, dead, zeroing.atoms(demand));
            obstacle = tables.obstacle();
            if (obstacle.isEmpty()) {
                return new Reduction(
                        new ReducedProgram(zeroing, tables),
                        dead.isEmpty()
                                ? "partial order and merged steps"
                                : "partial order, merged steps and " + RESETS);
            }
        }
        return dead.isEmpty()
                ? new Reduction(null, obstacle.get())
                : new Reduction(new ReducedProgram(zeroing, null), RESETS + " alone, as " + obstacle.get());
    }
}
