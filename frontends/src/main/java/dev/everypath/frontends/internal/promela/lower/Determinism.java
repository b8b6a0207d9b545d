package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.space.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@code D_proctype} fail an assertion when it takes an option though an earlier one could be taken. */
final class Determinism {
    private static final Effect FAILURE =
            new Effect.Assert(Arithmetic.FALSE, Fault.Kind.ASSERTION, "a D_proctype has more than one way to go on");

    private Determinism() {}

    /** Splits each edge in two, since only a guard sees the channels as they were. The failing halves come last. */
    static List<Edge> enforce(List<ControlFlow.Option> options, List<Edge> edges) {
        List<Edge> split = new ArrayList<>(edges);
        for (int i = 1; i < edges.size(); i++) {
            if (isChecked(options.get(i))) {
                Edge edge = edges.get(i);
                Expr rivalled = anyReady(edges.subList(0, i), edge.yieldsTo());
                List<Effect> failing = new ArrayList<>(List.of(FAILURE));
                failing.addAll(edge.effects());
                split.set(i, narrowed(edge, Arithmetic.not(rivalled), edge.effects()));
                split.add(narrowed(edge, rivalled, failing));
            }
        }
        return split;
    }

    /** As in SPIN, a {@code skip}, a jump and a {@code d_step} are never held against the process. */
    private static boolean isChecked(ControlFlow.Option option) {
        Node step = option.step();
        return step.kind == Node.Kind.STEP && !step.droppable && step.enclosure.dStep() == null;
    }

    private static Expr anyReady(List<Edge> earlier, List<Integer> excluded) {
        List<Expr> ready = new ArrayList<>();
        for (int i = 0; i < earlier.size(); i++) {
            if (!excluded.contains(i)) {
                ready.add(Arithmetic.both(
                        earlier.get(i).guard(), canTransfer(earlier.get(i).transfer())));
            }
        }
        return Expr.fold(BinaryOp.OR, ready, 0);
    }

    private static Expr canTransfer(@Nullable Transfer transfer) {
        if (transfer instanceof Transfer.Receive receive) {
            return Arithmetic.both(new Expr.Length(receive.channel()), new Expr.Poll(receive));
        }
        return transfer == null ? Arithmetic.TRUE : Arithmetic.not(new Expr.IsFull(transfer.channel()));
    }

    private static Edge narrowed(Edge edge, Expr condition, List<Effect> effects) {
        return new Edge(
                Arithmetic.both(edge.guard(), condition),
                edge.transfer(),
                effects,
                edge.target(),
                edge.continuation(),
                edge.yieldsTo(),
                edge.text(),
                edge.origin());
    }
}
