package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.UnaryOp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Compiles one owner's expressions. */
final class ExprCompiler {
    /** Deeper operands go into a method of their own. */
    private static final int MAX_NESTING = 40;

    final Scope scope;
    private int nesting;

    ExprCompiler(Scope scope) {
        this.scope = scope;
    }

    /** Pushes the value as a long. */
    void value(Code code, Expr expr) {
        OptionalLong constant = scope.constant(expr);
        if (constant.isPresent()) {
            code.pushLong(constant.getAsLong());
        } else if (belongsElsewhere(code, expr)) {
            code.call(code.assembler.routine("value", Assembler.Returns.LONG, inner -> value(inner, expr)));
        } else {
            nesting++;
            compute(code, expr);
            nesting--;
        }
    }

    /** Jumps to the target if the condition's truth is {@code when}. */
    void jumpIf(Code code, Expr condition, boolean when, Label target) {
        if (scope.constant(condition).isPresent()) {
            if (scope.isAlwaysTrue(condition) == when) {
                code.jump(Opcodes.GOTO, target);
            }
        } else if (isTest(condition) && !belongsElsewhere(code, condition)) {
            nesting++;
            test(code, condition, when, target);
            nesting--;
        } else {
            value(code, condition);
            code.pushLong(0).op(Opcodes.LCMP).jump(when ? Opcodes.IFNE : Opcodes.IFEQ, target);
        }
    }

    /** Pushes the number of the cell that a read refers to, as an int. */
    void cell(Code code, Expr.Read read) {
        List<Integer> dimensions = read.variable().dimensions();
        if (dimensions.isEmpty()) {
            code.pushInt(0);
        }
        for (int i = 0; i < dimensions.size(); i++) {
            if (i > 0) {
                code.pushInt(dimensions.get(i)).op(Opcodes.IMUL);
            }
            value(code, read.indices().get(i));
            code.pushInt(dimensions.get(i)).call(CompiledCursor.class, "index");
            if (i > 0) {
                code.op(Opcodes.IADD);
            }
        }
    }

    /** Evaluates expressions into one of the cursor's arrays. */
    void fill(Code code, String array, List<Expr> values) {
        code.assembler.needList(values.size());
        List<Consumer<Code>> stores = new ArrayList<>();
        for (Expr expr : values) {
            int position = stores.size();
            stores.add(inner -> {
                value(inner.getField(array).pushInt(position), expr);
                inner.op(Opcodes.LASTORE);
            });
        }
        Flow.all(code, stores);
    }

    private boolean belongsElsewhere(Code code, Expr expr) {
        return (code.isLong() || nesting > MAX_NESTING) && !Parts.of(expr).isEmpty();
    }

    private static boolean isTest(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary.op() == BinaryOp.AND || binary.op() == BinaryOp.OR || jumpFor(binary.op(), true) != 0;
        }
        return (expr instanceof Expr.Unary unary && unary.op() == UnaryOp.NOT) || expr instanceof Expr.Poll;
    }

    private void test(Code code, Expr condition, boolean when, Label target) {
        if (condition instanceof Expr.Unary not) {
            jumpIf(code, not.operand(), !when, target);
        } else if (condition instanceof Expr.Poll poll) {
            Label absent = when ? new Label() : target;
            ChannelAccess.of(this, code, poll.receive().channel()).poll(code, poll.receive(), absent);
            if (when) {
                code.jump(Opcodes.GOTO, target).mark(absent);
            }
        } else {
            test(code, (Expr.Binary) condition, when, target);
        }
    }

    private void test(Code code, Expr.Binary binary, boolean when, Label target) {
        BinaryOp op = binary.op();
        if (op != BinaryOp.AND && op != BinaryOp.OR) {
            value(code, binary.left());
            value(code, binary.right());
            code.op(Opcodes.LCMP).jump(jumpFor(op, when), target);
            return;
        }
        boolean decidesEarly = op == BinaryOp.OR;
        Label skip = new Label();
        jumpIf(code, binary.left(), decidesEarly, decidesEarly == when ? target : skip);
        jumpIf(code, binary.right(), when, target);
        code.mark(skip);
    }

    private void compute(Code code, Expr expr) {
        if (isTest(expr)) {
            Label no = new Label();
            Label end = new Label();
            test(code, expr, false, no);
            code.pushLong(1).jump(Opcodes.GOTO, end).mark(no).pushLong(0).mark(end);
        } else if (expr instanceof Expr.Read read) {
            read(code, read);
        } else if (expr instanceof Expr.Binary binary) {
            value(code, binary.left());
            value(code, binary.right());
            arithmetic(code, binary.op());
        } else if (expr instanceof Expr.Unary unary) {
            value(code, unary.operand());
            arithmetic(code, unary.op());
        } else if (expr instanceof Expr.Conditional choice) {
            Label otherwise = new Label();
            Label end = new Label();
            jumpIf(code, choice.condition(), false, otherwise);
            value(code, choice.then());
            value(code.jump(Opcodes.GOTO, end).mark(otherwise), choice.otherwise());
            code.mark(end);
        } else if (expr instanceof Expr.Length length) {
            ChannelAccess.of(this, code, length.channel()).pushLength(code).op(Opcodes.I2L);
        } else if (expr instanceof Expr.IsFull full) {
            ChannelAccess.of(this, code, full.channel()).pushIsFull(code).op(Opcodes.I2L);
        } else if (expr instanceof Expr.MessageField field) {
            code.getField("message").pushInt(field.index()).op(Opcodes.LALOAD);
        } else {
            systemFact(code, expr);
        }
    }

    private void read(Code code, Expr.Read read) {
        Field field = scope.field(read.variable());
        int cell = scope.constantCell(read);
        if (cell >= 0) {
            FieldAccess.read(code, field, cell);
        } else {
            cell(code, read);
            FieldAccess.readPopped(code, field);
        }
    }

    private void systemFact(Code code, Expr expr) {
        if (expr == Expr.Builtin.TIMEOUT) {
            code.getField("timeout").op(Opcodes.I2L);
        } else if (expr == Expr.Builtin.INQUIRIES) {
            code.getField("asking").op(Opcodes.I2L);
        } else if (expr == Expr.Builtin.PROCESS_COUNT) {
            FieldAccess.read(code, scope.layout.processCount, 0);
        } else if (expr instanceof Expr.FirstPid first) {
            code.getField("directory").pushInt(first.type()).pushState().call(Directory.class, "firstPid");
        } else if (expr instanceof Expr.AnyAt any) {
            BitSet controls = new BitSet();
            any.locations().forEach(location -> controls.set(location + 1));
            code.getField("directory")
                    .pushInt(any.type())
                    .pushConstant(controls)
                    .pushState()
                    .call(Directory.class, "anyAt");
        } else if (expr instanceof Expr.Remote remote) {
            value(code.getField("directory"), remote.pid());
            cell(code, remote.local());
            code.pushConstant(remote.local().variable()).pushState().call(Directory.class, "readRemote");
        } else {
            Expr.ProcessFact fact = (Expr.ProcessFact) expr;
            if (fact.kind() == Expr.ProcessFact.Kind.READY) {
                value(code.pushThis(), fact.pid());
                code.pushState().call(CompiledCursor.class, "isReady");
            } else if (candidates(fact.pid()).size() == 1) {
                factOf(code, fact.kind(), candidates(fact.pid()).get(0));
            } else {
                value(code.getField("directory"), fact.pid());
                code.pushState()
                        .call(Directory.class, fact.kind() == Expr.ProcessFact.Kind.TYPE ? "typeOf" : "locationOf");
            }
        }
    }

    /** The processes that a pid can stand for. Mostly there is one, and a reference to it needs no search. */
    private List<Region> candidates(Expr pid) {
        OptionalLong known = scope.constant(pid);
        return scope.layout.processes.stream()
                .filter(process -> pid instanceof Expr.FirstPid first
                        ? process.owner.type() == first.type()
                        : known.equals(OptionalLong.of(process.owner.pid())))
                .toList();
    }

    private static void factOf(Code code, Expr.ProcessFact.Kind kind, Region process) {
        FieldAccess.read(code, process.control, 0);
        if (kind == Expr.ProcessFact.Kind.TYPE) {
            code.pushLong(0)
                    .op(Opcodes.LCMP)
                    .op(Opcodes.I2L)
                    .pushLong(process.owner.type() + 1L)
                    .op(Opcodes.LMUL);
        }
    }

    private static void arithmetic(Code code, UnaryOp op) {
        switch (op) {
            case NEGATE -> code.op(Opcodes.LNEG);
            case COMPLEMENT -> code.pushLong(-1).op(Opcodes.LXOR);
            case TO_INT -> code.op(Opcodes.L2I).op(Opcodes.I2L);
            case NOT -> throw new IllegalArgumentException("not arithmetic: " + op);
        }
    }

    private static void arithmetic(Code code, BinaryOp op) {
        switch (op) {
            case ADD -> code.op(Opcodes.LADD);
            case SUBTRACT -> code.op(Opcodes.LSUB);
            case MULTIPLY -> code.op(Opcodes.LMUL);
            case DIVIDE -> code.op(Opcodes.LDIV);
            case REMAINDER -> code.op(Opcodes.LREM);
            case MAX -> code.callLongMax();
            case BIT_AND -> code.op(Opcodes.LAND);
            case BIT_OR -> code.op(Opcodes.LOR);
            case BIT_XOR -> code.op(Opcodes.LXOR);
            case SHIFT_LEFT -> code.op(Opcodes.L2I).op(Opcodes.LSHL);
            case SHIFT_RIGHT -> code.op(Opcodes.L2I).op(Opcodes.LSHR);
            default -> throw new IllegalArgumentException("not arithmetic: " + op);
        }
    }

    /** The jump that follows {@code LCMP} for a comparison, or 0 for any other operator. */
    private static int jumpFor(BinaryOp op, boolean when) {
        return switch (op) {
            case EQUAL -> when ? Opcodes.IFEQ : Opcodes.IFNE;
            case NOT_EQUAL -> when ? Opcodes.IFNE : Opcodes.IFEQ;
            case LESS -> when ? Opcodes.IFLT : Opcodes.IFGE;
            case LESS_OR_EQUAL -> when ? Opcodes.IFLE : Opcodes.IFGT;
            case GREATER -> when ? Opcodes.IFGT : Opcodes.IFLE;
            case GREATER_OR_EQUAL -> when ? Opcodes.IFGE : Opcodes.IFLT;
            default -> 0;
        };
    }
}
