package dev.everypath.junit.internal.drive;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.value.JavaData;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * One step to carry out.
 *
 * @param kind how the model takes it
 */
public record Leg(StepLabel label, PlainState before, PlainState after, Kind kind) {
    /** How the model takes a step. */
    public enum Kind {
        WHOLE,
        /** It is inside an atomic sequence, where there is nothing to compare yet. */
        PARTIAL,
        /** It does not allow the step, so the real object must not change. */
        REFUSED
    }

    public String action() {
        return Cue.callOf(label).map(Call::action).orElse(label.command());
    }

    /** It is of this type, or of its box. */
    public Object argument(int position, Class<?> type) {
        List<Call.Argument> arguments = Cue.callOf(label).map(Call::arguments).orElse(List.of());
        if (position < 0 || position >= arguments.size()) {
            throw new Misuse(label.command() + " has " + Wording.count(arguments.size(), "argument")
                    + ", so none at position " + position);
        }
        Object own = arguments.get(position).object();
        Object value = own instanceof Datum printed
                ? JavaData.as(type, printed)
                : own.getClass().isArray() ? Instances.deepCopy(own) : own;
        if (value == null || !JavaData.boxed(type).isInstance(value)) {
            throw new Misuse("the argument " + arguments.get(position).text() + " of " + label.command()
                    + (own instanceof Datum
                            ? " cannot be made into a "
                            : " is a " + own.getClass().getName() + ", not a ")
                    + type.getName());
        }
        return value;
    }

    public static <M> M model(PlainState state, Class<M> type) {
        Object model = state.asObject()
                .orElseThrow(
                        () -> new Misuse("this model is no Java object; use observe(...) to compare its variables"));
        if (!type.isInstance(model)) {
            throw new Misuse("the model is a " + model.getClass().getName() + ", not a " + type.getName());
        }
        return type.cast(model);
    }

    /** Those of a move that leads somewhere. */
    static List<Leg> of(PlainState from, List<Move.Hop> hops) {
        List<Leg> legs = new ArrayList<>(hops.size());
        PlainState before = from;
        for (Move.Hop hop : hops) {
            legs.add(new Leg(
                    hop.label(), before, hop.after(), legs.size() + 1 == hops.size() ? Kind.WHOLE : Kind.PARTIAL));
            before = hop.after();
        }
        return legs;
    }
}
