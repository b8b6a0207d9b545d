package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.store.Heap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Lists the moves of one state: each step, followed along every path of the atomic sequence that it opens. */
final class Moves {
    /** Looking for a loop costs a comparison of states, so it starts only when a move is this long. */
    static final int LOOP_SUSPICION = 8;

    static final String TOO_LONG =
            "endless loop? one atomic sequence or d_step has run for more than " + Edge.MAX_IN_ONE_MOVE + " statements";

    /** An atomic sequence of this length that still branches is first tried for an endless way through it. */
    private static final int ENDLESS_SUSPICION = 2048;

    private final Observer observer;
    private final List<Move> moves = new ArrayList<>();
    private boolean failed;
    private long stepsFollowed;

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

    List<Move> of(Owner process, IrState state) {
        add(process, state, new Scheduler(state, observer, false));
        return moves;
    }

    private void addAll(IrState state, boolean timeout) {
        Scheduler scheduler = new Scheduler(state, observer, timeout);
        for (Owner process : Scheduler.youngestFirst(state)) {
            add(process, state, scheduler);
        }
    }

    private void add(Owner process, IrState state, Scheduler scheduler) {
        int before = moves.size();
        boolean isAtomic = false;
        for (Firing firing : scheduler.firings(process)) {
            isAtomic |= firing.holder() != null;
            List<Actor> actors = Actors.withReceiver(List.of(Actors.opening(state, process, firing)), firing);
            follow(AtomicPath.of(firing, actors));
        }
        if (isAtomic && moves.size() > before + 1) {
            observer.sawAtomicChoice();
        }
    }

    private void follow(AtomicPath start) {
        Deque<AtomicPath> pending = new ArrayDeque<>();
        pending.push(start);
        boolean triedEndless = false;
        while (!pending.isEmpty() && !failed) {
            AtomicPath path = pending.pop();
            List<Firing> next = continuations(path);
            if (next.isEmpty()) {
                finish(path);
            } else if (next.size() > 1 && path.length() > ENDLESS_SUSPICION && !triedEndless) {
                triedEndless = true;
                finishIfEndless(path, ways -> ways.get(0));
                finishIfEndless(path, ways -> ways.get(ways.size() - 1));
            }
            for (int i = next.size() - 1; i >= 0; i--) {
                pending.push(path.extend(next.get(i)));
            }
        }
    }

    /** Follows one way and keeps no other, since those of an endless loop would fill the heap before the limit is met. */
    private void finishIfEndless(AtomicPath from, Function<List<Firing>, Firing> choice) {
        if (failed) {
            return;
        }
        AtomicPath path = from;
        for (List<Firing> next = continuations(path); !next.isEmpty(); next = continuations(path)) {
            path = path.extend(choice.apply(next));
        }
        if (path.endlessness() != null) {
            finish(path);
        }
    }

    private List<Firing> continuations(AtomicPath path) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Heap.keepRoom(++stepsFollowed);
        Owner holder = path.last().holder();
        return holder == null || path.endlessness() != null
                ? List.of()
                : new Scheduler(path.last().after(), observer, false).firings(holder);
    }

    private void finish(AtomicPath path) {
        Firing last = path.last();
        String error = path.endlessness();
        failed = error != null || last.isError();
        IrState target = failed ? null : last.after().withoutScratch();
        Fault fault = error == null
                ? null
                : new Fault(Fault.Kind.MODEL_ERROR, error, last.label().origin());
        moves.add(new Move(path.hops(), target, fault, path.actors()));
    }
}
