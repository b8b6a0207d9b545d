package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.intern.ValueTable;
import dev.everypath.dsl.internal.value.CanonicalOrder;
import dev.everypath.dsl.internal.value.Immutables;
import org.jspecify.annotations.Nullable;

/** One cursor's use of a table of values. */
public final class Elements {
    private static final int REMEMBERED_BITS = 10;

    private final ValueTable table;
    private final boolean flat;
    private final Runnable onFlaw;

    private final @Nullable Object[] recent = new Object[1 << REMEMBERED_BITS];
    private final int[] recentCodes = new int[1 << REMEMBERED_BITS];

    /** Pairs of codes that were compared lately, the earlier value's code in the upper half. */
    private long @Nullable [] inOrder;

    /** {@code onFlaw} hears when something is stored that is no value. */
    public Elements(ValueTable table, Runnable onFlaw) {
        this.table = table;
        this.flat = table.shape().flat();
        this.onFlaw = onFlaw;
    }

    /** Checks a value that is about to be stored. The step goes on, as it may yet turn out not to be enabled. */
    public void admit(@Nullable Object value) {
        if (!flat && Immutables.flaw(value) != null) {
            onFlaw.run();
        }
    }

    public int encode(@Nullable Object value) {
        int code = find(value);
        return code != ValueTable.ABSENT ? code : table.encode(value);
    }

    public @Nullable Object decode(int code) {
        return table.decode(code);
    }

    /** A code, or {@link ValueTable#ABSENT}. It is small enough to be inlined where the value's class is known. */
    int find(@Nullable Object value) {
        if (!flat || value == null) {
            return table.find(value);
        }
        int slot = ((value.hashCode() + value.getClass().hashCode()) * 0x9E3779B9) >>> (Integer.SIZE - REMEMBERED_BITS);
        return value.equals(recent[slot]) ? recentCodes[slot] : findAndRemember(value, slot);
    }

    private int findAndRemember(Object value, int slot) {
        int code = table.find(value);
        if (code != ValueTable.ABSENT) {
            recent[slot] = table.decode(code);
            recentCodes[slot] = code;
        }
        return code;
    }

    /** Whether the value with the first code comes before that with the second in the canonical order. */
    boolean isBefore(int first, int second) {
        if (first == second) {
            return false;
        } else if (inOrder == null) {
            inOrder = new long[1 << REMEMBERED_BITS];
        }
        long forwards = (long) first << Integer.SIZE | second;
        long backwards = Long.rotateLeft(forwards, Integer.SIZE);
        int slot = (int) ((Math.min(forwards, backwards) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - REMEMBERED_BITS));
        if (inOrder[slot] != forwards && inOrder[slot] != backwards) {
            inOrder[slot] = CanonicalOrder.INSTANCE.compare(decode(first), decode(second)) < 0 ? forwards : backwards;
        }
        return inOrder[slot] == forwards;
    }
}
