package dev.everypath.dsl.internal.lambda;

import java.util.ArrayList;
import java.util.List;

/** Numbers the states of one check, so that the store holds numbers. Any thread may use it. */
final class StateTable {
    private static final int MOST_SLOTS = 1 << 30;

    private final Custody custody;
    private final List<Held> states = new ArrayList<>();

    /** Open addressing. A slot holds the upper half of a fingerprint, and one more than the state's number. */
    private long[] slots = new long[1024];

    StateTable(Custody custody) {
        this.custody = custody;
    }

    synchronized Held state(long number) {
        requireKept();
        return states.get((int) number);
    }

    synchronized int number(Held state) {
        requireKept();
        int tag = (int) (state.fingerprint() >>> Integer.SIZE);
        int mask = slots.length - 1;
        int slot = tag & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            int number = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> Integer.SIZE) == tag && isSame(states.get(number), state)) {
                return number;
            }
        }
        states.add(state);
        slots[slot] = (long) tag << Integer.SIZE | states.size();
        if (states.size() > slots.length / 4 * 3) {
            grow();
        }
        return states.size() - 1;
    }

    /** Lets go of every state when the heap is full, so that there is room to report that. */
    synchronized void abandon() {
        states.clear();
        slots = new long[0];
    }

    private void requireKept() {
        if (slots.length == 0) {
            throw new OutOfMemoryError("the states did not fit");
        }
    }

    private boolean isSame(Held stored, Held arrived) {
        if (stored.equals(arrived)) {
            return true;
        } else if (stored.fingerprint() == arrived.fingerprint()) {
            custody.requireDifferent(stored, arrived);
        }
        return false;
    }

    private void grow() {
        if (slots.length == MOST_SLOTS) {
            throw new OutOfMemoryError("there are more states than an array can index");
        }
        long[] grown = new long[2 * slots.length];
        for (long entry : slots) {
            if (entry != 0) {
                int slot = (int) (entry >>> Integer.SIZE) & (grown.length - 1);
                while (grown[slot] != 0) {
                    slot = (slot + 1) & (grown.length - 1);
                }
                grown[slot] = entry;
            }
        }
        slots = grown;
    }
}
