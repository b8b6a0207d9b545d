package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One reading of a whole program, which the analyses share. */
public final class Inventory {
    final Interpreter interpreter;
    final Program program;
    final List<TypeCode> types = new ArrayList<>();

    /** Those of every edge and every birth. */
    final List<Uses> allUses = new ArrayList<>();

    private final IrState initial;
    private final Set<Variable> changing = new HashSet<>();
    private final int[] startedAtFirst;
    private final int[] startedLater;
    private final BitSet spawners = new BitSet();

    public Inventory(Interpreter interpreter, IrState initial) {
        this.interpreter = interpreter;
        this.program = interpreter.program();
        this.initial = initial;
        this.startedAtFirst = new int[program.types().size()];
        this.startedLater = new int[program.types().size()];
        for (Frame process : initial.processes()) {
            startedAtFirst[process.owner().type()]++;
        }
        for (int index = 0; index < program.types().size(); index++) {
            TypeCode code = new TypeCode(interpreter, index);
            types.add(code);
            note(code, code.birth, true, false);
            for (int at = 0; at < code.size(); at++) {
                for (Uses uses : code.uses(at)) {
                    note(code, uses, false, code.flow.isOnCycle(at));
                }
            }
        }
    }

    /** Whether anything assigns to the variable once its owner has been set up. */
    boolean isChanging(Variable variable) {
        return changing.contains(variable);
    }

    /** The cells of a global that never changes; null for any other variable. */
    int @Nullable [] constantCells(Variable variable) {
        int offset = interpreter.shape(Owner.PROGRAM).offset(variable);
        return offset < 0 || isChanging(variable)
                ? null
                : Arrays.copyOfRange(initial.frames().get(0).cells(), offset, offset + variable.cells());
    }

    /** Whether an expression has one value throughout the life of the process that evaluates it. */
    boolean isFixed(Expr expr) {
        boolean isFixed = expr instanceof Expr.Read read
                ? !isChanging(read.variable())
                : expr instanceof Expr.Constant
                        || expr instanceof Expr.Unary
                        || expr instanceof Expr.Binary
                        || expr instanceof Expr.Conditional
                        || expr instanceof Expr.ChannelId
                        || expr == Expr.Builtin.PID;
        for (Expr part : Parts.of(expr)) {
            isFixed = isFixed && isFixed(part);
        }
        return isFixed;
    }

    /** How many processes of the type the text seems to start. It is exact if {@link #isNeverSpawned}. */
    int likelyInstances(TypeCode code) {
        return startedAtFirst[code.index] + startedLater[code.index];
    }

    boolean isNeverSpawned(TypeCode code) {
        return startedLater[code.index] == 0;
    }

    boolean spawnsOthers(TypeCode code) {
        return spawners.get(code.index);
    }

    private void note(TypeCode code, Uses uses, boolean isBirth, boolean isInLoop) {
        allUses.add(uses);
        changing.addAll(uses.remoteWrites);
        for (Expr.Read target : uses.writes) {
            if (!(isBirth && code.holds(target.variable()))) {
                changing.add(target.variable());
            }
        }
        for (int child : uses.spawns) {
            startedLater[child] += isInLoop ? 2 : 1;
            spawners.set(code.index);
        }
    }
}
