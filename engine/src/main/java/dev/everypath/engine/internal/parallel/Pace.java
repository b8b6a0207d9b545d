package dev.everypath.engine.internal.parallel;

/**
 * Decides when states are worth sharing out, and in pieces of what size. It affects speed alone.
 *
 * <p>With the system property {@code everypath.share=eagerly}, even two states are shared. That is for tests, whose
 * models are small.
 */
public final class Pace {
    /** Until the JIT has done its work it needs a core, and threads in unoptimised code fight over its counters. */
    private static final long WARM_STATES = 1 << 17;

    private static final long WARM_NANOS = 1_000_000_000;
    private static final int NARROWEST_SHARED = 256;
    private static final int SMALLEST_PIECE = 32;
    private static final int LARGEST_PIECE = 1024;

    /** With more pieces, less time is lost in waiting for the last. */
    private static final int PIECES_FOR_A_WORKER = 8;

    /** What a piece should yield at most, so that a round stays in the caches. */
    private static final int WORDS_FROM_A_PIECE = 1 << 13;

    private final int workers;
    private final boolean eager = "eagerly".equals(System.getProperty("everypath.share"));
    private final long startNanos = System.nanoTime();
    private boolean warm = eager;
    private long largestPiece = SMALLEST_PIECE;

    public Pace(Crew crew) {
        this.workers = crew.size();
    }

    public int mostPieces() {
        return workers * PIECES_FOR_A_WORKER;
    }

    /** Whether to share out the states that wait, after so many have been done. */
    public boolean shares(long waiting, long done) {
        if (workers == 1 || waiting < (eager ? 2 : NARROWEST_SHARED)) {
            return false;
        }
        warm = warm || done >= WARM_STATES || System.nanoTime() - startNanos >= WARM_NANOS;
        return warm;
    }

    public int pieceSize(long waiting) {
        long even = (waiting + mostPieces() - 1) / mostPieces();
        return (int) Math.min(largestPiece, Math.max(even, eager ? 1 : SMALLEST_PIECE));
    }

    public int pieces(long waiting, int pieceSize) {
        return (int) Math.min(mostPieces(), (waiting + pieceSize - 1) / pieceSize);
    }

    /** Notes that so many states had successors of so many words. */
    public void learn(long states, long words) {
        if (states > 0) {
            largestPiece = Math.max(1, Math.min(LARGEST_PIECE, WORDS_FROM_A_PIECE * states / Math.max(1, words)));
        }
    }
}
