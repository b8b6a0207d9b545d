package dev.everypath.frontends.internal.lint;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;

/** What kind of thing a formula asks for, going by its operators once negations are moved inwards. */
public enum PropertyClass {
    SAFETY,
    /** Some path must exist. */
    REACHABILITY,
    /** Something must happen in the end on every path. */
    LIVENESS;

    static PropertyClass of(Formula formula) {
        return of(formula, true, false);
    }

    /** Under {@code <->} a part stands both plain and negated. */
    private static PropertyClass of(Formula part, boolean plain, boolean negated) {
        boolean quantified = part.op() == Op.EVERY_PATH || part.op() == Op.SOME_PATH;
        Formula path = quantified ? part.first() : part;
        PropertyClass found = SAFETY;
        if (path.op().isTemporal()) {
            found = plain ? ofOperator(part.op(), path.op(), false) : found;
            found = negated ? found.orHigher(ofOperator(part.op(), path.op(), true)) : found;
        }
        for (int i = 0; i < path.operands().size(); i++) {
            boolean flips = path.op() == Op.NOT || (path.op() == Op.IMPLIES && i == 0);
            boolean both = path.op() == Op.IFF;
            found = found.orHigher(
                    of(path.operands().get(i), both || (flips ? negated : plain), both || (flips ? plain : negated)));
        }
        return found;
    }

    private static PropertyClass ofOperator(Op outer, Op path, boolean negated) {
        if (outer == (negated ? Op.EVERY_PATH : Op.SOME_PATH)) {
            return REACHABILITY;
        }
        boolean promises = path == Op.EVENTUALLY || path == Op.UNTIL;
        return path != Op.NEXT && promises != negated ? LIVENESS : SAFETY;
    }

    private PropertyClass orHigher(PropertyClass other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
