package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Atom;
import java.util.List;

/**
 * An expression without side effects, evaluated in 64 bits. Truth values are 0 and 1, and any other value is true.
 *
 * <p>Everything that walks an expression recurses, so readers accept none written more than {@link #MAX_HEIGHT} high.
 */
public sealed interface Expr extends Atom {
    int MAX_HEIGHT = 1000;

    /** A number. */
    record Constant(long value) implements Expr {}

    /** A variable, with one index for each of its dimensions. A bad index is a model error. */
    record Read(Variable variable, List<Expr> indices) implements Expr {}

    /** An operator on one operand. */
    record Unary(UnaryOp op, Expr operand) implements Expr {}

    /** An operator on two operands, evaluated left to right. */
    record Binary(BinaryOp op, Expr left, Expr right) implements Expr {}

    /** Evaluates only the branch that the condition selects. */
    record Conditional(Expr condition, Expr then, Expr otherwise) implements Expr {}

    /** What the system knows without being told. */
    enum Builtin implements Expr {
        /** The pid of the process that evaluates it. */
        PID,
        /** How many processes are alive; their pids are 0 up to this. */
        PROCESS_COUNT,
        /** How many {@link ProcessFact.Kind#READY} questions are being answered; 0 unless a guard is read for one. */
        INQUIRIES,
        /** True when no process could move with it false: for one edge or indivisible sequence, and never for the receiver in a rendezvous. */
        TIMEOUT
    }

    /** The id of one of the program's channels, or of the evaluating process's own. */
    record ChannelId(Channel channel) implements Expr {}

    /** How many messages the channel with this id holds. An id of no channel is a model error, here and below. */
    record Length(Expr channel) implements Expr {}

    /** Whether a send would wait for room. A rendezvous channel is never full. */
    record IsFull(Expr channel) implements Expr {}

    /** Whether the receive would find a message; it may list fewer fields than there are. Not for a rendezvous. */
    record Poll(Transfer.Receive receive) implements Expr {}

    /** A field of the message that this edge sends or receives; only for its effects. */
    record MessageField(int index) implements Expr {}

    /** A local of the process with this pid, or 0 if it has none such. The indices are evaluated by the asker. */
    record Remote(Expr pid, Read local) implements Expr {}

    /** A fact about the process with this pid, or 0 if there is none. */
    record ProcessFact(Kind kind, Expr pid) implements Expr {
        /** Which fact. */
        public enum Kind {
            /** One more than the index of its type. */
            TYPE,
            /** One more than the index of its location. */
            LOCATION,
            /** Whether some edge of it is ready; a rendezvous send counts even without a receiver, as in SPIN. */
            READY
        }
    }

    /** The lowest pid of a process of the type with this index, or -1. */
    record FirstPid(int type) implements Expr {}

    /** Whether some process of the type with this index stands at one of these locations. */
    record AnyAt(int type, List<Integer> locations) implements Expr {}

    static Expr constant(long value) {
        return new Constant(value);
    }

    static Read read(Variable scalar) {
        return new Read(scalar, List.of());
    }

    static Expr not(Expr operand) {
        return new Unary(UnaryOp.NOT, operand);
    }

    /** Joins any number of operands with an associative operator, as a balanced tree; {@code empty} stands for none. */
    static Expr fold(BinaryOp op, List<? extends Expr> operands, long empty) {
        int count = operands.size();
        if (count <= 1) {
            return count == 0 ? constant(empty) : operands.get(0);
        }
        int half = (count + 1) / 2;
        return new Binary(
                op, fold(op, operands.subList(0, half), empty), fold(op, operands.subList(half, count), empty));
    }
}
