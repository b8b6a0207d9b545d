package dev.everypath.dsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Named timers on one clock. A timer never fires early, and may fire any time late. Only the ticks that are left are
 * state, so time can pass for ever in a finite model. {@link From} chooses among the timers that are due:
 *
 * <pre>{@code
 * @Action boolean tick() { return timers.tick(); }
 *
 * @Action void timeOut(@From("timers") Retry retry) {
 *     timers.stop(retry);
 *     // ...
 * }
 * }</pre>
 *
 * @param <K> the name of a timer: an enum, a number, a record or another value
 * @since 0.1
 */
public final class Timers<K> implements Iterable<K> {
    private final Map<K, Integer> ticksLeft = new HashMap<>();

    /** Makes one in which no timer is started. */
    public Timers() {}

    /**
     * Starts a timer, or starts it anew. With no ticks it is due at once, which suits a timeout whose length does not
     * matter.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public void start(K timer, int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("a timer cannot run for " + ticks + " ticks");
        }
        ticksLeft.put(timer, ticks);
    }

    /** Forgets a timer, because it fires or is cancelled. False if it was not started. */
    public boolean stop(K timer) {
        return ticksLeft.remove(timer) != null;
    }

    /** Whether a timer is started and not yet due. */
    public boolean isRunning(K timer) {
        return ticksLeft.getOrDefault(timer, 0) > 0;
    }

    /** Lets one tick pass for every timer. False if none is running, as nothing would change. */
    public boolean tick() {
        boolean anyRunning = false;
        for (Map.Entry<K, Integer> timer : ticksLeft.entrySet()) {
            if (timer.getValue() > 0) {
                timer.setValue(timer.getValue() - 1);
                anyRunning = true;
            }
        }
        return anyRunning;
    }

    /** The timers that are due. Each stays due until it is stopped or started anew, which may happen while this is in use. */
    @Override
    public Iterator<K> iterator() {
        List<K> due = new ArrayList<>();
        for (Map.Entry<K, Integer> timer : ticksLeft.entrySet()) {
            if (timer.getValue() == 0) {
                due.add(timer.getKey());
            }
        }
        return due.iterator();
    }
}
