package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the steps of a model that those of a saved run name. */
public final class Retracer {
    /** Steps of one name, such as the guards of two options, may lead apart long before the names tell. */
    public static final int WIDE = 200;

    private static final int MOST_STARTS = 1_000_000;
    private static final int MOST_TIES = 100;

    private final StateSpace space;
    private final boolean mayPause;
    private final int width;
    private boolean hasDroppedAny;

    /**
     * Prepares one walk.
     *
     * @param mayPause whether nothing need happen in any state; otherwise only where nothing can
     * @param width how many ways it keeps open at a time; with 1, only those that fit best
     */
    public Retracer(StateSpace space, boolean mayPause, int width) {
        this.space = space;
        this.mayPause = mayPause;
        this.width = width;
    }

    /** Whether a wider walk could have gone another way. */
    boolean hasDroppedAny() {
        return hasDroppedAny;
    }

    /**
     * The initial states that fit, the best first.
     *
     * @throws ModelFault if the model fails before it has a state
     */
    public List<Spot> starts(StoredStep saved) {
        List<Spot> spots = new ArrayList<>();
        Iterator<Move> moves = space.initialMoves().iterator();
        for (int seen = 0; seen < MOST_STARTS && moves.hasNext(); seen++) {
            Move move = moves.next();
            Choice start = move.hops().isEmpty()
                    ? unexplained(move)
                    : Choice.among(List.of(move), 0).get(0);
            if (saved.action().isEmpty() || move.hops().isEmpty() || saved.names(start.label())) {
                Map<String, Value> values = start.outcome().after().variables();
                long misfit = saved.changes().entrySet().stream()
                        .filter(value -> !has(values, value.getKey(), value.getValue()))
                        .count();
                spots.add(new Spot(null, start, 1, misfit));
                // States that show the same can still differ, as those of a graph do, unless a step names one.
                if (misfit == 0 && !saved.action().isEmpty() && !move.hops().isEmpty()) {
                    break;
                }
                spots = spots.size() > 2 * MOST_TIES + width ? best(spots) : spots;
            }
        }
        return best(spots);
    }

    /** Where this step leads from any of these spots, the best fit first. */
    public List<Spot> after(List<Spot> spots, StoredStep saved) {
        List<Spot> next = new ArrayList<>();
        for (Spot spot : spots) {
            for (Choice choice : saved.isPause() ? pause(spot) : spot.choices(saved.cue())) {
                if (saved.names(choice.label())) {
                    int hops = spot.stored() == null ? spot.hops() + 1 : 1;
                    next.add(new Spot(spot, choice, hops, spot.misfit() + misfit(saved, spot, choice)));
                }
            }
        }
        return best(next);
    }

    private static boolean has(Map<String, Value> values, String name, String text) {
        Value value = values.get(name);
        return value != null && value.text().equals(text);
    }

    private static Choice unexplained(Move start) {
        PlainState state = start.target();
        if (state == null) {
            Fault fault = Objects.requireNonNull(start.fault());
            throw new ModelFault(fault.message(), fault.origin());
        }
        return stay(Spot.NO_CHOICE, state);
    }

    private List<Choice> pause(Spot spot) {
        PlainState state = spot.stored();
        return state != null && (mayPause || spot.isDeadEnd()) ? List.of(stay(StepLabel.PAUSE, state)) : List.of();
    }

    private static Choice stay(StepLabel label, PlainState state) {
        return new Choice(label, new Choice.Outcome(state, state, List.of()), null, List.of());
    }

    private static int misfit(StoredStep saved, Spot from, Choice choice) {
        Origin origin = choice.label().origin();
        boolean changesTheSame = new TraceStep(
                        choice.label(), from.state(), choice.outcome().after())
                .changedValues()
                .equals(saved.changes());
        return (changesTheSame ? 0 : 2) + (saved.line() == (origin == null ? 0 : origin.line()) ? 0 : 1);
    }

    private List<Spot> best(List<Spot> spots) {
        if (spots.size() < 2) {
            return spots;
        }
        spots.sort(Comparator.comparingLong(Spot::misfit));
        Set<PlainState> reached = new HashSet<>();
        List<Spot> kept = new ArrayList<>();
        for (Spot spot : spots) {
            boolean isWanted = kept.size() < width
                    || (kept.size() < MOST_TIES && spot.misfit() == spots.get(0).misfit());
            hasDroppedAny |= !isWanted;
            PlainState state = spot.stored();
            if (isWanted && (state == null || reached.add(state))) {
                kept.add(spot);
            }
        }
        return kept;
    }
}
