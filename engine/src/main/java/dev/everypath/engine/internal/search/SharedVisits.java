package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Rounds;
import java.util.Arrays;

/** Visits states of one depth in a round on all workers. Any {@link Surprise} undoes the round. */
final class SharedVisits implements Rounds.Work {
    private static final class Piece {
        final Tally tally = new Tally();
        long first;
        long reached;
    }

    private final Walk walk;
    private final Rounds rounds;
    private final Piece[] pieces;
    private long depth;

    SharedVisits(Walk walk, Rounds rounds) {
        this.walk = walk;
        this.rounds = rounds;
        this.pieces = new Piece[rounds.pace().mostPieces()];
        Arrays.setAll(pieces, index -> new Piece());
    }

    /** Visits some states from the first on, perhaps none, and returns the first that it did not. */
    long visit(long first, long end, long theirDepth, Marks marks) {
        depth = theirDepth;
        long reached = rounds.run(first, end, this);
        for (int index = 0; reached > first && index < rounds.pieces(); index++) {
            walk.tally.takeFrom(pieces[index].tally);
            marks.add(pieces[index].first, rounds.intake().firstNumber(index));
        }
        return reached;
    }

    @Override
    public Rounds.Outcome expand(int worker, int index, long first, long end) {
        Visitor visitor = walk.visitor(worker);
        Successors buffer = visitor.buffer;
        Rounds.Outcome outcome = Rounds.Outcome.DONE;
        long state = first;
        while (state < end && outcome == Rounds.Outcome.DONE) {
            buffer.truncate(0);
            state = visitor.visitBatch(state, end, depth);
            if (visitor.takeSurprise() != null) {
                outcome = Rounds.Outcome.UNUSUAL;
            } else if (!rounds.intake().offer(worker, index, buffer.words(), buffer.count(), null, 0)) {
                outcome = Rounds.Outcome.OUT_OF_ROOM;
            }
        }
        Piece piece = pieces[index];
        piece.first = first;
        piece.reached = state;
        piece.tally.takeFrom(visitor.tally);
        return outcome;
    }

    @Override
    public void undo(int worker, int index) {
        Piece piece = pieces[index];
        piece.tally.clear();
        walk.visitor(worker).uncount(piece.first, piece.reached, depth);
    }
}
