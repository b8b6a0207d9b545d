package dev.everypath.engine.internal.space;

import java.util.Locale;

/** How fairly an {@link Actor} is treated. */
public enum Strength {
    NONE,
    /** If it is enabled for ever, it moves. */
    WEAK,
    /** If it is enabled again and again, it moves. */
    STRONG;

    public Strength atLeast(Strength other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
