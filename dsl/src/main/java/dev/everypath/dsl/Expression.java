package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.engine.internal.ir.BinaryOp;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value that depends on the state of one {@link ProcessSystem} or {@link PetriNet}. It is immutable, and prints as
 * its text. Each operator takes a Java value or another expression of the same model.
 *
 * <p>Enum constants compare by their order, and false is less than true. Arithmetic is done in 64 bits, and throws
 * {@link dev.everypath.engine.InputException} on anything but integers.
 *
 * @param <T> {@code Integer}, {@code Boolean} or an enum
 * @since 0.1
 */
@CheckReturnValue
public sealed class Expression<T> permits Variable {
    private final Operand operand;

    Expression(Operand operand) {
        this.operand = operand;
    }

    /** {@code this == other}. */
    public Condition is(T other) {
        return compare(BinaryOp.EQUAL, "==", other);
    }

    /** {@code this == other}. */
    public Condition is(Expression<T> other) {
        return compare(BinaryOp.EQUAL, "==", other);
    }

    /** {@code this != other}. */
    public Condition isNot(T other) {
        return compare(BinaryOp.NOT_EQUAL, "!=", other);
    }

    /** {@code this != other}. */
    public Condition isNot(Expression<T> other) {
        return compare(BinaryOp.NOT_EQUAL, "!=", other);
    }

    /** {@code this < other}. */
    public Condition lessThan(T other) {
        return compare(BinaryOp.LESS, "<", other);
    }

    /** {@code this < other}. */
    public Condition lessThan(Expression<T> other) {
        return compare(BinaryOp.LESS, "<", other);
    }

    /** {@code this <= other}. */
    public Condition atMost(T other) {
        return compare(BinaryOp.LESS_OR_EQUAL, "<=", other);
    }

    /** {@code this <= other}. */
    public Condition atMost(Expression<T> other) {
        return compare(BinaryOp.LESS_OR_EQUAL, "<=", other);
    }

    /** {@code this > other}. */
    public Condition greaterThan(T other) {
        return compare(BinaryOp.GREATER, ">", other);
    }

    /** {@code this > other}. */
    public Condition greaterThan(Expression<T> other) {
        return compare(BinaryOp.GREATER, ">", other);
    }

    /** {@code this >= other}. */
    public Condition atLeast(T other) {
        return compare(BinaryOp.GREATER_OR_EQUAL, ">=", other);
    }

    /** {@code this >= other}. */
    public Condition atLeast(Expression<T> other) {
        return compare(BinaryOp.GREATER_OR_EQUAL, ">=", other);
    }

    /** {@code this + other}. */
    public Expression<Integer> plus(int other) {
        return calculate(BinaryOp.ADD, "+", other);
    }

    /** {@code this + other}. */
    public Expression<Integer> plus(Expression<Integer> other) {
        return calculate(BinaryOp.ADD, "+", other);
    }

    /** {@code this - other}. */
    public Expression<Integer> minus(int other) {
        return calculate(BinaryOp.SUBTRACT, "-", other);
    }

    /** {@code this - other}. */
    public Expression<Integer> minus(Expression<Integer> other) {
        return calculate(BinaryOp.SUBTRACT, "-", other);
    }

    /** {@code this * other}. */
    public Expression<Integer> times(int other) {
        return calculate(BinaryOp.MULTIPLY, "*", other);
    }

    /** {@code this * other}. */
    public Expression<Integer> times(Expression<Integer> other) {
        return calculate(BinaryOp.MULTIPLY, "*", other);
    }

    /** {@code this / other}, as in Java. */
    public Expression<Integer> dividedBy(int other) {
        return calculate(BinaryOp.DIVIDE, "/", other);
    }

    /** {@code this / other}, as in Java. */
    public Expression<Integer> dividedBy(Expression<Integer> other) {
        return calculate(BinaryOp.DIVIDE, "/", other);
    }

    /** {@code this % other}, as in Java. */
    public Expression<Integer> remainder(int other) {
        return calculate(BinaryOp.REMAINDER, "%", other);
    }

    /** {@code this % other}, as in Java. */
    public Expression<Integer> remainder(Expression<Integer> other) {
        return calculate(BinaryOp.REMAINDER, "%", other);
    }

    @Override
    public String toString() {
        return operand.text();
    }

    Operand operand() {
        return operand;
    }

    /** An expression's operand; a Java value stays as it is. */
    static Object unwrap(@Nullable Object value) {
        return value instanceof Expression<?> expression ? expression.operand : Objects.requireNonNull(value, "value");
    }

    private Condition compare(BinaryOp op, String symbol, @Nullable Object other) {
        return new Condition(operand.compare(op, symbol, unwrap(other)));
    }

    private Expression<Integer> calculate(BinaryOp op, String symbol, Object other) {
        return new Expression<>(operand.calculate(op, symbol, unwrap(other)));
    }
}
