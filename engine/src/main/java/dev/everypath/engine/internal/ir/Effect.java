package dev.everypath.engine.internal.ir;

/** One thing that an edge does. An edge's effects run in order, and each sees those before it. */
public sealed interface Effect {
    /** Stores a value. The value is evaluated before the target's indices. */
    record Assign(Expr.Read target, Expr value) implements Effect {}

    /** A false condition violates the {@code assert} property; the step completes all the same. */
    record Assert(Expr condition, String text) implements Effect {}
}
