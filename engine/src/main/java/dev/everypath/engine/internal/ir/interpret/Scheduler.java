package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.ModelFault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out which steps a process can take in one state. */
final class Scheduler {
    private final IrState state;
    private final Observer observer;
    private final boolean timeout;
    private final Machine view;

    /** A message that a sender holds out on a rendezvous channel. */
    private static final class Offer {
        final Owner sender;
        final long id;
        final Queue queue;
        final int[] message;

        Offer(Owner sender, long id, Queue queue, int[] message) {
            this.sender = sender;
            this.id = id;
            this.queue = queue;
            this.message = message;
        }
    }

    Scheduler(IrState state, Observer observer, boolean timeout) {
        this.state = state;
        this.observer = observer;
        this.timeout = timeout;
        this.view = new Machine(state, Observer.NONE);
    }

    /** The steps, in the order of their edges. An edge whose guard cannot be evaluated gives a failed step. */
    List<Firing> firings(Owner process) {
        List<Firing> firings = new ArrayList<>();
        List<Edge> edges = view.edges(process);
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            try {
                if (i == 0 && isOutranked(process, other -> evaluator(other).hasReadyEdge())) {
                    break;
                }
                if (!yields(process, edge, edges) && evaluator(process).isReady(edge)) {
                    fire(process, edge, firings);
                }
            } catch (ModelFault failure) {
                firings.add(builder(process, edge).failed(failure));
                break;
            }
        }
        return firings;
    }

    private boolean yields(Owner process, Edge edge, List<Edge> edges) {
        for (int index : edge.yieldsTo()) {
            Edge rival = edges.get(index);
            try {
                if (evaluator(process).isReady(rival)) {
                    Offer offer = offer(process, rival);
                    if (offer == null || hasReceiver(offer)) {
                        return true;
                    }
                }
            } catch (ModelFault failure) {
                throw new ModelFault(failure.fault().message(), rival.origin());
            }
        }
        return false;
    }

    private void fire(Owner process, Edge edge, List<Firing> firings) {
        Offer offer = offer(process, edge);
        if (offer == null) {
            observer.fired(edge);
            firings.add(builder(process, edge).alone(process));
            return;
        }
        if (edge.continuation() == Edge.Continuation.INDIVISIBLE) {
            throw Executor.rendezvousInsideStep();
        }
        for (Owner receiver : youngestFirst(state)) {
            if (accepts(receiver, offer) && !isOutranked(receiver, other -> accepts(other, offer))) {
                observer.fired(edge);
                List<Edge> edges = view.edges(receiver);
                for (Edge receive : edges) {
                    if (!receiveYields(receiver, receive, edges, offer) && accepts(receiver, receive, offer)) {
                        observer.fired(receive);
                        firings.add(builder(process, edge).rendezvous(process, offer.queue, receiver, receive));
                    }
                }
            }
        }
    }

    private @Nullable Offer offer(Owner process, Edge edge) {
        if (!(edge.transfer() instanceof Transfer.Send send)) {
            return null;
        }
        Evaluator evaluator = evaluator(process);
        long id = evaluator.value(send.channel());
        Queue queue = view.channel(id);
        return queue.channel().isRendezvous()
                ? new Offer(process, id, queue, evaluator.compose(send, queue, edge.origin()))
                : null;
    }

    private boolean hasReceiver(Offer offer) {
        for (Owner receiver : youngestFirst(state)) {
            if (accepts(receiver, offer)) {
                return true;
            }
        }
        return false;
    }

    private boolean accepts(Owner receiver, Offer offer) {
        if (!receiver.equals(offer.sender)) {
            for (Edge edge : view.edges(receiver)) {
                if (accepts(receiver, edge, offer)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean accepts(Owner receiver, Edge edge, Offer offer) {
        if (!(edge.transfer() instanceof Transfer.Receive receive)) {
            return false;
        }
        Evaluator evaluator = new Evaluator(view, receiver, false);
        try {
            return evaluator.value(receive.channel()) == offer.id
                    && evaluator.isTrue(edge.guard())
                    && evaluator.matches(receive, offer.queue, offer.message);
        } catch (ModelFault failure) {
            throw new ModelFault(failure.fault().message(), edge.origin());
        }
    }

    private boolean receiveYields(Owner receiver, Edge receive, List<Edge> edges, Offer offer) {
        if (receive.transfer() instanceof Transfer.Receive) {
            for (int index : receive.yieldsTo()) {
                if (accepts(receiver, edges.get(index), offer)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isOutranked(Owner process, Predicate<Owner> competes) {
        Variable priority = state.interpreter().program().priority();
        if (priority != null) {
            for (Owner other : youngestFirst(state)) {
                if (view.read(other, priority, 0) > view.read(process, priority, 0) && competes.test(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** SPIN's order, so that a depth-first search meets an error as soon as SPIN's does. */
    static List<Owner> youngestFirst(IrState state) {
        List<Owner> processes = new ArrayList<>();
        for (int position = state.frames().size() - 1; position > 0; position--) {
            processes.add(state.frames().get(position).owner());
        }
        return processes;
    }

    private Evaluator evaluator(Owner process) {
        return new Evaluator(view, process, timeout);
    }

    private FiringBuilder builder(Owner process, Edge edge) {
        return new FiringBuilder(state, observer, timeout, process, edge);
    }
}
