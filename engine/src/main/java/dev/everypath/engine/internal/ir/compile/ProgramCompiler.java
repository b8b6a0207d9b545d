package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.reduce.DeadVariables;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;

/** Compiles a program, for one layout, into a class of its own. */
final class ProgramCompiler {
    /** The class, and the tables that its cursors share. */
    record Compiled(
            Constructor<?> constructor,
            Directory directory,
            List<Object> constants,
            int longestList,
            DeadVariables dead) {
        CompiledCursor newCursor(ProgramEncoding encoding) {
            try {
                return (CompiledCursor) constructor.newInstance(encoding, this);
            } catch (ReflectiveOperationException defect) {
                throw new LinkageError("the compiled model cannot be started", defect);
            }
        }
    }

    private final Layout layout;
    private final Program program;
    private final Directory directory;
    private final DeadVariables dead;
    private final Assembler assembler = new Assembler();
    private final List<ProcessCompiler> processes = new ArrayList<>();

    private ProgramCompiler(Layout layout, DeadVariables dead) {
        this.dead = dead;
        this.layout = layout;
        this.program = layout.interpreter.program();
        this.directory = new Directory(layout);
        Map<Integer, Chains> chains = new HashMap<>();
        for (Region region : layout.processes) {
            Chains ofType = chains.computeIfAbsent(
                    region.owner.type(), type -> new Chains(program.types().get(type), program.priority() != null));
            Scope scope = new Scope(layout, directory, region, dead);
            processes.add(new ProcessCompiler(assembler, processes.size(), scope, ofType, processes));
        }
    }

    /** Empty if the program does not fit the JVM's limits for one class. */
    static Optional<Compiled> compile(Layout layout, DeadVariables dead) {
        try {
            return Optional.of(new ProgramCompiler(layout, dead).define());
        } catch (ClassTooLargeException | MethodTooLargeException tooLarge) {
            return Optional.empty();
        }
    }

    private Compiled define() {
        NavigableMap<Integer, Assembler.Routine> expanders = forEachProcess(ProcessCompiler::expand);
        assembler.overrideExpand(code -> expand(code, expanders));
        dispatch("expandProcess", Assembler.Returns.NOTHING, expanders);
        dispatch("stepInside", Assembler.Returns.BOOLEAN, forEachProcess(ProcessCompiler::stepInside));
        if (program.priority() != null || mentions(ProgramCompiler::asksWhetherReady)) {
            dispatch("hasReadyEdge", Assembler.Returns.BOOLEAN, forEachProcess(ProcessCompiler::hasReadyEdge));
        }
        if (program.priority() != null) {
            dispatch(
                    "accepts",
                    Assembler.Returns.BOOLEAN,
                    forEachProcess(process -> process.rendezvous().accepts(RendezvousCompiler.ANY_CHANNEL)));
        }
        dispatch("atom", Assembler.Returns.LONG, atoms());
        byte[] bytes = assembler.finish();
        try {
            Class<?> generated =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            return new Compiled(
                    generated.getDeclaredConstructors()[0],
                    directory,
                    assembler.constants(),
                    assembler.longestList(),
                    dead);
        } catch (IllegalAccessException defect) {
            throw new LinkageError("the compiled model cannot be loaded", defect);
        }
    }

    private void expand(Code code, NavigableMap<Integer, Assembler.Routine> expanders) {
        boolean holds = anyEdge(edge -> edge.continuation() == Edge.Continuation.ATOMIC);
        List<Consumer<Code>> turns = new ArrayList<>();
        for (Assembler.Routine expander : expanders.descendingMap().values()) {
            turns.add(inner -> {
                inner.call(expander);
                if (holds) {
                    inner.pushThis().call(CompiledCursor.class, "resumeHeld");
                }
            });
        }
        if (!mentions(expr -> expr == Expr.Builtin.TIMEOUT)) {
            Flow.all(code, turns);
            return;
        }
        Assembler.Routine round =
                assembler.routine("round", Assembler.Returns.NOTHING, inner -> Flow.all(inner, turns));
        Label moved = new Label();
        code.call(round).pushThis().call(CompiledCursor.class, "hasMoved").jump(Opcodes.IFNE, moved);
        code.pushThis()
                .pushInt(1)
                .putField("timeout")
                .call(round)
                .pushThis()
                .pushInt(0)
                .putField("timeout");
        code.mark(moved);
    }

    private NavigableMap<Integer, Assembler.Routine> atoms() {
        ExprCompiler exprs = new ExprCompiler(new Scope(layout, directory, layout.globals, dead));
        NavigableMap<Integer, Assembler.Routine> routines = new TreeMap<>();
        for (Expr atom : layout.interpreter.atoms()) {
            routines.put(
                    routines.size(),
                    assembler.routine("atom", Assembler.Returns.LONG, code -> exprs.value(code, atom)));
        }
        return routines;
    }

    /** The number goes through a field, as a long switch is spread over methods that take only a state. */
    private void dispatch(String name, Assembler.Returns returns, NavigableMap<Integer, Assembler.Routine> cases) {
        assembler.override(name, returns, code -> {
            code.pushThis().load(Opcodes.ILOAD, 1).putField("selected");
            Flow.select(code, returns, inner -> inner.getField("selected"), cases);
        });
    }

    private NavigableMap<Integer, Assembler.Routine> forEachProcess(Function<ProcessCompiler, Assembler.Routine> part) {
        NavigableMap<Integer, Assembler.Routine> routines = new TreeMap<>();
        for (ProcessCompiler process : processes) {
            routines.put(process.number(), part.apply(process));
        }
        return routines;
    }

    private static boolean asksWhetherReady(Expr expr) {
        return expr instanceof Expr.ProcessFact fact && fact.kind() == Expr.ProcessFact.Kind.READY;
    }

    private boolean mentions(Predicate<Expr> test) {
        List<Expr> roots = new ArrayList<>(layout.interpreter.atoms());
        for (ProcessType type : program.types()) {
            for (Effect effect : type.setup()) {
                roots.addAll(Parts.of(effect));
            }
        }
        return Parts.any(roots, test) || anyEdge(edge -> Parts.any(Parts.of(edge), test));
    }

    private boolean anyEdge(Predicate<Edge> test) {
        for (ProcessType type : program.types()) {
            for (Location location : type.locations()) {
                for (Edge edge : location.edges()) {
                    if (test.test(edge)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
