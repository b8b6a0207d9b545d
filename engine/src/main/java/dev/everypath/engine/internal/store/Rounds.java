package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;

/**
 * Expands stretches of a list of states on all workers, with the outcome that one would have had. A stretch is cut into
 * pieces, each with a lot in an {@link Intake}. If anything unusual happens in a piece, the whole round is undone, and
 * that piece is left to the leader alone.
 */
public final class Rounds {
    /** How a piece went. */
    public enum Outcome {
        DONE,
        OUT_OF_ROOM,
        UNUSUAL
    }

    /** What is done with the states between two positions in the list. Any worker may be asked. */
    public interface Work {
        /** Offers their successors to the piece's lot. */
        Outcome expand(int worker, int piece, long first, long end);

        /** Takes back all else that expanding the piece has done. */
        void undo(int worker, int piece);
    }

    private final StateStore store;
    private final Crew crew;
    private final Pace pace;
    private final Intake intake;
    private final Outcome[] outcomes;
    private int pieces;
    private long firstAlone;
    private long endAlone;

    public Rounds(StateStore store, Crew crew, Pace pace) {
        this.store = store;
        this.crew = crew;
        this.pace = pace;
        this.intake = new Intake(store, crew);
        this.outcomes = new Outcome[pace.mostPieces()];
    }

    public Pace pace() {
        return pace;
    }

    public Intake intake() {
        return intake;
    }

    /** How many pieces the last round had. */
    public int pieces() {
        return pieces;
    }

    /** Call it when positions start to mean another list. */
    public void restart() {
        firstAlone = 0;
        endAlone = 0;
    }

    /** Whether a round should start at the first of these positions. If not, the leader goes on alone for a batch. */
    public boolean shares(long first, long end) {
        return pace.shares(limit(first, end) - first, store.width());
    }

    /** Runs a round that {@link #shares} has asked for; returns where it ended, or the first position if it was undone. */
    public long run(long first, long end, Work work) {
        long limit = limit(first, end);
        Pace.Plan plan = pace.plan(limit - first, store.width());
        int size = plan.pieceSize();
        long reached = Math.min(limit, first + (long) plan.pieces() * size);
        pieces = plan.pieces();
        try {
            intake.open(pieces, plan.room());
        } catch (StoreFull noRoomForTickets) {
            leaveAlone(first, end);
            return first;
        }
        crew.run(pieces, (worker, piece) -> {
            long from = first + (long) piece * size;
            outcomes[piece] = work.expand(worker, piece, from, Math.min(reached, from + size));
        });
        int failed = 0;
        while (failed < pieces && outcomes[failed] == Outcome.DONE) {
            failed++;
        }
        if (failed == pieces && intake.close()) {
            return reached;
        }
        intake.cancel();
        crew.run(pieces, work::undo);
        if (failed == pieces) {
            leaveAlone(first, reached);
        } else if (outcomes[failed] == Outcome.OUT_OF_ROOM) {
            pace.widenRoom();
        } else {
            leaveAlone(first + (long) failed * size, first + (failed + 1L) * size);
        }
        return first;
    }

    private long limit(long first, long end) {
        return first >= endAlone ? end : Math.min(end, firstAlone);
    }

    private void leaveAlone(long first, long end) {
        firstAlone = first;
        endAlone = end;
    }
}
