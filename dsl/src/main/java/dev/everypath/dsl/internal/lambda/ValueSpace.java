package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.bytecode.CommonWrites;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import java.util.List;

/** The state space of one check, which is its own encoding. */
final class ValueSpace implements StateSpace, Encoding {
    private final Behaviour behaviour;
    private final List<Held> initial;
    private final StateTable table;
    private final Captures captures;

    ValueSpace(Behaviour behaviour, List<Held> initial, Captures captures) {
        this.behaviour = behaviour;
        this.initial = initial;
        this.table = new StateTable(behaviour.steps().custody());
        this.captures = captures;
    }

    @Override
    public List<Move> initialMoves() {
        return initial.stream()
                .map(state -> Move.start(new ValueState(behaviour, state)))
                .toList();
    }

    @Override
    public Encoding encoding() {
        return this;
    }

    @Override
    public List<StepLabel> actions() {
        return behaviour.steps().rules().stream()
                .map(rule -> new StepLabel("", rule.name(), rule.origin()))
                .toList();
    }

    @Override
    public List<String> doubts() {
        return captures.changes();
    }

    @Override
    public boolean isThreadSafe() {
        CommonWrites writes = new CommonWrites();
        captures.usersObjects().forEach(writes::share);
        initial.forEach(state -> writes.call(state.value()));
        return !writes.arePossible();
    }

    @Override
    public boolean declaresFairness() {
        return behaviour.cast().anyIsFair();
    }

    @Override
    public Strength fairnessOf(int actor, Strength imposed) {
        return behaviour.cast().fairnessOf(actor, imposed);
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public Cursor newCursor() {
        return new ValueCursor(behaviour, table, initial);
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return new ValueState(behaviour, table.state(words[offset]));
    }
}
