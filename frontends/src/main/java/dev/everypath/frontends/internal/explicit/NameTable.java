package dev.everypath.frontends.internal.explicit;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** Distinct names, numbered in the order they were added. It keeps no object for a name, so millions are cheap. */
public final class NameTable extends AbstractList<String> implements RandomAccess {
    public static final int UNKNOWN = -1;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final StringBuilder characters = new StringBuilder();
    private final IntList ends = new IntList();

    /** Open addressing: a name's hash in the high half and its number plus one in the low half, or 0. */
    private long[] slots = new long[16];

    /** The name's number; a new name gets the next one. */
    public int intern(String name) {
        int hash = hash(name);
        int slot = slotOf(name, hash);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        ends.add(characters.append(name).length());
        slots[slot] = (long) hash << 32 | size();
        if (size() > slots.length / 4 * 3) {
            grow();
        }
        return size() - 1;
    }

    /** The name's number, or {@link #UNKNOWN}. */
    public int find(String name) {
        return (int) slots[slotOf(name, hash(name))] - 1;
    }

    @Override
    public String get(int number) {
        return characters.substring(start(Objects.checkIndex(number, size())), ends.get(number));
    }

    @Override
    public int size() {
        return ends.size();
    }

    private int start(int number) {
        return number == 0 ? 0 : ends.get(number - 1);
    }

    private int slotOf(String name, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != 0 && !((int) (slots[slot] >> 32) == hash && spells((int) slots[slot] - 1, name))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean spells(int number, String name) {
        int start = start(number);
        if (ends.get(number) - start != name.length()) {
            return false;
        }
        for (int i = 0; i < name.length(); i++) {
            if (characters.charAt(start + i) != name.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & mask;
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
    }

    private static int hash(String name) {
        long hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash + name.charAt(i)) * MIXER;
            hash ^= hash >>> 29;
        }
        return (int) ((hash * MIXER) >>> 32);
    }
}
