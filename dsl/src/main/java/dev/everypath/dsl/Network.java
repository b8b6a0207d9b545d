package dev.everypath.dsl;

import dev.everypath.dsl.internal.network.Links;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Messages on their way between numbered nodes, each of which may be delayed for any time. A model holds it in a field,
 * and {@link From} chooses among the messages that can arrive next:
 *
 * <pre>{@code
 * final Network<Message> network = Network.unordered();
 *
 * @Action void answer(@From("network") Ping ping) {
 *     network.receive(ping);
 *     network.send(new Pong(ping.to(), ping.from()));
 * }
 *
 * @Action boolean lose(@From("network") Message message) { return network.lose(message); }
 * }</pre>
 *
 * <p>It has only the faults that the model's actions cause. A fault's method returns false, and changes nothing, if the
 * fault cannot happen now.
 *
 * @param <M> a record, or a sealed interface of records
 * @since 0.1
 */
public final class Network<M extends Addressed> implements Iterable<M> {
    private final boolean ordered;

    /** If the network is ordered, only the oldest message from each sender to each receiver. */
    private final Multiset<M> inFlight = new Multiset<>();

    /** The others, by sender, receiver and age, so that the order of sends on different links is not state. */
    private final List<M> queued = new ArrayList<>();

    private final Set<Integer> cutOff = new HashSet<>();

    private Network(boolean ordered) {
        this.ordered = ordered;
    }

    /** An empty network in which any message can overtake any other. */
    public static <M extends Addressed> Network<M> unordered() {
        return new Network<>(false);
    }

    /** An empty network in which the messages from one node to another arrive in the order of sending. */
    public static <M extends Addressed> Network<M> ordered() {
        return new Network<>(true);
    }

    /** Puts a message on its way. One that is sent across a partition is lost at once. */
    public void send(M message) {
        if (!connects(message.from(), message.to())) {
            return;
        }
        if (ordered && isBusy(message)) {
            int end = queueStart(message);
            while (end < queued.size() && Links.compare(queued.get(end), message) == 0) {
                end++;
            }
            queued.add(end, message);
        } else {
            inFlight.add(message);
        }
    }

    /**
     * Takes one copy of a message out of the network, as its receiver handles it.
     *
     * @throws IllegalArgumentException if it is not among those that can arrive next
     */
    public void receive(M message) {
        if (!remove(message)) {
            throw new IllegalArgumentException(
                    "this message cannot arrive now; take it from the network with @From, and receive it once");
        }
    }

    /** The fault that one copy of a message vanishes. False unless it can arrive next. */
    public boolean lose(M message) {
        return remove(message);
    }

    /** The fault that a message gets a copy, which in an ordered network comes right after it. False unless it can arrive next. */
    public boolean duplicate(M message) {
        if (!canArrive(message)) {
            return false;
        }
        if (ordered) {
            queued.add(queueStart(message), message);
        } else {
            inFlight.add(message);
        }
        return true;
    }

    /**
     * The fault that these nodes reach only each other. What is on its way between the two sides waits for {@link #heal},
     * and what is sent between them is lost. False if there is a partition already, or no node is named.
     */
    public boolean partition(int... nodes) {
        if (!cutOff.isEmpty()) {
            return false;
        }
        for (int node : nodes) {
            cutOff.add(node);
        }
        return nodes.length > 0;
    }

    /** Ends the partition. False if there is none. */
    public boolean heal() {
        if (cutOff.isEmpty()) {
            return false;
        }
        cutOff.clear();
        return true;
    }

    /** Whether no partition lies between two nodes. */
    public boolean connects(int from, int to) {
        return cutOff.isEmpty() || cutOff.contains(from) == cutOff.contains(to);
    }

    /** Every copy of every message on its way, whether it can arrive next or not, for properties and bounds. */
    public List<M> messages() {
        List<M> all = new ArrayList<>(inFlight);
        all.addAll(queued);
        return List.copyOf(all);
    }

    /** The messages that can arrive next. The network may change while this is in use. */
    @Override
    public Iterator<M> iterator() {
        List<M> next = new ArrayList<>(inFlight.size());
        for (M message : inFlight) {
            if (connects(message.from(), message.to())) {
                next.add(message);
            }
        }
        return next.iterator();
    }

    private boolean canArrive(M message) {
        return connects(message.from(), message.to()) && inFlight.contains(message);
    }

    private boolean remove(M message) {
        if (!canArrive(message)) {
            return false;
        }
        inFlight.remove(message);
        int next = queueStart(message);
        if (next < queued.size() && Links.compare(queued.get(next), message) == 0) {
            inFlight.add(queued.remove(next));
        }
        return true;
    }

    private boolean isBusy(M link) {
        for (M message : inFlight) {
            if (Links.compare(message, link) == 0) {
                return true;
            }
        }
        return false;
    }

    private int queueStart(M link) {
        int start = 0;
        while (start < queued.size() && Links.compare(queued.get(start), link) < 0) {
            start++;
        }
        return start;
    }
}
