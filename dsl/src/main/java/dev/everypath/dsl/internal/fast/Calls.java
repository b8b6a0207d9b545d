package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.fairness.Actors;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.engine.internal.space.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one action that begin with certain arguments: a tree in which one cursor finds the actors of a call,
 * with no lock and, after the first time, no allocation.
 */
public final class Calls {
    private final Actors actors;
    private final ModelMethod action;
    private final List<Object> arguments;

    /** The last argument: the number of a primitive, or an object with its hash code. */
    private final long number;

    private final @Nullable Object object;
    private @Nullable Calls[] longer = new Calls[2];
    private int size;
    private int @Nullable [] actorNumbers;

    Calls(Actors actors, ModelMethod action) {
        this(actors, action, List.of(), 0, null);
    }

    private Calls(Actors actors, ModelMethod action, List<Object> arguments, long number, @Nullable Object object) {
        this.actors = actors;
        this.action = action;
        this.arguments = arguments;
        this.number = number;
        this.object = object;
    }

    /** Those whose next argument is the primitive with this {@linkplain Scalars number}. */
    public Calls with(long nextNumber) {
        return find(nextNumber, null);
    }

    /** Those whose next argument equals this. */
    public Calls with(Object next) {
        return find(next.hashCode(), next);
    }

    /** The actors of a call that has all its arguments; for reading only. */
    int[] actorNumbers() {
        if (actorNumbers == null) {
            actorNumbers = actors.of(action.name(), arguments).stream()
                    .mapToInt(Actor::number)
                    .toArray();
        }
        return actorNumbers;
    }

    private Calls find(long nextNumber, @Nullable Object next) {
        Calls found = longer[slotFor(nextNumber, next)];
        return found != null ? found : add(nextNumber, next);
    }

    private int slotFor(long nextNumber, @Nullable Object next) {
        int mask = longer.length - 1;
        for (int slot = (int) ((nextNumber * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask)); ; slot++) {
            Calls held = longer[slot & mask];
            if (held == null || (held.number == nextNumber && Objects.equals(held.object, next))) {
                return slot & mask;
            }
        }
    }

    private Calls add(long nextNumber, @Nullable Object next) {
        if (2 * ++size > longer.length) {
            grow();
        }
        Class<?> type = action.declaration().getParameterTypes()[arguments.size()];
        List<Object> extended = new ArrayList<>(arguments);
        extended.add(next != null ? next : Objects.requireNonNull(Scalars.value(type, nextNumber)));
        Calls added = new Calls(actors, action, List.copyOf(extended), nextNumber, next);
        longer[slotFor(nextNumber, next)] = added;
        return added;
    }

    private void grow() {
        @Nullable Calls[] old = longer;
        longer = new Calls[2 * old.length];
        for (Calls held : old) {
            if (held != null) {
                longer[slotFor(held.number, held.object)] = held;
            }
        }
    }
}
