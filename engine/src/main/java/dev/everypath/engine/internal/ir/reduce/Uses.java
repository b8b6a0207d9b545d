package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one edge, one birth or some conditions touch, as they are written. Its transfer counts only for its operands. */
final class Uses {
    final List<Expr.Read> reads = new ArrayList<>();
    final List<Expr.Read> writes = new ArrayList<>();

    /** The variables whose earlier value can matter. */
    final Set<Variable> inputs = new HashSet<>();

    /** The scalars whose earlier value is lost. */
    final Set<Variable> overwritten = new HashSet<>();

    final List<Variable> remoteReads = new ArrayList<>();
    final List<Variable> remoteWrites = new ArrayList<>();

    /** The ids of channels that are measured or polled. */
    final List<Expr> testedChannels = new ArrayList<>();

    /** The locations at which it looks for other processes. */
    final List<Expr.AnyAt> places = new ArrayList<>();

    final List<Integer> spawns = new ArrayList<>();

    /** Whether it can tell which processes are alive, other than by waiting for its turn to exit. */
    boolean countsProcesses;

    boolean readsTimeout;
    boolean exits;

    /** A construct that can tell any two orders of steps apart. */
    @Nullable
    String obstacle;

    private Uses() {}

    static Uses of(Edge edge) {
        Uses uses = new Uses();
        for (Effect effect : edge.effects()) {
            uses.exits |= effect instanceof Effect.Exit;
        }
        uses.read(uses.exits ? withoutTurnToExit(edge.guard()) : edge.guard());
        Transfer transfer = edge.transfer();
        if (transfer != null) {
            uses.readAll(Parts.of(transfer));
        }
        uses.run(edge.effects());
        return uses;
    }

    static Uses ofBirth(ProcessType type) {
        Uses uses = new Uses();
        uses.run(type.setup());
        return uses;
    }

    static Uses ofConditions(List<Expr> conditions) {
        Uses uses = new Uses();
        uses.readAll(conditions);
        return uses;
    }

    boolean looksAtOthers() {
        return !places.isEmpty() || !remoteReads.isEmpty() || !remoteWrites.isEmpty();
    }

    private void run(List<Effect> effects) {
        for (Effect effect : effects) {
            for (Expr part : Parts.of(effect)) {
                // What is printed changes no state, and a run that is shown has the real values.
                if (!(effect instanceof Effect.Print && cannotFail(part))) {
                    read(part);
                }
            }
            if (effect instanceof Effect.Assign assign) {
                writes.add(assign.target());
                if (assign.target().indices().isEmpty()) {
                    overwritten.add(assign.target().variable());
                }
            } else if (effect instanceof Effect.AssignRemote assign) {
                remoteWrites.add(assign.target().local().variable());
                countsProcesses = true;
            } else if (effect instanceof Effect.Spawn spawn) {
                spawns.add(spawn.type());
            }
        }
    }

    private void readAll(List<Expr> exprs) {
        for (Expr expr : exprs) {
            read(expr);
        }
    }

    private void read(Expr expr) {
        if (expr instanceof Expr.Read read) {
            reads.add(read);
            if (!overwritten.contains(read.variable())) {
                inputs.add(read.variable());
            }
        } else if (expr instanceof Expr.Binary binary) {
            if (!readIfLabelTest(binary)) {
                read(binary.left());
                read(binary.right());
            }
            return;
        } else if (expr instanceof Expr.Length length) {
            testedChannels.add(length.channel());
        } else if (expr instanceof Expr.IsFull full) {
            testedChannels.add(full.channel());
        } else if (expr instanceof Expr.Poll poll) {
            testedChannels.add(poll.receive().channel());
        } else if (expr instanceof Expr.AnyAt any) {
            places.add(any);
        } else if (expr instanceof Expr.Remote remote) {
            remoteReads.add(remote.local().variable());
            countsProcesses = true;
        } else if (expr instanceof Expr.ProcessFact fact) {
            countsProcesses = true;
            if (fact.kind() != Expr.ProcessFact.Kind.TYPE) {
                obstacle = fact.kind() == Expr.ProcessFact.Kind.READY ? "enabled" : "pc_value";
            }
        }
        countsProcesses |= expr instanceof Expr.FirstPid || expr == Expr.Builtin.PROCESS_COUNT;
        readsTimeout |= expr == Expr.Builtin.TIMEOUT;
        readAll(Parts.of(expr));
    }

    /** Knows "this process is of that type and stands there", which only steps to and from there can change. */
    private boolean readIfLabelTest(Expr.Binary test) {
        if (test.op() == BinaryOp.AND
                && test.left() instanceof Expr.Binary left
                && test.right() instanceof Expr.Binary right
                && left.op() == BinaryOp.EQUAL
                && right.op() == BinaryOp.EQUAL
                && left.left() instanceof Expr.ProcessFact type
                && right.left() instanceof Expr.ProcessFact location
                && left.right() instanceof Expr.Constant typeNumber
                && right.right() instanceof Expr.Constant locationNumber
                && type.kind() == Expr.ProcessFact.Kind.TYPE
                && location.kind() == Expr.ProcessFact.Kind.LOCATION
                && type.pid().equals(location.pid())) {
            places.add(new Expr.AnyAt((int) typeNumber.value() - 1, List.of((int) locationNumber.value() - 1)));
            // Only the youngest process can exit, so no exit makes another one the first of its type.
            if (!(type.pid() instanceof Expr.FirstPid)) {
                read(type.pid());
            }
            return true;
        }
        return false;
    }

    private static Expr withoutTurnToExit(Expr guard) {
        if (guard instanceof Expr.Binary both && both.op() == BinaryOp.AND && isTurnToExit(both.right())) {
            return both.left();
        }
        return isTurnToExit(guard) ? Expr.constant(1) : guard;
    }

    private static boolean isTurnToExit(Expr test) {
        if (!(test instanceof Expr.Binary equal
                && equal.op() == BinaryOp.EQUAL
                && equal.right() == Expr.Builtin.PROCESS_COUNT)) {
            return false;
        }
        Expr left =
                equal.left() instanceof Expr.Unary cast && cast.op() == UnaryOp.TO_INT ? cast.operand() : equal.left();
        return left instanceof Expr.Binary sum
                && sum.op() == BinaryOp.ADD
                && sum.left() == Expr.Builtin.PID
                && sum.right() instanceof Expr.Constant one
                && one.value() == 1;
    }

    private static boolean cannotFail(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary.op() != BinaryOp.DIVIDE
                    && binary.op() != BinaryOp.REMAINDER
                    && cannotFail(binary.left())
                    && cannotFail(binary.right());
        }
        return expr instanceof Expr.Unary unary
                ? cannotFail(unary.operand())
                : expr instanceof Expr.Constant
                        || (expr instanceof Expr.Read read && read.indices().isEmpty());
    }
}
