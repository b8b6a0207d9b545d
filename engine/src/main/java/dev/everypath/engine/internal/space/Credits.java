package dev.everypath.engine.internal.space;

/** Hears from a {@link Cursor} which {@link Actor}s take part in each of its moves. */
public interface Credits {
    /** Credits an actor with the successors that lie in the buffer from one offset up to another. */
    void credit(int actor, boolean isPassive, int fromOffset, int toOffset);
}
