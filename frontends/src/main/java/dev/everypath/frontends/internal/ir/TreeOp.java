package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.frontends.internal.expression.Operators;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The operators of an expression that is written as a tree, as in {@code mcd-ir/1}. */
public enum TreeOp {
    CONST(0),
    VAR(0),
    INDEX(1),
    NEG(1),
    NOT(1),
    ADD("+"),
    SUB("-"),
    MUL("*"),
    DIV("/"),
    MOD("%"),
    EQ("=="),
    NE("!="),
    LT("<"),
    LE("<="),
    GT(">"),
    GE(">="),
    AND("&&"),
    OR("||"),
    LEN(0),
    CLEN(1),
    CFULL(1),
    TIMEOUT(0),
    PC(0),
    NRPR(0),
    PID(0),
    YOUNGEST(0);

    private final int arity;
    private final String symbol;

    TreeOp(int arity) {
        this.arity = arity;
        this.symbol = "";
    }

    TreeOp(String symbol) {
        this.arity = 2;
        this.symbol = symbol;
    }

    /** The operator of a node, which must have the right keys and number of operands. */
    public static TreeOp of(JsonValue node) {
        node.allowOnly(List.of("op", "value", "var", "args"));
        TreeOp op = Fields.constant(node.required("op"), values());
        int given = Fields.list(node, "args").size();
        if (given != op.arity) {
            throw node.reject(
                    "'" + op.spelling() + "' takes " + Wording.count(op.arity, "argument") + ", not " + given);
        }
        return op;
    }

    public static Optional<TreeOp> of(BinaryOp wanted) {
        return Arrays.stream(values())
                .filter(op -> op.arity == 2 && op.binary() == wanted)
                .findFirst();
    }

    public String spelling() {
        return JsonOutput.spelling(this);
    }

    /** Empty unless it has two operands. */
    String symbol() {
        return symbol;
    }

    BinaryOp binary() {
        return Operators.binary(symbol);
    }

    /** Whether it reads a channel, or where a process is. */
    public boolean looksBeyondVariables() {
        return readsChannel() || this == PC || readsProcessTable();
    }

    public boolean readsChannel() {
        return this == LEN || this == CLEN || this == CFULL;
    }

    public boolean readsProcessTable() {
        return this == NRPR || this == PID || this == YOUNGEST;
    }
}
