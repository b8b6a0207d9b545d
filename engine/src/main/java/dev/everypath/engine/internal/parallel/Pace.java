package dev.everypath.engine.internal.parallel;

import java.util.function.BooleanSupplier;

/**
 * Decides when work is worth sharing out, and in pieces of what size. It affects speed alone.
 *
 * <p>With the system property {@code everypath.share=eagerly}, even two states are shared. That is for tests, whose
 * models are small.
 */
public final class Pace {
    /** Until the JIT has done its work it needs a core, and threads in unoptimised code fight over its counters. */
    private static final long WARM_STATES = 1 << 17;

    private static final long WARM_NANOS = 1_000_000_000;
    private static final long NANOS_BETWEEN_ESTIMATES = 20_000_000;
    private static final long SHORTEST_ROUND_NANOS = 50_000;
    private static final long SHORTEST_PIECE_NANOS = 10_000;

    /** With more pieces, less time is lost in waiting for the last. */
    private static final int PIECES_FOR_A_WORKER = 8;

    /** The most words of new states that a piece has room for. */
    private static final int WORDS_FROM_A_PIECE = 1 << 15;

    private static final int LARGEST_PIECE = 2048;
    private static final int SMALLEST_LIGHT_PIECE = 512;
    private static final int SPARE_ROOM = 32;

    /**
     * How a round is cut up.
     *
     * @param room for how many new states each piece has room
     */
    public record Plan(int pieces, int pieceSize, int room) {}

    private final Crew crew;
    private final Crew alone = Crew.alone();
    private final BooleanSupplier isThreadSafe;
    private final boolean eager = "eagerly".equals(System.getProperty("everypath.share"));
    private final long startNanos = System.nanoTime();
    private boolean warm;
    private boolean shares;
    private long nanosForAState = eager ? SHORTEST_ROUND_NANOS : 1;
    private long estimatedAt = startNanos;
    private long doneThen;
    private int roomForAState = eager ? 1 : 4;

    /** It asks once, before it first shares anything, whether several threads may run the model's code. */
    public Pace(Crew crew, BooleanSupplier isThreadSafe) {
        this.crew = crew;
        this.isThreadSafe = isThreadSafe;
    }

    public boolean isEager() {
        return eager;
    }

    /** Those who should work now: all, or the leader alone. */
    public Crew crew() {
        return shares ? crew : alone;
    }

    public int mostPieces() {
        return crew.size() * PIECES_FOR_A_WORKER;
    }

    /** Notes how many states have been expanded by now. */
    public void note(long done) {
        if (crew.size() == 1) {
            return;
        }
        long now = System.nanoTime();
        if (!eager && now - estimatedAt >= NANOS_BETWEEN_ESTIMATES && done > doneThen) {
            nanosForAState = 1 + (now - estimatedAt) / (done - doneThen);
            estimatedAt = now;
            doneThen = done;
        }
        if (!warm && (eager || done >= WARM_STATES || now - startNanos >= WARM_NANOS)) {
            warm = true;
            shares = isThreadSafe.getAsBoolean();
        }
    }

    /** Whether to share out so many waiting states, of so many words each. */
    public boolean shares(long waiting, int width) {
        return shares && waiting > Math.max(1, SHORTEST_ROUND_NANOS / nanosForAState) && largestPiece(width) > 0;
    }

    public Plan plan(long waiting, int width) {
        int size = (int) Math.min(largestPiece(width), Math.max(even(waiting), SHORTEST_PIECE_NANOS / nanosForAState));
        int pieces = (int) Math.min(mostPieces(), (waiting + size - 1) / size);
        int spare = eager ? 1 : Math.min(SPARE_ROOM, largestPiece(width));
        return new Plan(pieces, size, (size + spare) * roomForAState);
    }

    /** The size of a piece of work that takes only nanoseconds for each of so many items. */
    public int lightPieceSize(long items) {
        return (int) Math.min(2 * LARGEST_PIECE, Math.max(even(items), eager ? 1 : SMALLEST_LIGHT_PIECE));
    }

    /** Notes that a piece had more new states than it had room for. */
    public void widenRoom() {
        roomForAState *= 2;
    }

    private long even(long items) {
        return (items + mostPieces() - 1) / mostPieces();
    }

    private int largestPiece(int width) {
        return Math.min(LARGEST_PIECE, WORDS_FROM_A_PIECE / width / roomForAState);
    }
}
