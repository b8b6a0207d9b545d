package dev.everypath.engine.internal.space;

import java.util.Arrays;

/** Copying and comparing packed states. Most are a few words long, where the JDK's bulk calls cost more than they save. */
public final class Words {
    private Words() {}

    public static void copy(long[] from, int fromOffset, long[] to, int toOffset, int width) {
        if (width > 3) {
            System.arraycopy(from, fromOffset, to, toOffset, width);
            return;
        }
        to[toOffset] = from[fromOffset];
        if (width > 1) {
            to[toOffset + 1] = from[fromOffset + 1];
            if (width > 2) {
                to[toOffset + 2] = from[fromOffset + 2];
            }
        }
    }

    public static boolean equal(long[] a, int aOffset, long[] b, int bOffset, int width) {
        if (a[aOffset] != b[bOffset]) {
            return false;
        }
        if (width <= 3) {
            return width == 1 || (a[aOffset + 1] == b[bOffset + 1] && a[aOffset + width - 1] == b[bOffset + width - 1]);
        }
        return Arrays.equals(a, aOffset, aOffset + width, b, bOffset, bOffset + width);
    }
}
