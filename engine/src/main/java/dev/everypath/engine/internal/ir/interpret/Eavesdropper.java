package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a step again, to learn what it did with messages. */
final class Eavesdropper implements Observer {
    private Eavesdropper() {}

    static List<Traffic> traffic(IrState before, StepLabel step, PlainState after) {
        for (Owner process : Scheduler.youngestFirst(before)) {
            if (StateText.processName(before.interpreter(), process).equals(step.process())) {
                return find(before, process, step, after, false)
                        .or(() -> find(before, process, step, after, true))
                        .map(Firing::traffic)
                        .orElse(List.of());
            }
        }
        return List.of();
    }

    @Override
    public boolean wantsTraffic() {
        return true;
    }

    /** A run leaves out edges without text, so some of those may lie between the state and the step. */
    private static Optional<Firing> find(
            IrState before, Owner process, StepLabel step, PlainState after, boolean timeout) {
        Deque<IrState> pending = new ArrayDeque<>(List.of(before));
        Set<IrState> seen = new HashSet<>();
        while (!pending.isEmpty() && seen.size() < Edge.MAX_IN_ONE_MOVE) {
            for (Firing firing : new Scheduler(pending.remove(), new Eavesdropper(), timeout).firings(process)) {
                if (firing.label().equals(step) && firing.after().equals(after)) {
                    return Optional.of(firing);
                } else if (firing.label().command().isEmpty()
                        && process.equals(firing.holder())
                        && seen.add(firing.after())) {
                    pending.add(firing.after());
                }
            }
        }
        return Optional.empty();
    }
}
