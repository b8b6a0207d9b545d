package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fires the edges of one visible step, one after another. */
final class FiringBuilder {
    private final IrState before;
    private final Observer observer;
    private final Machine machine;
    private final StepLabel label;
    private final StringBuilder output = new StringBuilder();
    private final List<Fault> faults = new ArrayList<>();
    private final Edge opener;
    private @Nullable StepLabel partner;
    private @Nullable Owner receiver;
    private Edge current;
    private boolean timeout;
    private int edges = 1;

    FiringBuilder(IrState before, Observer observer, boolean timeout, Owner process, Edge edge) {
        this.before = before;
        this.observer = observer;
        this.machine = new Machine(before, observer);
        this.timeout = timeout;
        this.label = StateText.label(before.interpreter(), process, edge);
        this.opener = edge;
        this.current = edge;
    }

    Firing alone(Owner process) {
        try {
            Executor executor = executor(process);
            executor.fire(current);
            collect(executor);
            return finish(process);
        } catch (ModelFault failure) {
            return failed(failure);
        }
    }

    Firing rendezvous(Owner sender, Queue queue, Owner receiver, Edge receive) {
        try {
            int[] message = new Evaluator(machine, sender, timeout)
                    .compose((Transfer.Send) Objects.requireNonNull(opener.transfer()), queue, opener.origin());
            timeout = false;
            complete(sender, message);
            current = receive;
            this.receiver = receiver;
            partner = StateText.label(before.interpreter(), receiver, receive);
            queue.requireFieldCount(((Transfer.Receive) Objects.requireNonNull(receive.transfer()))
                    .pattern()
                    .size());
            machine.note(Traffic.Kind.SENT, sender, queue, 0, message);
            machine.note(Traffic.Kind.RECEIVED, receiver, queue, 0, message);
            complete(receiver, message);
            return finish(receiver);
        } catch (ModelFault failure) {
            return failed(failure);
        }
    }

    Firing failed(ModelFault failure) {
        Origin origin = failure.fault().origin();
        faults.add(new Fault(
                Fault.Kind.MODEL_ERROR, failure.fault().message(), origin == null ? current.origin() : origin));
        return build(null);
    }

    private void complete(Owner process, int[] message) {
        Executor executor = executor(process);
        executor.complete(current, message);
        collect(executor);
    }

    private Firing finish(Owner process) {
        IrState anchor = before;
        while (current.continuation() == Edge.Continuation.INDIVISIBLE) {
            fireFirstReady(process);
            edges++;
            // Brent's test for a cycle: compare with the state at the last power of two.
            if (edges >= Moves.LOOP_SUSPICION) {
                IrState now = machine.state();
                if (now.equals(anchor)) {
                    throw new ModelFault("endless loop: this d_step comes back to a state it has been in", null);
                }
                anchor = Integer.bitCount(edges) == 1 ? now : anchor;
            }
            if (edges > Edge.MAX_IN_ONE_MOVE) {
                throw new ModelFault(Moves.TOO_LONG, null);
            }
        }
        return build(current.continuation() == Edge.Continuation.ATOMIC ? process : null);
    }

    private void fireFirstReady(Owner process) {
        Evaluator evaluator = new Evaluator(machine, process, timeout);
        for (Edge edge : machine.edges(process)) {
            current = edge;
            if (evaluator.isReady(edge)) {
                observer.fired(edge);
                Executor executor = executor(process);
                executor.fire(edge);
                collect(executor);
                return;
            }
        }
        throw new ModelFault("blocked inside d_step, at '" + current.text() + "'", null);
    }

    private Executor executor(Owner process) {
        return new Executor(machine, process, timeout, current.origin());
    }

    private void collect(Executor executor) {
        output.append(executor.output());
        faults.addAll(executor.failures());
    }

    private Firing build(@Nullable Owner holder) {
        StepLabel full = new StepLabel(label.process(), label.command(), label.origin(), partner, output.toString(), 0);
        return new Firing(
                full, machine.state(), holder, edges, faults, opener, receiver, machine.firstWrap(), machine.traffic());
    }
}
