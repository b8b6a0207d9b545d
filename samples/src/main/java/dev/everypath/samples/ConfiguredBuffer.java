package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.From;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.Symmetric;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The {@link BoundedBuffer} for every choice of up to four producers, three consumers and three places, in one check.
 *
 * <p>It does not matter which producers there are, or which of them waits. {@code @Symmetric} says so, and the search
 * stores 1,647 states in place of 57,254.
 */
@Model
public class ConfiguredBuffer {
    sealed interface Worker {}

    @Symmetric
    enum Producer implements Worker {
        P1,
        P2,
        P3,
        P4
    }

    @Symmetric
    enum Consumer implements Worker {
        C1,
        C2,
        C3
    }

    final Set<Worker> workers = new HashSet<>();
    final Deque<Producer> buffer = new ArrayDeque<>();
    final Set<Worker> waiting = new HashSet<>();

    @Range(min = 1, max = 3)
    int capacity;

    /** Each bit of the first two numbers says whether one thread takes part. */
    @Initial
    void configure(
            @Range(min = 1, max = 15) int producers,
            @Range(min = 1, max = 7) int consumers,
            @Range(min = 1, max = 3) int places) {
        enlist(Producer.values(), producers);
        enlist(Consumer.values(), consumers);
        capacity = places;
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

    private void enlist(Worker[] candidates, int bits) {
        for (int i = 0; i < candidates.length; i++) {
            if ((bits >> i & 1) == 1) {
                workers.add(candidates[i]);
            }
        }
    }
}
