package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.ir.reduce.DeadVariables;
import java.util.IdentityHashMap;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What one owner's expressions mean in one layout, as far as that is known before there is a state. */
final class Scope {
    final Layout layout;
    final Directory directory;
    final Region self;
    final DeadVariables dead;
    private final IdentityHashMap<Expr, OptionalLong> known = new IdentityHashMap<>();

    Scope(Layout layout, Directory directory, Region self, DeadVariables dead) {
        this.layout = layout;
        this.directory = directory;
        this.self = self;
        this.dead = dead;
    }

    Field field(Variable variable) {
        return regionOf(variable).field(variable);
    }

    /** The value of an expression that has the same in every state, and cannot fail. */
    OptionalLong constant(Expr expr) {
        OptionalLong value = known.get(expr);
        if (value == null) {
            value = fold(expr);
            known.put(expr, value);
        }
        return value;
    }

    boolean isAlwaysTrue(Expr condition) {
        return constant(condition).orElse(0) != 0;
    }

    /** Whether an expression can be seen to have no value outside {@code min..max}. */
    boolean staysWithin(Expr expr, long min, long max) {
        OptionalLong constant = constant(expr);
        if (constant.isPresent()) {
            return constant.getAsLong() >= min && constant.getAsLong() <= max;
        }
        if (expr instanceof Expr.Read read) {
            Field field = field(read.variable());
            return !field.isConstant() && field.min >= min && field.max <= max;
        }
        return false;
    }

    /** The cell that a read refers to, if that is always the same and exists; else -1. */
    int constantCell(Expr.Read read) {
        int cell = 0;
        for (int i = 0; i < read.indices().size(); i++) {
            int length = read.variable().dimensions().get(i);
            long index = constant(read.indices().get(i)).orElse(-1);
            if (index < 0 || index >= length) {
                return -1;
            }
            cell = cell * length + (int) index;
        }
        return cell;
    }

    /** The channel that an expression always names, if it is one that always exists. */
    @Nullable
    PackedChannel constantChannel(Expr id) {
        return directory.globalChannel(constant(id).orElse(0));
    }

    private Region regionOf(Variable variable) {
        return self.find(variable) != null ? self : layout.globals;
    }

    private OptionalLong fold(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return OptionalLong.of(constant.value());
        } else if (expr == Expr.Builtin.PID) {
            return OptionalLong.of(self.owner.pid());
        } else if (expr instanceof Expr.Read read) {
            Field field = field(read.variable());
            int cell = field.isConstant() ? constantCell(read) : -1;
            return cell < 0 ? OptionalLong.empty() : OptionalLong.of(field.constant(cell));
        } else if (expr instanceof Expr.ChannelId id) {
            Owner owner = regionOf(id.channel().length()).owner;
            return OptionalLong.of(owner.channelsBefore()
                    + layout.interpreter.shape(owner).channels().indexOf(id.channel())
                    + 1L);
        } else if (expr instanceof Expr.Unary unary) {
            OptionalLong operand = constant(unary.operand());
            return operand.isEmpty() ? operand : OptionalLong.of(unary.op().apply(operand.getAsLong()));
        } else if (expr instanceof Expr.Binary binary) {
            return fold(binary.op(), constant(binary.left()), constant(binary.right()));
        }
        return OptionalLong.empty();
    }

    private static OptionalLong fold(BinaryOp op, OptionalLong left, OptionalLong right) {
        if (left.isEmpty()) {
            return left;
        }
        long first = left.getAsLong();
        if ((op == BinaryOp.AND && first == 0) || (op == BinaryOp.OR && first != 0)) {
            return OptionalLong.of(first == 0 ? 0 : 1);
        }
        boolean divides = op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER;
        return right.isEmpty() || (divides && right.getAsLong() == 0)
                ? OptionalLong.empty()
                : OptionalLong.of(op.apply(first, right.getAsLong()));
    }
}
