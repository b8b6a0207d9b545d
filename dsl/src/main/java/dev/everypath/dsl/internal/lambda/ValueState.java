package dev.everypath.dsl.internal.lambda;

import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value on the plain path. */
final class ValueState implements PlainState {
    private final Behaviour behaviour;
    private final Held held;

    ValueState(Behaviour behaviour, Held held) {
        this.behaviour = behaviour;
        this.held = held;
    }

    @Override
    public List<Move> moves() {
        return moves(null);
    }

    /** Without a filter, every move with its actors. */
    @Override
    public List<Move> moves(@Nullable CallFilter filter) {
        List<Move> moves = new ArrayList<>();
        behaviour.steps().from(unchanged(), filter, new Steps.Sink() {
            @Override
            public void arrived(Rule rule, Object argument, Held target) {
                moves.add(Move.to(new ValueState(behaviour, target), label(rule, argument))
                        .by(filter == null ? behaviour.actors(rule, argument, held, target) : List.of()));
            }

            @Override
            public void failed(Rule rule, Object argument, Fault fault) {
                moves.add(new Move(List.of(new Move.Hop(label(rule, argument), ValueState.this)), null, fault));
            }
        });
        return moves;
    }

    @Override
    public Optional<Object> asObject() {
        return Optional.of(unchanged().value());
    }

    private static StepLabel label(Rule rule, Object argument) {
        return StepLabel.of(rule.call(argument), rule.origin());
    }

    @Override
    public long evaluate(int atom) {
        return behaviour.evaluate(atom, unchanged());
    }

    @Override
    public boolean isValidEnd() {
        return behaviour.isValidEnd(unchanged());
    }

    @Override
    public boolean isCut() {
        return behaviour.isCut(unchanged());
    }

    @Override
    public Map<String, Value> variables() {
        return StateText.components(held.value());
    }

    @Override
    public Map<String, Value> variablesUnlike(PlainState other) {
        return StateText.differences(held.value(), ((ValueState) other).held.value());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ValueState that) || held.fingerprint() != that.held.fingerprint()) {
            return false;
        } else if (held.equals(that.held)) {
            return true;
        }
        behaviour.steps().custody().requireDifferent(held, that.unchanged());
        return false;
    }

    @Override
    public int hashCode() {
        return held.hashCode();
    }

    @Override
    public String toString() {
        return StateText.text(held.value());
    }

    private Held unchanged() {
        behaviour.steps().custody().requireUnchanged(held);
        return held;
    }
}
