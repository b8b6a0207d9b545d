package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One visible step: an edge or a rendezvous, with the indivisible sequence that it opens.
 *
 * @param holder the process that goes on atomically, if one does
 * @param edges how many edges were fired
 * @param faults failed assertions, in order; a model error comes last
 * @param opener the first edge; in a rendezvous, the sender's
 * @param traffic empty unless the observer wants it
 */
record Firing(
        StepLabel label,
        IrState after,
        @Nullable Owner holder,
        int edges,
        List<Fault> faults,
        Edge opener,
        @Nullable Owner receiver,
        @Nullable String firstWrap,
        List<Traffic> traffic) {
    boolean isError() {
        return !faults.isEmpty() && faults.get(faults.size() - 1).kind() == Fault.Kind.MODEL_ERROR;
    }
}
