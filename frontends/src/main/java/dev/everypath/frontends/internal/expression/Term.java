package dev.everypath.frontends.internal.expression;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.UnaryOp;
import java.util.List;

/**
 * A parsed condition whose names are not yet resolved. It is at most {@link ConditionText#MAX_HEIGHT} high, so it can be
 * walked by recursion.
 *
 * <p>{@code a -> b} appears as {@code !a || b}, and {@code a <-> b} as {@code !a == !b}.
 */
public sealed interface Term {
    /** Where an error about this term points: an offset into the text, in code points from 0. */
    int at();

    /** A whole number. */
    record Numeral(long value, int at) implements Term {}

    /** {@code true} or {@code false}. */
    record Truth(boolean value, int at) implements Term {}

    /** A name with its dots, such as {@code Rm.PREPARED}, or a quoted name without its quotes. */
    record Name(String name, int at) implements Term {}

    /** A member of something that is not a plain name, as in {@code nodes[0].term}. */
    record Member(Term owner, String name, int at) implements Term {}

    /** {@code array[index]}. */
    record Index(Term array, Term index, int at) implements Term {}

    /** {@code name(arguments)}. */
    record Call(String name, List<Term> arguments, int at) implements Term {}

    /** An operator on one operand. */
    record Unary(UnaryOp op, Term operand, int at) implements Term {}

    /** An operator on two operands. */
    record Binary(BinaryOp op, Term left, Term right, int at) implements Term {}

    /** {@code condition ? then : otherwise}. */
    record Conditional(Term condition, Term then, Term otherwise, int at) implements Term {}
}
