package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.logic.Formula;

/**
 * A quantified formula, put as a question whether some path exists: one that stays in {@code hold} until it comes to
 * {@code goal}, or, for {@code NEXT}, whose second state is a goal.
 *
 * @param answer the answer that makes the formula true; a universal formula asks for a path against it
 */
record PathQuestion(Shape shape, Formula hold, Formula goal, boolean answer) {
    enum Shape {
        NEXT,
        UNTIL,
        /** The path may also stay in {@code hold} to its end, or for ever. */
        WEAK_UNTIL
    }

    static PathQuestion of(Formula quantified) {
        Formula path = quantified.first();
        return quantified.op() == Formula.Op.SOME_PATH ? forPath(path) : againstPath(path);
    }

    private static PathQuestion forPath(Formula path) {
        Formula first = path.first();
        return switch (path.op()) {
            case NEXT -> new PathQuestion(Shape.NEXT, Formula.TRUE, first, true);
            case EVENTUALLY -> new PathQuestion(Shape.UNTIL, Formula.TRUE, first, true);
            case ALWAYS -> new PathQuestion(Shape.WEAK_UNTIL, first, Formula.FALSE, true);
            case UNTIL -> new PathQuestion(Shape.UNTIL, first, path.second(), true);
            case WEAK_UNTIL -> new PathQuestion(Shape.WEAK_UNTIL, first, path.second(), true);
            case RELEASE -> new PathQuestion(Shape.WEAK_UNTIL, path.second(), both(first, path.second()), true);
            default -> throw new IllegalArgumentException("a path quantifier stands before " + path.op());
        };
    }

    private static PathQuestion againstPath(Formula path) {
        Formula notFirst = path.first().negated();
        Formula notLast = path.operands().get(path.operands().size() - 1).negated();
        return switch (path.op()) {
            case NEXT -> new PathQuestion(Shape.NEXT, Formula.TRUE, notFirst, false);
            case EVENTUALLY -> new PathQuestion(Shape.WEAK_UNTIL, notFirst, Formula.FALSE, false);
            case ALWAYS -> new PathQuestion(Shape.UNTIL, Formula.TRUE, notFirst, false);
            case UNTIL -> new PathQuestion(Shape.WEAK_UNTIL, notLast, both(notFirst, notLast), false);
            case WEAK_UNTIL -> new PathQuestion(Shape.UNTIL, notLast, both(notFirst, notLast), false);
            case RELEASE -> new PathQuestion(Shape.UNTIL, notFirst, notLast, false);
            default -> throw new IllegalArgumentException("a path quantifier stands before " + path.op());
        };
    }

    private static Formula both(Formula one, Formula other) {
        return Formula.of(Formula.Op.AND, one, other);
    }
}
