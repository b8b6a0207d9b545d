package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.interpret.Expansion;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.space.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Defines the moves of a program under partial-order reduction, as a function of the state alone.
 *
 * <p>A move begins with a step of one process that has a choice of ample steps or, failing that, with any step. It then
 * runs on for as long as some process has just one step, and that is ample.
 *
 * <p>No process may be ignored for ever, so every cycle must hold a state in which all may move. Any other cycle would
 * take some process through a location that {@link Candidate#endsLap}. So no move begins with the ample steps of such a
 * location, and none passes one if it began with ample steps that can come round again.
 */
public final class AmpleMoves implements Expansion {
    private final AmpleSets tables;

    public AmpleMoves(AmpleSets tables) {
        this.tables = tables;
    }

    @Override
    public List<Move> moves(IrState state, Observer observer) {
        int laps = AmpleSets.MOST_LAPS;
        List<Move> openings = List.of();
        for (int pid = state.processes().size() - 1; pid >= 0; pid--) {
            Candidate candidate = candidate(state, pid);
            if (candidate == null || !(candidate.endsLap() || openings.isEmpty())) {
                continue;
            }
            List<Move> ample = ampleMoves(state, pid, candidate, observer);
            if (endsInError(ample)) {
                return ample;
            } else if (candidate.endsLap()) {
                // A loop that an earlier move had to leave unfinished may have no end.
                laps = ample.size() == 1 ? 0 : laps;
            } else if (ample.size() > (candidate.merges() ? 1 : 0)) {
                openings = ample;
                laps = candidate.isOnCycle() ? 0 : laps;
            }
        }
        return merged(openings.isEmpty() ? state.moves(observer) : openings, laps, observer);
    }

    /** Nothing runs on past a failed assertion, which would be lost in a model error that it was there to catch. */
    private List<Move> merged(List<Move> openings, int laps, Observer observer) {
        for (Move opening : openings) {
            if (opening.faultBits() != 0) {
                return openings;
            }
        }
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < openings.size() && !endsInError(moves); i++) {
            moves.add(Move.joining(runOn(openings.get(i), laps, observer)));
        }
        return moves;
    }

    /** Goes round the processes, youngest first, until none can go on. */
    private List<Move> runOn(Move opening, int laps, Observer observer) {
        List<Move> run = new ArrayList<>(List.of(opening));
        IrState state = (IrState) Objects.requireNonNull(opening.target());
        int lapsLeft = laps;
        int count = state.processes().size();
        int pid = count - 1;
        for (int idle = 0; idle < count; ) {
            Candidate candidate = candidate(state, pid);
            boolean mayGoOn = candidate != null && candidate.merges() && (lapsLeft > 0 || !candidate.endsLap());
            List<Move> ample = candidate != null && mayGoOn ? ampleMoves(state, pid, candidate, observer) : List.of();
            if (endsInError(ample) || (ample.size() == 1 && ample.get(0).faultBits() != 0)) {
                run.add(ample.get(ample.size() - 1));
                break;
            } else if (candidate != null && ample.size() == 1) {
                run.add(ample.get(0));
                state = (IrState) Objects.requireNonNull(ample.get(0).target());
                lapsLeft -= candidate.endsLap() ? 1 : 0;
                idle = 0;
            } else {
                pid = (pid == 0 ? count : pid) - 1;
                idle++;
            }
        }
        return run;
    }

    private @Nullable Candidate candidate(IrState state, int pid) {
        Frame process = pid < state.processes().size() ? state.processes().get(pid) : null;
        return process == null ? null : tables.candidate(process.owner().type(), process.location());
    }

    /** None, unless they are independent here. */
    private List<Move> ampleMoves(IrState state, int pid, Candidate candidate, Observer observer) {
        Frame process = state.processes().get(pid);
        if (!candidate.isPrivate()) {
            Independence condition = tables.role(process).condition(process.location());
            if (condition == null || !condition.holds(new PlainSurroundings(tables, state, pid))) {
                return List.of();
            }
        }
        return state.movesOf(process.owner(), observer);
    }

    private static boolean endsInError(List<Move> moves) {
        return !moves.isEmpty() && moves.get(moves.size() - 1).target() == null;
    }
}
