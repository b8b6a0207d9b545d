package dev.everypath.dsl.internal.lambda;

import java.util.ArrayList;
import java.util.List;

/** Numbers some of the states in a {@link StateTable}. Any thread may use it. */
final class StateShard {
    private static final int MOST_SLOTS = 1 << 30;
    private static final long[] NO_SLOTS = {};

    private final Custody custody;
    private final List<Held> states = new ArrayList<>();

    /** Open addressing. A slot holds the upper half of a fingerprint, and one more than the state's number. */
    private long[] slots = new long[16];

    StateShard(Custody custody) {
        this.custody = custody;
    }

    synchronized Held state(int number) {
        requireKept();
        return states.get(number);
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

    synchronized void abandon() {
        states.clear();
        slots = NO_SLOTS;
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
