package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Constant;
import dev.everypath.dsl.From;
import dev.everypath.dsl.Model;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A blocking queue whose producers and consumers share one monitor, and call {@code notify} where they need
 * {@code notifyAll}.
 *
 * <p>A producer may then wake another producer, and the signal is lost. All threads can end up waiting exactly when
 * there are more than twice as many of them as the queue has room for.
 */
@Model
public class BoundedBuffer {
    sealed interface Worker {}

    record Producer(int id) implements Worker {}

    record Consumer(int id) implements Worker {}

    final Deque<Producer> buffer = new ArrayDeque<>();
    final Set<Worker> waiting = new HashSet<>();

    @Constant
    final List<Worker> workers;

    private final int capacity;

    public BoundedBuffer(int producers, int consumers, int capacity) {
        this.workers = Stream.<Worker>concat(
                        IntStream.rangeClosed(1, producers).mapToObj(Producer::new),
                        IntStream.rangeClosed(1, consumers).mapToObj(Consumer::new))
                .toList();
        this.capacity = capacity;
    }

    @Action
    boolean await(@From("workers") Worker worker) {
        return mustWait(worker) && waiting.add(worker);
    }

    @Action
    boolean put(@From("workers") Producer producer, @From("toWake") Optional<Worker> woken) {
        if (waiting.contains(producer) || mustWait(producer)) {
            return false;
        }
        buffer.add(producer);
        woken.ifPresent(waiting::remove);
        return true;
    }

    @Action
    boolean take(@From("workers") Consumer consumer, @From("toWake") Optional<Worker> woken) {
        if (waiting.contains(consumer) || mustWait(consumer)) {
            return false;
        }
        buffer.remove();
        woken.ifPresent(waiting::remove);
        return true;
    }

    /** {@code notify} wakes any one waiting thread, if there is one. */
    List<Optional<Worker>> toWake() {
        return waiting.isEmpty()
                ? List.of(Optional.empty())
                : waiting.stream().map(Optional::of).toList();
    }

    private boolean mustWait(Worker worker) {
        return worker instanceof Producer ? buffer.size() == capacity : buffer.isEmpty();
    }
}
