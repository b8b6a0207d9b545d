package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.internal.condition.StateView;
import dev.everypath.dsl.internal.condition.StepRule;
import dev.everypath.dsl.internal.network.Networks;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state of a Java model: the value of each variable, boxed or as an array that is never changed. */
public final class ModelState implements PlainState {
    private final PlainModel model;
    private final @Nullable Object[] values;

    ModelState(PlainModel model, @Nullable Object[] values) {
        this.model = model;
        this.values = values;
    }

    /** Each variable's value; for reading only. */
    public @Nullable Object[] values() {
        return values;
    }

    @Override
    public List<Move> moves() {
        return model.moves(this, null);
    }

    @Override
    public List<Move> moves(CallFilter filter) {
        return model.moves(this, filter);
    }

    @Override
    public Optional<Object> asObject() {
        return Optional.of(model.instanceIn(this));
    }

    @Override
    public long evaluate(int atom) {
        return model.atom(atom).in(new View());
    }

    @Override
    public Optional<Move> stepAgainst(int atom) {
        return model.atom(atom) instanceof StepRule rule ? model.stepAgainst(rule.condition(), this) : Optional.empty();
    }

    @Override
    public boolean isValidEnd() {
        return model.isValidEnd(this);
    }

    @Override
    public boolean isCut() {
        return Arrays.stream(values).anyMatch(ModelState::isOverfull) || model.isCut(this);
    }

    @Override
    public Map<String, Value> variables() {
        return Values.of(model.blueprint().variables(), values);
    }

    @Override
    public List<Parcel> inFlight() {
        return Networks.inFlight(model.blueprint().variables(), values);
    }

    @Override
    public List<Traffic> traffic(StepLabel step, PlainState after) {
        Call call = step.call();
        return call == null ? List.of() : model.traffic(this, call);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModelState that && Arrays.deepEquals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(values);
    }

    public boolean keepsOnEveryStep(int condition) {
        return model.stepAgainst(condition, this).isEmpty();
    }

    /** The name of the first variable whose value differs in a state that is not equal to this. */
    String firstDifference(ModelState other) {
        int variable = 0;
        while (Objects.deepEquals(values[variable], other.values[variable])) {
            variable++;
        }
        return "'" + model.blueprint().variables().get(variable).name() + "'";
    }

    private static boolean isOverfull(@Nullable Object value) {
        return value instanceof Object[] cells
                ? Arrays.stream(cells).anyMatch(ModelState::isOverfull)
                : value instanceof Frozen object && object.isOverfull();
    }

    private final class View implements StateView {
        private final Deque<Long> pushed = new ArrayDeque<>();

        @Override
        public long scalar(int variable) {
            return Scalars.number(values[variable]);
        }

        @Override
        public Object array(int variable) {
            return Objects.requireNonNull(values[variable]);
        }

        @Override
        public Object model() {
            return model.instanceIn(ModelState.this);
        }

        @Override
        public void push(long argument) {
            pushed.push(argument);
        }

        @Override
        public boolean testEveryStep(int condition) {
            return keepsOnEveryStep(condition);
        }

        @Override
        public boolean test(int condition) {
            ModelMethod method = model.blueprint().model().conditions().get(condition);
            Class<?>[] types = method.declaration().getParameterTypes();
            @Nullable Object[] arguments = new Object[types.length];
            for (int i = types.length - 1; i >= 0; i--) {
                arguments[i] = Scalars.value(types[i], pushed.pop());
            }
            return (Boolean) model.ask(method, ModelState.this, Arrays.asList(arguments));
        }
    }
}
