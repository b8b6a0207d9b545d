package dev.everypath.dsl.internal.bytecode;

/**
 * The cells of one field that a method can write. This is a record so that the JIT folds a constant one away.
 *
 * <p>Each of the first two dimensions has a selector: an index, {@link #EVERY} index, or a {@link #parameter}.
 */
public record Written(boolean any, int outer, int inner) {
    public static final int EVERY = -1;

    /** How many of a method's {@code int} parameters a selector can name. */
    public static final int PARAMETERS = 3;

    public static final Written NOTHING = new Written(false, EVERY, EVERY);
    public static final Written EVERYTHING = new Written(true, EVERY, EVERY);

    /** The selector for the value of an {@code int} parameter; other parameters are not counted. */
    public static int parameter(int position) {
        return position < PARAMETERS ? -2 - position : EVERY;
    }

    /** The index in the first dimension, or {@link #EVERY}, for a call with these {@code int} arguments. */
    public int outerIndex(int first, int second, int third) {
        return select(outer, first, second, third);
    }

    /** The index in the second dimension, or {@link #EVERY}, for a call with these {@code int} arguments. */
    public int innerIndex(int first, int second, int third) {
        return select(inner, first, second, third);
    }

    Written union(Written other) {
        if (!any || !other.any) {
            return any ? this : other;
        }
        return new Written(true, outer == other.outer ? outer : EVERY, inner == other.inner ? inner : EVERY);
    }

    private static int select(int selector, int first, int second, int third) {
        return selector >= EVERY ? selector : selector == -2 ? first : selector == -3 ? second : third;
    }
}
