package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known for good about a process, and so which cells and channels its expressions name. */
final class Identity {
    static final long UNKNOWN = Long.MIN_VALUE;

    final TypeCode code;
    final @Nullable Owner owner;

    /** Whether to leave out what depends on which process of the type it is, so as to keep only what all of them do. */
    private final boolean isCommonPart;

    private final Inventory inventory;
    private final Map<Variable, int @Nullable []> cells;

    private Identity(
            Inventory inventory,
            TypeCode code,
            @Nullable Owner owner,
            Map<Variable, int[]> locals,
            boolean isCommonPart) {
        this.inventory = inventory;
        this.code = code;
        this.owner = owner;
        this.cells = new HashMap<>(locals);
        this.isCommonPart = isCommonPart;
    }

    /** One live process, with the cells of some locals that never change. */
    static Identity of(Inventory inventory, Owner owner, Map<Variable, int[]> locals) {
        return new Identity(inventory, inventory.types.get(owner.type()), owner, locals, false);
    }

    static Identity ofAny(Inventory inventory, TypeCode code) {
        return new Identity(inventory, code, null, Map.of(), false);
    }

    static Identity ofEvery(Inventory inventory, TypeCode code) {
        return new Identity(inventory, code, null, Map.of(), true);
    }

    /** Whether an index or a channel that has no known value is to be left out, and not taken to be any. */
    boolean leavesOut(Expr unknown) {
        return isCommonPart && inventory.isFixed(unknown);
    }

    /** The value that the expression always has, without failing; or {@link #UNKNOWN}. */
    long valueOf(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Read read) {
            return valueOf(read);
        } else if (expr instanceof Expr.Unary unary) {
            long operand = valueOf(unary.operand());
            return operand == UNKNOWN ? UNKNOWN : unary.op().apply(operand);
        } else if (expr instanceof Expr.Binary binary) {
            long left = valueOf(binary.left());
            long right = left == UNKNOWN ? UNKNOWN : valueOf(binary.right());
            boolean divides = binary.op() == BinaryOp.DIVIDE || binary.op() == BinaryOp.REMAINDER;
            return right == UNKNOWN || (divides && right == 0)
                    ? UNKNOWN
                    : binary.op().apply(left, right);
        } else if (expr instanceof Expr.Conditional choice) {
            long condition = valueOf(choice.condition());
            return condition == UNKNOWN ? UNKNOWN : valueOf(condition != 0 ? choice.then() : choice.otherwise());
        } else if (expr instanceof Expr.ChannelId id) {
            return idOf(id.channel());
        }
        return expr == Expr.Builtin.PID && owner != null ? owner.pid() : UNKNOWN;
    }

    /** Null unless the variable never changes and its cells are known. */
    int @Nullable [] cellsOf(Variable variable) {
        if (!cells.containsKey(variable)) {
            cells.put(variable, inventory.constantCells(variable));
        }
        return cells.get(variable);
    }

    private long valueOf(Expr.Read read) {
        int[] known = cellsOf(read.variable());
        if (known == null) {
            return UNKNOWN;
        }
        int cell = 0;
        for (int i = 0; i < read.indices().size(); i++) {
            long index = valueOf(read.indices().get(i));
            int length = read.variable().dimensions().get(i);
            if (index < 0 || index >= length) {
                return UNKNOWN;
            }
            cell = cell * length + (int) index;
        }
        return known[cell];
    }

    private long idOf(Channel channel) {
        int own = code.type.channels().indexOf(channel);
        if (own < 0) {
            int global = inventory.program.channels().indexOf(channel);
            return global < 0 ? UNKNOWN : global + 1L;
        }
        return owner == null ? UNKNOWN : owner.channelsBefore() + own + 1L;
    }
}
