package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Pace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.Batch;
import dev.everypath.engine.internal.store.Intake;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Visits a stretch of a breadth-first queue on all workers, with the outcome that one would have had. The stretch is
 * cut into pieces. Whatever lies after the first surprise is void, and is visited again in a later round.
 */
final class Round {
    /** A piece ends early beyond this, so that states with very many successors do not fill the heap. */
    private static final int MOST_WORDS_FROM_A_PIECE = 1 << 18;

    private static final class Piece {
        final Batch batch = new Batch();
        final Tally tally = new Tally();
        long first;
        long end;
        long reached;

        @Nullable
        Surprise surprise;
    }

    private final Walk walk;
    private final Crew crew;
    private final Pace pace;
    private final Intake intake;
    private final List<Piece> pieces;
    private final List<Batch> batches;
    private int planned;
    private int kept;
    private long depth;

    Round(Walk walk, Pace pace) {
        this.walk = walk;
        this.crew = walk.crew;
        this.pace = pace;
        this.intake = new Intake(walk.graph.store(), crew);
        this.pieces = Stream.generate(Piece::new).limit(pace.mostPieces()).toList();
        this.batches = pieces.stream().map(piece -> piece.batch).toList();
    }

    /** Visits some states of one depth, from the first on. Then call {@link #keep} or {@link #discard}. */
    void visit(long first, long end, long theirDepth) {
        int size = pace.pieceSize(end - first);
        depth = theirDepth;
        planned = pace.pieces(end - first, size);
        crew.run(planned, (worker, index) -> {
            long from = first + (long) index * size;
            visit(pieces.get(index), worker, from, Math.min(end, from + size));
        });
        kept = 1;
        while (kept < planned && last().reached == last().end) {
            kept++;
        }
        discardFrom(kept);
        pace.learn(reached() - first, offered() * walk.graph.encoding().words());
    }

    /** The first state that was not visited. */
    long reached() {
        return last().reached;
    }

    @Nullable
    Surprise surprise() {
        return last().surprise;
    }

    /** How many of the successors may be new. */
    long offered() {
        long count = 0;
        for (int i = 0; i < kept; i++) {
            count += batches.get(i).size();
        }
        return count;
    }

    void keep(Tally total, Marks marks) {
        for (int i = 0; i < kept; i++) {
            total.takeFrom(pieces.get(i).tally);
        }
        intake.addAll(batches.subList(0, kept));
        for (int i = 0; i < kept; i++) {
            marks.add(pieces.get(i).first, batches.get(i).firstNumber());
        }
    }

    void discard() {
        discardFrom(0);
    }

    /** Call it when the encoding has changed. */
    void forgetStates() {
        intake.forgetOffers();
    }

    private Piece last() {
        return pieces.get(kept - 1);
    }

    private void visit(Piece piece, int worker, long first, long end) {
        Visitor visitor = walk.visitor(worker);
        Successors buffer = visitor.buffer;
        long mostStates = 1L + MOST_WORDS_FROM_A_PIECE / buffer.width();
        long state = first;
        Surprise surprise = null;
        piece.batch.clear();
        while (state < end && surprise == null && piece.batch.size() < mostStates) {
            buffer.truncate(0);
            state = visitor.visitBatch(state, end, depth);
            surprise = visitor.takeSurprise();
            intake.offerUnlessRecent(worker, piece.batch, buffer.words(), buffer.end());
        }
        piece.first = first;
        piece.end = end;
        piece.reached = state;
        piece.surprise = surprise;
        piece.tally.takeFrom(visitor.tally);
    }

    private void discardFrom(int first) {
        if (first < planned) {
            crew.run(planned - first, (worker, index) -> {
                Piece piece = pieces.get(first + index);
                piece.tally.clear();
                walk.visitor(worker).uncount(piece.first, piece.reached, depth);
            });
            intake.forgetOffers();
            planned = first;
        }
    }
}
