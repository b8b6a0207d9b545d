package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What a layout must have room for: the processes that have been seen, and the values of each one's variables. */
final class Extents implements Observer {
    /** The least and the greatest value stored. */
    static final class Span {
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;

        void include(long value) {
            low = Math.min(low, value);
            high = Math.max(high, value);
        }

        boolean isEmpty() {
            return low > high;
        }
    }

    private final Map<Owner, Map<Variable, Span>> spans = new LinkedHashMap<>();

    private long stores;

    Extents() {
        spans.put(Owner.PROGRAM, new HashMap<>());
    }

    @Override
    public void spawned(Owner process) {
        spansOf(process);
    }

    @Override
    public void stored(Owner owner, Variable variable, int value) {
        span(owner, variable).include(value);
        stores++;
    }

    /** How many stores have been seen: a measure of the interpreter's work. */
    long stores() {
        return stores;
    }

    Set<Owner> owners() {
        return spans.keySet();
    }

    Span span(Owner owner, Variable variable) {
        Map<Variable, Span> ofOwner = spansOf(owner);
        Span span = ofOwner.get(variable);
        if (span == null) {
            span = new Span();
            ofOwner.put(variable, span);
        }
        return span;
    }

    private Map<Variable, Span> spansOf(Owner owner) {
        return spans.computeIfAbsent(owner, unseen -> new HashMap<>());
    }
}
