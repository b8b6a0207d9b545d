package dev.everypath.engine.internal.ir;

/** The operators on one operand. */
public enum UnaryOp {
    NEGATE,
    NOT,
    COMPLEMENT,
    /** Keeps the low 32 bits, for languages whose arithmetic wraps there. */
    TO_INT;

    public long apply(long operand) {
        return switch (this) {
            case NEGATE -> -operand;
            case NOT -> operand == 0 ? 1 : 0;
            case COMPLEMENT -> ~operand;
            case TO_INT -> (int) operand;
        };
    }
}
