package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where some of the steps of a saved run have led.
 *
 * @param previous null at the start
 * @param arrival the step that came here
 * @param hops how many hops of an unfinished move have been taken
 * @param misfit how far the steps so far differ from the saved ones, in their changes and their lines
 */
public record Spot(@Nullable Spot previous, Choice arrival, int hops, long misfit) {
    /** Stands for the step into an initial state that no step chooses. */
    public static final StepLabel NO_CHOICE = new StepLabel("", "", null);

    /** What is shown here. */
    public PlainState state() {
        return arrival.outcome().after();
    }

    /** The state, if a search would store it; null inside a move, and after one that failed. */
    public @Nullable PlainState stored() {
        return arrival.outcome().target();
    }

    List<Choice> choices(@Nullable CallFilter filter) {
        PlainState state = stored();
        if (state == null) {
            return Choice.among(arrival.moves(), hops);
        }
        return Choice.among(filter == null ? state.moves() : state.moves(filter), 0);
    }

    boolean isDeadEnd() {
        PlainState state = stored();
        return state != null && state.moves().stream().allMatch(move -> move.target() == null);
    }

    /** From the start to here. */
    public List<Spot> path() {
        List<Spot> path = new ArrayList<>();
        for (Spot spot = this; spot != null; spot = spot.previous) {
            path.add(spot);
        }
        Collections.reverse(path);
        return path;
    }
}
