package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The goals that one walk is still looking out for. While states are being visited, it does not change. */
final class Watch {
    private final List<Agenda.Item> open = new ArrayList<>();
    private Agenda.Item[] conditions = {};
    private final Agenda.Item[] quantities;
    private boolean deadlock;
    private int faultsSeen;

    /** A walk that will not see every state has no use for maxima. */
    Watch(Agenda agenda, boolean withMaxima) {
        List<Agenda.Item> measured = new ArrayList<>();
        for (Agenda.Item item : agenda.items()) {
            if (item.goal().skipReason() != null) {
                continue;
            }
            if (item.kind() != Goal.Kind.MAXIMUM) {
                open.add(item);
            } else if (withMaxima) {
                measured.add(item);
            }
        }
        this.quantities = measured.toArray(new Agenda.Item[0]);
        index();
    }

    /** An invariant or reachability goal that the cursor's state decides, if there is one. */
    Agenda.@Nullable Item firstDecided(Cursor cursor) {
        for (Agenda.Item item : conditions) {
            if ((cursor.evaluate(item.atom()) != 0) == (item.kind() == Goal.Kind.REACH)) {
                return item;
            }
        }
        return null;
    }

    long[] newMaxima() {
        long[] maxima = new long[quantities.length];
        Arrays.fill(maxima, Long.MIN_VALUE);
        return maxima;
    }

    void measure(Cursor cursor, long[] maxima) {
        for (int i = 0; i < quantities.length; i++) {
            maxima[i] = Math.max(maxima[i], cursor.evaluate(quantities[i].atom()));
        }
    }

    void reportMaxima(List<long[]> ofEachWorker, Findings findings) {
        for (int i = 0; i < quantities.length; i++) {
            long maximum = Long.MIN_VALUE;
            for (long[] maxima : ofEachWorker) {
                maximum = Math.max(maximum, maxima[i]);
            }
            findings.keepMaximum(quantities[i], maximum);
        }
    }

    boolean isNews(int faultBits) {
        return (faultBits & ~faultsSeen) != 0;
    }

    /** Returns those of the faults that had not been seen. */
    int noteFaults(int faultBits) {
        int firstSeen = faultBits & ~faultsSeen;
        faultsSeen |= faultBits;
        return firstSeen;
    }

    boolean wantsDeadlock() {
        return deadlock;
    }

    /** The open goals that a step with these faults violates. */
    List<Agenda.Item> violatedBy(int faultBits) {
        List<Agenda.Item> items = new ArrayList<>();
        for (Agenda.Item item : open) {
            Fault.Kind kind = item.violatedBy();
            if (kind != null && (kind.bit() & faultBits) != 0) {
                items.add(item);
            }
        }
        return items;
    }

    boolean isIdle() {
        return open.isEmpty();
    }

    List<Agenda.Item> open(Goal.Kind kind) {
        List<Agenda.Item> items = new ArrayList<>();
        for (Agenda.Item item : open) {
            if (item.kind() == kind) {
                items.add(item);
            }
        }
        return items;
    }

    /** The atoms that are evaluated in each state. */
    List<Integer> atoms() {
        List<Integer> atoms = new ArrayList<>();
        for (Agenda.Item item : conditions) {
            atoms.add(item.atom());
        }
        for (Agenda.Item item : quantities) {
            atoms.add(item.atom());
        }
        return atoms;
    }

    /** Stops watching the goals that pass the test. */
    void drop(Predicate<Agenda.Item> decided) {
        if (open.removeIf(decided)) {
            index();
        }
    }

    private void index() {
        List<Agenda.Item> onStates = open(Goal.Kind.INVARIANT);
        onStates.addAll(open(Goal.Kind.REACH));
        conditions = onStates.toArray(new Agenda.Item[0]);
        deadlock = !open(Goal.Kind.DEADLOCK).isEmpty();
    }
}
