package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.reduce.AmpleSets;
import dev.everypath.engine.internal.ir.reduce.Candidate;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import java.util.ArrayList;
import java.util.List;

/** The fast path for {@link AmpleMoves}, which it follows decision for decision. */
final class AmpleCursor implements Cursor {
    private final CompiledCursor compiled;
    private final PackedSurroundings surroundings;
    private final int width;

    /** The processes that have candidates, youngest first. */
    private final Seat[] seats;

    private long[] words = {};
    private int offset;

    AmpleCursor(CompiledCursor compiled, Layout layout, AmpleSets tables) {
        this.compiled = compiled;
        this.width = layout.words;
        Seat[] all = new Seat[layout.processes.size()];
        List<Seat> hopeful = new ArrayList<>();
        for (int number = all.length - 1; number >= 0; number--) {
            all[number] = new Seat(number, layout, tables);
            if (tables.hasCandidates(layout.processes.get(number).owner.type())) {
                hopeful.add(all[number]);
            }
        }
        this.seats = hopeful.toArray(new Seat[0]);
        this.surroundings = new PackedSurroundings(layout, compiled.directory, all);
    }

    @Override
    public void initialStates(Successors out) {
        compiled.initialStates(out);
    }

    @Override
    public void load(long[] state, int at) {
        if (words != state) {
            words = state;
        }
        offset = at;
        compiled.load(state, at);
    }

    @Override
    public void successors(Successors out) {
        int from = out.end();
        int earlierFaults = out.takeFaults();
        try {
            int laps = open(out);
            int faults = out.takeFaults();
            int end = faults == 0 ? out.end() : from;
            for (int at = from; at < end; at += width) {
                if (mayRunOn(out.words(), at)) {
                    faults |= runOn(out, at, laps);
                }
            }
            out.fail(earlierFaults | faults);
        } catch (Bailout | ArithmeticException | ModelFault unusual) {
            throw compiled.giveUp();
        }
    }

    @Override
    public long evaluate(int atom) {
        return compiled.evaluate(atom);
    }

    @Override
    public boolean isValidEnd() {
        return compiled.isValidEnd();
    }

    @Override
    public boolean isCut() {
        return false;
    }

    /** Adds the first step of each move, and returns how many laps may follow it. */
    private int open(Successors out) {
        int from = out.end();
        int laps = AmpleSets.MOST_LAPS;
        for (Seat seat : seats) {
            Candidate candidate = seat.candidate(words, offset);
            int end = out.end();
            if (candidate == null
                    || !(candidate.endsLap() || end == from)
                    || !isAmple(seat, candidate, words, offset)) {
                continue;
            }
            int faults = out.takeFaults();
            compiled.addMovesOf(seat.number, words, offset, out);
            int added = out.end() - end;
            if (!candidate.endsLap() && added > (candidate.merges() ? width : 0)) {
                laps = candidate.isOnCycle() ? 0 : laps;
            } else {
                laps = candidate.endsLap() && added == width ? 0 : laps;
                out.truncate(end);
                out.takeFaults();
            }
            out.fail(faults);
        }
        if (out.end() == from) {
            compiled.addAllMoves(out);
        }
        return laps;
    }

    /** Mostly nothing can follow, so that is found out in a loop that does no more. */
    private boolean mayRunOn(long[] state, int at) {
        for (Seat seat : seats) {
            if (seat.candidate(state, at) != null) {
                return true;
            }
        }
        return false;
    }

    /** Returns the faults of the last step. */
    private int runOn(Successors out, int at, int laps) {
        int lapsLeft = laps;
        int turn = 0;
        for (int idle = 0; idle < seats.length; ) {
            Seat seat = seats[turn];
            Candidate candidate = seat.candidate(out.words(), at);
            if (candidate != null
                    && candidate.merges()
                    && (lapsLeft > 0 || !candidate.endsLap())
                    && isAmple(seat, candidate, out.words(), at)
                    && takeOnlyStep(seat, out, at)) {
                int faults = out.takeFaults();
                if (faults != 0) {
                    return faults;
                }
                lapsLeft -= candidate.endsLap() ? 1 : 0;
                idle = 0;
            } else {
                turn = turn + 1 == seats.length ? 0 : turn + 1;
                idle++;
            }
        }
        return 0;
    }

    private boolean isAmple(Seat seat, Candidate candidate, long[] state, int at) {
        return candidate.isPrivate() || surroundings.isIndependent(seat, state, at);
    }

    /** Replaces a successor by the state after the process's step, if it has just one. */
    private boolean takeOnlyStep(Seat seat, Successors out, int at) {
        int end = out.end();
        compiled.addMovesOf(seat.number, out.words(), at, out);
        boolean isOnly = out.end() - end == width;
        if (isOnly) {
            Words.copy(out.words(), end, out.words(), at, width);
        } else {
            out.takeFaults();
        }
        out.truncate(end);
        return isOnly;
    }
}
