package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Lists the moves of one state: each step, followed along every path of the atomic sequence that it opens. */
final class Moves {
    /** Looking for a loop costs a comparison of states, so it starts only when a move is this long. */
    static final int LOOP_SUSPICION = 8;

    static final String TOO_LONG =
            "endless loop? one atomic sequence or d_step has run for more than " + Edge.MAX_IN_ONE_MOVE + " statements";

    /** A longer atomic sequence is shown with its later steps as one. */
    private static final int MAX_HOPS = 1000;

    /** A path into an atomic sequence; {@code anchor} is its state at the last power of two, for Brent's cycle test. */
    private record Path(
            @Nullable Path previous,
            Firing last,
            int length,
            int edges,
            @Nullable Firing anchor,
            List<Actor> actors) {
        Path extend(Firing next, List<Actor> allActors) {
            Firing newAnchor = Integer.bitCount(length) == 1 ? last : anchor;
            boolean keep = length < MAX_HOPS || !last.faults().isEmpty();
            return new Path(keep ? this : previous, next, length + 1, edges + next.edges(), newAnchor, allActors);
        }

        boolean loops() {
            return length >= LOOP_SUSPICION
                    && anchor != null
                    && Objects.equals(anchor.holder(), last.holder())
                    && anchor.after().equals(last.after());
        }
    }

    private final Observer observer;
    private final List<Move> moves = new ArrayList<>();
    private boolean failed;

    Moves(Observer observer) {
        this.observer = observer;
    }

    /** The list ends at the first model error. */
    List<Move> from(IrState state) {
        addAll(state, false);
        if (moves.isEmpty()) {
            addAll(state, true);
        }
        return moves;
    }

    private void addAll(IrState state, boolean timeout) {
        Scheduler scheduler = new Scheduler(state, observer, timeout);
        for (Owner process : Scheduler.youngestFirst(state)) {
            for (Firing firing : scheduler.firings(process)) {
                List<Actor> actors = Actors.withReceiver(List.of(Actors.opening(state, process, firing)), firing);
                follow(new Path(null, firing, 1, firing.edges(), null, actors));
            }
        }
    }

    private void follow(Path start) {
        Deque<Path> pending = new ArrayDeque<>();
        pending.push(start);
        while (!pending.isEmpty() && !failed) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Path path = pending.pop();
            Owner holder = path.last().holder();
            if (holder == null) {
                finish(path, null);
            } else if (path.loops()) {
                finish(path, "endless loop: this atomic sequence can come back to a state it has been in");
            } else if (path.edges() > Edge.MAX_IN_ONE_MOVE) {
                finish(path, TOO_LONG);
            } else {
                List<Firing> next = new Scheduler(path.last().after(), observer, false).firings(holder);
                if (next.isEmpty()) {
                    finish(path, null);
                }
                for (int i = next.size() - 1; i >= 0; i--) {
                    pending.push(path.extend(next.get(i), Actors.withReceiver(path.actors(), next.get(i))));
                }
            }
        }
    }

    private void finish(Path path, @Nullable String error) {
        Firing last = path.last();
        failed = error != null || last.isError();
        IrState target = failed ? null : last.after().withoutScratch();
        List<Move.Hop> hops = new ArrayList<>();
        for (Path piece = path; piece != null; piece = piece.previous()) {
            Firing firing = piece.last();
            if (!firing.label().command().isEmpty()
                    || piece.previous() == null
                    || !firing.faults().isEmpty()) {
                hops.add(new Move.Hop(firing.label(), firing.after(), firing.faults()));
            }
        }
        Collections.reverse(hops);
        Fault fault = error == null
                ? null
                : new Fault(Fault.Kind.MODEL_ERROR, error, last.label().origin());
        moves.add(new Move(hops, target, fault, path.actors()));
    }
}
