package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.structure.Variable;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks what an object holds after a step: that its arrays form the constructor's tree, and its values are in range. */
public final class StateRules {
    private final Constants constants;
    private final IdentityHashMap<Object, Place> holders = new IdentityHashMap<>(8);
    private final boolean checksRanges;

    /** A variable, or a cell of one; it is spelt out only when something is wrong with it. */
    private record Place(Variable variable, @Nullable Place parent, int index) {
        @Override
        public String toString() {
            return parent == null ? variable.name() : parent + "[" + index + "]";
        }
    }

    private StateRules(Constants constants, boolean checksRanges) {
        this.constants = constants;
        this.checksRanges = checksRanges;
    }

    /** The first rule that these values break, or null. */
    static @Nullable String breach(List<Variable> variables, @Nullable Object[] values, Constants constants) {
        return new StateRules(constants, true).checkAll(variables, values);
    }

    /** The same but for ranges, which a constructor may leave to the initial methods. */
    public static @Nullable String breachOfShape(
            List<Variable> variables, @Nullable Object[] values, Constants constants) {
        return new StateRules(constants, false).checkAll(variables, values);
    }

    private @Nullable String checkAll(List<Variable> variables, @Nullable Object[] values) {
        String breach = null;
        for (int i = 0; breach == null && i < values.length; i++) {
            Variable variable = variables.get(i);
            Place place = new Place(variable, null, 0);
            breach = variable.field().getType().isArray()
                    ? checkArray(place, values[i], Objects.requireNonNull(variable.constructed()))
                    : checkValue(place, Scalars.number(values[i]));
        }
        return breach;
    }

    private @Nullable String checkArray(Place place, @Nullable Object array, Object constructed) {
        int length = Array.getLength(constructed);
        if (array == null) {
            return place + " is null, but an array keeps the length that the constructor gave it (" + length + ")";
        } else if (Array.getLength(array) != length) {
            return place + " has length " + Array.getLength(array)
                    + ", but an array keeps the length that the constructor gave it (" + length + ")";
        }
        String breach = length == 0 ? null : checkHeldOnce(place, array);
        for (int i = 0; breach == null && i < length; i++) {
            Place cell = new Place(place.variable(), place, i);
            breach = array.getClass().getComponentType().isArray()
                    ? checkArray(cell, ((Object[]) array)[i], ((Object[]) constructed)[i])
                    : checkValue(cell, Scalars.numberAt(array, i));
        }
        return breach;
    }

    private @Nullable String checkHeldOnce(Place place, Object array) {
        Place earlier = holders.put(array, place);
        String constant = constants.holding(array);
        if (earlier != null) {
            return earlier + " and " + place + " hold the same array; give each its own, for example with clone()";
        }
        return constant == null
                ? null
                : place + " and the constant '" + constant
                        + "' hold the same array; give each its own, for example with clone()";
    }

    private @Nullable String checkValue(Place place, long number) {
        Interval range = place.variable().range();
        return !checksRanges || range.contains(number)
                ? null
                : place + " is " + number + ", outside its range " + range;
    }
}
