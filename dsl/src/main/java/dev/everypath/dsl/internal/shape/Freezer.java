package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the contents of a model's objects, and checks that they form a tree of values. After a breach it goes on as
 * well as it can, so that the state can still be shown.
 */
public final class Freezer {
    private static final Object[] NO_SPARE = {};

    private enum StandIn {
        TOO_DEEP_TO_SHOW
    }

    private final Function<Object, @Nullable String> outsiders;
    private final IdentityHashMap<Object, Place> holders = new IdentityHashMap<>(8);
    private @Nullable String breachOfShape;
    private @Nullable String breachOfRange;
    private boolean hasStandIn;

    /** The function names whoever outside the state holds an object, if anyone does. */
    public Freezer(Function<Object, @Nullable String> outsiders) {
        this.outsiders = outsiders;
    }

    /** Null, a canonical value or a {@link Frozen}. */
    public @Nullable Object freeze(Shape shape, @Nullable Object live, Place place) {
        if (live == null) {
            return null;
        }
        return shape instanceof ValueShape value
                ? freezeValue(value, live, place)
                : freezeParts((Composite) shape, live, place);
    }

    /** Notes that a mutable object is at this place, and so may be at no other. */
    public void claim(Object mutable, Place place) {
        Place earlier = holders.put(mutable, place);
        String outsider = outsiders.apply(mutable);
        if (earlier != null || outsider != null) {
            boolean collection = mutable instanceof Collection<?> || mutable instanceof Map<?, ?>;
            breach(
                    (earlier != null ? earlier + " and " + place : place + " and " + outsider)
                            + (mutable.getClass().isArray()
                                    ? " hold the same array; give each its own, for example with clone()"
                                    : collection
                                            ? " hold the same collection; give each its own copy"
                                            : " hold the same object; keep it in one place, and refer to it by an index or a key"));
        }
    }

    public void breach(String rule) {
        breachOfShape = breachOfShape == null ? rule : breachOfShape;
    }

    public void outOfRange(Place place, long number, Interval range) {
        breachOfRange =
                breachOfRange == null ? place + " is " + number + ", outside its range " + range : breachOfRange;
    }

    /** The first rule that was broken, or null. */
    public @Nullable String breach() {
        return breachOfShape == null ? breachOfRange : breachOfShape;
    }

    /** The same but for ranges, which a constructor may leave to the initial methods. */
    public @Nullable String breachOfShape() {
        return breachOfShape;
    }

    /** Whether a breach left contents that can be shown, but not thawed. */
    public boolean hasStandIn() {
        return hasStandIn;
    }

    /** The mutable objects that were met, by identity. */
    public Set<Object> objects() {
        return Collections.unmodifiableSet(holders.keySet());
    }

    private @Nullable Object freezeValue(ValueShape shape, Object value, Place place) {
        if (!shape.isInRange(value)) {
            outOfRange(place, Scalars.number(value), Objects.requireNonNull(shape.range()));
        }
        if (shape.flat()) {
            return value;
        }
        String flaw = Immutables.flaw(value);
        if (flaw != null) {
            breach(place + " " + flaw);
        }
        if (flaw != null && Immutables.isTooDeep(value)) {
            hasStandIn = true;
            return StandIn.TOO_DEEP_TO_SHOW;
        }
        return Immutables.canonical(value);
    }

    private @Nullable Frozen freezeParts(Composite shape, Object live, Place place) {
        if (!shape.type().raw().isInstance(live) && !(shape instanceof ArrayShape && live instanceof Object[])) {
            breach(place + " holds an instance of " + live.getClass().getName() + ", but is declared as "
                    + shape.type());
            return null;
        }
        String flaw = shape.flaw(live);
        if (flaw != null) {
            breach(place + " " + flaw);
        }
        @Nullable Object[] found = shape.read(live, NO_SPARE);
        if (shape instanceof CollectionShape ? !Immutables.isImmutableCollection(live) : found.length > 0) {
            claim(live, place);
        }
        @Nullable Object[] parts = new Object[found.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = freeze(shape.part(i), found[i], shape.placeOf(i, found, place));
        }
        return new Frozen(shape, parts);
    }
}
