package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.datum.Cue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An event that nothing explains.
 *
 * @param before the last few events that were explained
 * @param states in how many states it was tried
 * @param state one of them, which {@code reason} is about
 * @param allowed the steps that could have left an event there
 * @param isOutOfTurn whether no step of its name was enabled, although the model may have one
 */
public record Impasse(
        Event event,
        List<Event> before,
        String reason,
        boolean isOutOfTurn,
        int states,
        PlainState state,
        List<Simulation.Enabled> allowed) {
    private static final int MOST_STATES_EXAMINED = 1000;

    static Impasse at(Event event, List<Event> before, List<PlainState> states, Vocabulary vocabulary) {
        Cue cue = event.cue();
        PlainState shown = states.get(0);
        Optional<String> reason = cue == null
                ? event.against(shown).map(text -> "no step leads to that state; before it " + text)
                : Optional.ofNullable(cue.action()).flatMap(vocabulary::unknown);
        Optional<String> misnamed = Optional.empty();
        Map<StepLabel, Simulation.Enabled> allowed = new LinkedHashMap<>();
        for (PlainState state : states.subList(0, Math.min(states.size(), MOST_STATES_EXAMINED))) {
            for (Move move : state.moves(CallFilter.ALL)) {
                if (reason.isEmpty() && cue != null && cue.fits(move)) {
                    reason = whyNot(event, move);
                    shown = reason.isPresent() ? state : shown;
                } else if (misnamed.isEmpty() && cue != null) {
                    misnamed = cue.misnamedArgument(move.hops().get(0).label());
                }
                PlainState target = move.target();
                if (target != null && move.faultBits() == 0 && (cue == null || !vocabulary.isSilent(move))) {
                    StepLabel label = telling(move);
                    allowed.putIfAbsent(label, new Simulation.Enabled(label, state, target, false));
                }
            }
        }
        reason = reason.isPresent() ? reason : misnamed;
        return new Impasse(
                event,
                before,
                reason.orElse("the model cannot take that step there"),
                reason.isEmpty(),
                states.size(),
                shown,
                List.copyOf(allowed.values()));
    }

    private static Optional<String> whyNot(Event event, Move move) {
        PlainState target = move.target();
        if (target == null || move.faultBits() != 0) {
            return move.faults().stream().findFirst().map(fault -> "that step fails in the model: " + fault.describe());
        }
        return event.against(target).map(text -> "after that step " + text);
    }

    /** Of an atomic sequence, the statement that prints. */
    private static StepLabel telling(Move move) {
        return move.hops().stream()
                .map(Move.Hop::label)
                .filter(label -> !label.output().isEmpty())
                .findFirst()
                .orElse(move.hops().get(0).label());
    }
}
