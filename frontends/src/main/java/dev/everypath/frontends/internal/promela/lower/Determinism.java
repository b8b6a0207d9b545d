package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.space.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a {@code D_proctype} fail an assertion when it takes an option though a later one is ready too. */
final class Determinism {
    private Determinism() {}

    /** Gives an edge a failing twin, since only a guard sees the channels as they were. The twins come last. */
    static List<Edge> enforce(List<ControlFlow.Option> options, List<Edge> edges) {
        List<Edge> all = new ArrayList<>(edges);
        for (int i = 0; i < edges.size(); i++) {
            List<Edge> rivals = new ArrayList<>();
            for (int later = i + 1; later < edges.size(); later++) {
                if (isChecked(options.get(later))
                        && !edges.get(later).yieldsTo().contains(i)) {
                    rivals.add(edges.get(later));
                }
            }
            if (rivals.isEmpty()) {
                continue;
            }
            Edge edge = edges.get(i);
            Expr rivalled = anyReady(rivals);
            if (edge.transfer() instanceof Transfer.Receive receive) {
                // In a rendezvous, which is a receive from an empty channel, only receives of the same message compete.
                rivalled = Arithmetic.both(new Expr.Length(receive.channel()), rivalled);
                if (!receive.anywhere()) {
                    all.set(i, asserting(edge, Arithmetic.TRUE, Arithmetic.not(anyAccepts(rivals, receive))));
                }
            }
            all.add(asserting(edge, rivalled, Arithmetic.FALSE));
        }
        return all;
    }

    /** As in SPIN, a {@code skip}, a jump and a {@code d_step} are never held against the process. */
    private static boolean isChecked(ControlFlow.Option option) {
        Node step = option.step();
        return step.kind == Node.Kind.STEP && !step.droppable && step.enclosure.dStep() == null;
    }

    /** As in SPIN, a rendezvous send is ready even without a receiver. */
    private static Expr anyReady(List<Edge> rivals) {
        List<Expr> ready = new ArrayList<>();
        for (Edge rival : rivals) {
            ready.add(Arithmetic.both(rival.guard(), canTransfer(rival.transfer())));
        }
        return Expr.fold(BinaryOp.OR, ready, 0);
    }

    private static Expr canTransfer(@Nullable Transfer transfer) {
        if (transfer instanceof Transfer.Receive receive) {
            return Arithmetic.both(new Expr.Length(receive.channel()), new Expr.Poll(receive));
        }
        return transfer == null ? Arithmetic.TRUE : Arithmetic.not(new Expr.IsFull(transfer.channel()));
    }

    /** Whether a rival would take the very message that this receive takes. */
    private static Expr anyAccepts(List<Edge> rivals, Transfer.Receive taking) {
        List<Expr> accepts = new ArrayList<>();
        for (Edge rival : rivals) {
            if (rival.transfer() instanceof Transfer.Receive receive
                    && receive.pattern().size() == taking.pattern().size()) {
                List<Expr> tests = new ArrayList<>(List.of(Arithmetic.equal(receive.channel(), taking.channel())));
                for (int field = 0; field < receive.pattern().size(); field++) {
                    Optional<Expr> wanted = receive.pattern().get(field);
                    if (wanted.isPresent()) {
                        tests.add(Arithmetic.equal(new Expr.MessageField(field), wanted.get()));
                    }
                }
                accepts.add(Expr.fold(BinaryOp.AND, tests, 1));
            }
        }
        return Expr.fold(BinaryOp.OR, accepts, 0);
    }

    private static Edge asserting(Edge edge, Expr guard, Expr condition) {
        List<Effect> effects = new ArrayList<>();
        effects.add(new Effect.Assert(condition, Fault.Kind.ASSERTION, "a D_proctype has more than one way to go on"));
        effects.addAll(edge.effects());
        return new Edge(
                Arithmetic.both(edge.guard(), guard),
                edge.transfer(),
                effects,
                edge.target(),
                edge.continuation(),
                edge.yieldsTo(),
                edge.text(),
                edge.origin());
    }
}
