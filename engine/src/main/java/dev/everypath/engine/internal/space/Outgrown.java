package dev.everypath.engine.internal.space;

/** A state does not fit the encoding. The search repacks its states, and asks again with a cursor of the wider one. */
public final class Outgrown extends RuntimeException {
    private final transient Encoding wider;
    private final transient Repacker repacker;

    /** Rewrites one state from the old encoding into the wider one, writing every word of it. Threads share it. */
    @FunctionalInterface
    public interface Repacker {
        void repack(long[] from, int fromOffset, long[] to, int toOffset);
    }

    public Outgrown(Encoding wider, Repacker repacker) {
        super(null, null, false, false);
        this.wider = wider;
        this.repacker = repacker;
    }

    public Encoding wider() {
        return wider;
    }

    public Repacker repacker() {
        return repacker;
    }
}
