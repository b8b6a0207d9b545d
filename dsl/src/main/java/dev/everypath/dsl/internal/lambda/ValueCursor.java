package dev.everypath.dsl.internal.lambda;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Successors;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fast path, on which a state is its number in a {@link StateTable}. */
final class ValueCursor implements Cursor {
    private final Behaviour behaviour;
    private final StateTable table;
    private final List<Held> initial;
    private Held current;

    ValueCursor(Behaviour behaviour, StateTable table, List<Held> initial) {
        this.behaviour = behaviour;
        this.table = table;
        this.initial = initial;
        this.current = initial.get(0);
    }

    @Override
    public void initialStates(Successors out) {
        initial.forEach(state -> add(state, out));
    }

    @Override
    public void load(long[] words, int offset) {
        current = table.state(words[offset]);
        behaviour.steps().custody().requireUnchanged(current);
    }

    @Override
    public void successors(Successors out) {
        expand(out, null);
    }

    @Override
    public void successors(Successors out, Credits credits) {
        expand(out, credits);
    }

    private void expand(Successors out, @Nullable Credits credits) {
        try {
            behaviour.steps().from(current, null, new Steps.Sink() {
                @Override
                public void arrived(Rule rule, Object argument, Held target) {
                    out.fired(rule.number());
                    int offset = add(target, out);
                    if (credits != null) {
                        for (Actor actor : behaviour.actors(rule, argument, current, target)) {
                            credits.credit(actor.number(), false, offset, out.end());
                        }
                    }
                }

                @Override
                public void failed(Rule rule, Object argument, Fault fault) {
                    if (fault.kind() == Fault.Kind.MODEL_ERROR) {
                        throw new ModelFault(fault.message(), fault.origin());
                    }
                    out.fired(rule.number());
                    out.failAssertion();
                }
            });
        } catch (OutOfMemoryError full) {
            table.abandon();
            throw full;
        }
    }

    private int add(Held state, Successors out) {
        long number = table.number(state);
        int offset = out.reserve();
        out.words()[offset] = number;
        return offset;
    }

    @Override
    public long evaluate(int atom) {
        return behaviour.evaluate(atom, current);
    }

    @Override
    public boolean isValidEnd() {
        return behaviour.isValidEnd(current);
    }

    @Override
    public boolean isCut() {
        return behaviour.isCut(current);
    }
}
