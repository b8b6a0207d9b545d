package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.internal.shape.Freezer;
import dev.everypath.dsl.internal.shape.Place;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The state that a model object holds, and the first rule that it breaks: its objects must form a tree of values, its
 * arrays keep their lengths, and its numbers stay in range.
 */
public final class Capture {
    private final Freezer freezer;
    private final @Nullable Object[] values;

    Capture(List<Variable> variables, Object model, Function<Object, @Nullable String> outsiders) {
        freezer = new Freezer(outsiders);
        values = new Object[variables.size()];
        for (int i = 0; i < values.length; i++) {
            Variable variable = variables.get(i);
            Object live = Instances.get(variable.field(), model);
            Place place = Place.of(variable.name());
            if (variable.field().getType().isArray()) {
                checkArray(variable, place, live, Objects.requireNonNull(variable.constructed()));
            } else if (variable.shape() == null && !variable.range().contains(Scalars.number(live))) {
                freezer.outOfRange(place, Scalars.number(live), variable.range());
            }
            values[i] = variable.shape() == null
                    ? live
                    : Contents.freeze(variable.field(), variable.shape(), live, freezer);
        }
    }

    /** The value of each variable. Arrays of primitives and enums are the object's own, and not copies. */
    public @Nullable Object[] values() {
        return values;
    }

    /** The first rule that is broken, or null. */
    public @Nullable String breach() {
        return freezer.breach();
    }

    /** The same but for ranges, which a constructor may leave to the initial methods. */
    public @Nullable String breachOfShape() {
        return freezer.breachOfShape();
    }

    /** The mutable objects of the state, by identity. */
    public Set<Object> objects() {
        return freezer.objects();
    }

    private void checkArray(Variable variable, Place place, @Nullable Object array, Object constructed) {
        int length = Array.getLength(constructed);
        if (array == null || Array.getLength(array) != length) {
            freezer.breach(place + (array == null ? " is null" : " has length " + Array.getLength(array))
                    + ", but an array keeps the length that the constructor gave it (" + length + ")");
            return;
        } else if (length > 0) {
            freezer.claim(array, place);
        }
        boolean hasRows = array.getClass().getComponentType().isArray();
        for (int i = 0; i < length; i++) {
            if (hasRows) {
                checkArray(variable, place.at(i), ((Object[]) array)[i], ((Object[]) constructed)[i]);
            } else if (variable.shape() == null && !variable.range().contains(Scalars.numberAt(array, i))) {
                freezer.outOfRange(place.at(i), Scalars.numberAt(array, i), variable.range());
            }
        }
    }
}
