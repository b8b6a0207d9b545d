package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Compiles one process's effects. The code works in place, on a successor. */
final class EffectCompiler {
    private final ExprCompiler exprs;
    private final Scope scope;
    private final List<ProcessCompiler> processes;
    private Assembler.@Nullable Routine birth;

    EffectCompiler(ExprCompiler exprs, List<ProcessCompiler> processes) {
        this.exprs = exprs;
        this.scope = exprs.scope;
        this.processes = processes;
    }

    /** Runs the effects of edges that follow each other at once, and moves the process to where the last one leads. */
    void complete(Code code, List<Edge> chain) {
        List<Consumer<Code>> pieces = new ArrayList<>();
        boolean exits = false;
        for (Edge edge : chain) {
            for (Effect effect : edge.effects()) {
                pieces.add(inner -> run(inner, effect, edge.origin()));
                exits |= effect instanceof Effect.Exit;
            }
        }
        Flow.all(code, pieces);
        if (!exits) {
            zero(code, scope.dead.localsDyingIn(scope.self.owner.type(), chain));
            FieldAccess.writeConstant(
                    code, scope.self.control, 0, chain.get(chain.size() - 1).target() + 1L);
        }
    }

    private void run(Code code, Effect effect, @Nullable Origin origin) {
        if (effect instanceof Effect.Assign assign) {
            assign(code, assign, assign.origin() == null ? origin : assign.origin());
        } else if (effect instanceof Effect.AssignRemote assign) {
            Expr.Read local = assign.target().local();
            exprs.value(code.pushThis(), assign.value());
            exprs.value(code, assign.target().pid());
            exprs.cell(code, local);
            code.pushInt(code.assembler.constant(new CompiledCursor.Site(local.variable(), null, origin)));
            code.pushState().call(CompiledCursor.class, "writeRemote");
        } else if (effect instanceof Effect.Assert check) {
            Label holds = new Label();
            exprs.jumpIf(code, check.condition(), true, holds);
            code.getField("out")
                    .pushInt(check.kind().bit())
                    .call(Successors.class, "fail")
                    .mark(holds);
        } else if (effect instanceof Effect.Require check) {
            Label holds = new Label();
            exprs.jumpIf(code, check.condition(), true, holds);
            code.bailOut();
            code.mark(holds);
        } else if (effect instanceof Effect.Print print) {
            // Nothing is printed during a search, but an argument can still fail.
            for (Expr argument : print.arguments()) {
                exprs.value(code, argument);
                code.op(Opcodes.POP2);
            }
        } else if (effect instanceof Effect.Spawn spawn) {
            spawn(code, spawn);
        } else {
            exit(code);
        }
    }

    private void assign(Code code, Effect.Assign assign, @Nullable Origin origin) {
        Field field = scope.field(assign.target().variable());
        int cell = scope.constantCell(assign.target());
        OptionalLong constant = scope.constant(assign.value());
        boolean fits = scope.staysWithin(assign.value(), field.min, field.max);
        if (fits && cell >= 0 && constant.isPresent()) {
            FieldAccess.writeConstant(code, field, cell, constant.getAsLong());
        } else {
            exprs.value(code, assign.value());
            storePopped(code, assign.target(), fits, origin);
        }
    }

    private void storePopped(Code code, Expr.Read target, boolean fits, @Nullable Origin origin) {
        Field field = scope.field(target.variable());
        if (!fits) {
            refitIfNeeded(code, field, origin);
        }
        int value = code.store(Opcodes.LSTORE);
        int cell = scope.constantCell(target);
        if (cell >= 0) {
            FieldAccess.write(code, field, cell, value);
        } else {
            exprs.cell(code, target);
            FieldAccess.writeAt(code, field, code.store(Opcodes.ISTORE), value);
        }
    }

    private static void refitIfNeeded(Code code, Field field, @Nullable Origin origin) {
        int value = code.store(Opcodes.LSTORE);
        Label outside = new Label();
        Label end = new Label();
        code.load(Opcodes.LLOAD, value).pushLong(field.min).op(Opcodes.LCMP).jump(Opcodes.IFLT, outside);
        code.load(Opcodes.LLOAD, value).pushLong(field.max).op(Opcodes.LCMP).jump(Opcodes.IFGT, outside);
        code.load(Opcodes.LLOAD, value).jump(Opcodes.GOTO, end);
        int site = code.assembler.constant(new CompiledCursor.Site(field.variable, field, origin));
        code.mark(outside).pushThis().load(Opcodes.LLOAD, value).pushInt(site).call(CompiledCursor.class, "refit");
        code.mark(end);
    }

    private void spawn(Code code, Effect.Spawn spawn) {
        exprs.fill(code, "arguments", spawn.arguments());
        List<Flow.Test> candidates = new ArrayList<>();
        for (ProcessCompiler process : processes) {
            Owner owner = process.region().owner;
            if (owner.type() == spawn.type()) {
                candidates.add((inner, otherwise) -> {
                    inner.getField("directory").pushConstant(owner).pushState().call(Directory.class, "isNext");
                    inner.jump(Opcodes.IFEQ, otherwise).call(process.effects().birth(inner.assembler));
                });
            }
        }
        Label born = new Label();
        Flow.any(code, candidates, born);
        code.bailOut();
        code.mark(born);
    }

    private Assembler.Routine birth(Assembler assembler) {
        if (birth == null) {
            birth = assembler.routine("birth", Assembler.Returns.NOTHING, this::beBorn);
        }
        return birth;
    }

    private void beBorn(Code code) {
        Region self = scope.self;
        long[] initial = new long[scope.layout.words];
        self.control.set(initial, 0, 0, 1);
        for (Field field : self.fields) {
            for (int cell = 0; cell < field.variable.cells(); cell++) {
                field.set(initial, 0, cell, field.variable.initial());
            }
        }
        changeWords(code, new long[initial.length], initial);
        FieldAccess.writeConstant(code, scope.layout.processCount, 0, self.owner.pid() + 1L);
        ProcessType type = scope.layout.interpreter.type(self.owner);
        List<Consumer<Code>> pieces = new ArrayList<>();
        for (Expr.Read parameter : type.parameters()) {
            int position = pieces.size();
            pieces.add(inner -> storePopped(
                    inner.getField("arguments").pushInt(position).op(Opcodes.LALOAD), parameter, false, type.origin()));
        }
        for (Effect effect : type.setup()) {
            pieces.add(inner -> run(inner, effect, type.origin()));
        }
        Flow.all(code, pieces);
        zero(code, scope.dead.localsAt(self.owner.type(), 0));
    }

    private void zero(Code code, List<Variable> locals) {
        if (!locals.isEmpty()) {
            long[] bits = new long[scope.layout.words];
            for (Variable local : locals) {
                scope.self.field(local).markIn(bits);
            }
            changeWords(code, bits, new long[bits.length]);
        }
    }

    private void exit(Code code) {
        long[] own = new long[scope.layout.words];
        scope.self.control.markIn(own);
        for (Field field : scope.self.fields) {
            field.markIn(own);
        }
        changeWords(code, own, new long[own.length]);
        FieldAccess.writeConstant(code, scope.layout.processCount, 0, scope.self.owner.pid());
    }

    private static void changeWords(Code code, long[] clear, long[] set) {
        List<Consumer<Code>> pieces = new ArrayList<>();
        for (int i = 0; i < clear.length; i++) {
            int word = i;
            if ((clear[word] | set[word]) != 0) {
                pieces.add(inner -> FieldAccess.changeWord(inner, word, clear[word], set[word]));
            }
        }
        Flow.all(code, pieces);
    }
}
