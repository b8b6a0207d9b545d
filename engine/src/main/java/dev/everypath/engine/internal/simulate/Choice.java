package dev.everypath.engine.internal.simulate;

import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One step as a run prints it. Inside an atomic sequence that is a hop, which several moves can share.
 *
 * @param moves those that go on after this hop; empty if it completes its move
 */
public record Choice(
        StepLabel label, Outcome outcome, @Nullable String warning, List<Move> moves) {
    /**
     * Where a step leads.
     *
     * @param target the next stored state; null inside a move, and after a move that leads nowhere
     */
    public record Outcome(PlainState after, @Nullable PlainState target, List<Fault> faults) {}

    /** The different hops at this position of these moves, which agree on all earlier ones. */
    public static List<Choice> among(List<Move> moves, int position) {
        Map<Choice, List<Move>> sharing = new LinkedHashMap<>();
        for (Move move : moves) {
            Move.Hop hop = move.hops().get(position);
            boolean completes = position == move.hops().size() - 1;
            List<Fault> faults = new ArrayList<>(hop.faults());
            if (completes && move.fault() != null) {
                faults.add(move.fault());
            }
            Outcome outcome = new Outcome(hop.after(), completes ? move.target() : null, faults);
            List<Move> goingOn = sharing.computeIfAbsent(
                    new Choice(hop.label(), outcome, hop.warning(), List.of()), unused -> new ArrayList<>());
            if (!completes) {
                goingOn.add(move);
            }
        }
        List<Choice> choices = new ArrayList<>();
        sharing.forEach((choice, goingOn) ->
                choices.add(new Choice(choice.label(), choice.outcome(), choice.warning(), goingOn)));
        return choices;
    }
}
