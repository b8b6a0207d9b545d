package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.expression.ConditionText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A model each of whose states is one number. A state with no edge is no deadlock; the conventions say what it is. */
public abstract class NumberedModel implements Checkable {
    /**
     * A transition on the plain path.
     *
     * @param fault why it leads nowhere, in which case the target means nothing
     */
    public record Edge(
            StepLabel label,
            long target,
            List<Actor> actors,
            @Nullable Fault fault) {
        public Edge(StepLabel label, long target) {
            this(label, target, List.of(), null);
        }
    }

    @Override
    public final Atom condition(String text, String source) {
        return new NumberedCondition(this, new ConditionText(text, source)).lower();
    }

    @Override
    public final StateSpace stateSpace(List<Atom> atoms) {
        return new NumberedSpace(this, atoms.stream().map(Quantity.class::cast).toArray(Quantity[]::new));
    }

    protected abstract LongStream initialStates();

    /** Every state, if the model lists them. */
    protected LongStream listedStates() {
        return LongStream.empty();
    }

    /** The plain path. */
    protected abstract List<Edge> edges(long state);

    /** What the fast path counts the firings of, by position. */
    protected abstract List<StepLabel> actions();

    /** The fast path: adds the targets of {@link #edges}, notes what fired, and credits actors if anyone listens. */
    protected abstract void addSuccessors(long state, Successors out, @Nullable Credits credits);

    protected abstract String name(long state);

    protected abstract Map<String, Value> variables(long state);

    /** What a name in a condition stands for. */
    protected abstract Optional<Quantity> meaning(String name);

    /** Says that a name has no {@link #meaning}, and what the user might have meant. */
    protected abstract String explainUnknown(String name);

    /** Whether a name with no meaning is false everywhere, and not an error. */
    protected boolean unknownIsFalse() {
        return false;
    }

    /** Whether its steps or propositions can fail, which its format forbids in every reachable state. */
    protected boolean canFail() {
        return false;
    }

    protected static void add(long state, Successors out) {
        int offset = out.reserve();
        out.words()[offset] = state;
    }
}
