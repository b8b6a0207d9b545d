package dev.everypath.engine.internal.ir.interpret;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The variables of one owner in one state, and for a process its location. Never changed once a state holds it. */
public final class Frame {
    private final Owner owner;
    private final int location;
    private final int[] cells;

    public Frame(Owner owner, int location, int[] cells) {
        this.owner = owner;
        this.location = location;
        this.cells = cells;
    }

    public Owner owner() {
        return owner;
    }

    public int location() {
        return location;
    }

    public int[] cells() {
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame
                && location == frame.location
                && owner.equals(frame.owner)
                && Arrays.equals(cells, frame.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells) * 8191 + location;
    }
}
