package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/** What a property of any program can name in an {@link ExpressionTree}: its globals, and the processes that start with it. */
public record ProgramScope(Program program) implements ExpressionTree.Scope {
    @Override
    public Variable variable(String name, JsonValue place) {
        List<String> known = program.globals().stream().map(Variable::toString).toList();
        if (!known.contains(name)) {
            throw place.reject("there is no global variable '" + name + "'" + Spelling.didYouMean(name, known));
        }
        return program.globals().get(known.indexOf(name));
    }

    @Override
    public List<Channel> channels() {
        return program.channels();
    }

    @Override
    public Expr fact(TreeOp op, JsonValue place) {
        if (op == TreeOp.TIMEOUT || op == TreeOp.NRPR) {
            return op == TreeOp.NRPR ? Expr.Builtin.PROCESS_COUNT : Expr.constant(0);
        }
        List<Integer> types = firstProcesses(program);
        int pid = Fields.index(place, "value", types.size(), "initial process");
        int type = types.get(pid);
        Expr isAlive = equal(new Expr.ProcessFact(Expr.ProcessFact.Kind.TYPE, Expr.constant(pid)), type + 1L);
        Expr location = new Expr.Binary(
                BinaryOp.SUBTRACT,
                new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, Expr.constant(pid)),
                Expr.constant(1));
        return switch (op) {
            case PC ->
                new Expr.Conditional(
                        isAlive,
                        location,
                        Expr.constant(program.types().get(type).locations().size()));
            case PID -> new Expr.Conditional(isAlive, Expr.constant(pid), Expr.constant(-1));
            default -> new Expr.Binary(BinaryOp.AND, isAlive, equal(Expr.Builtin.PROCESS_COUNT, pid + 1L));
        };
    }

    /** The type of each process that the program starts with, by pid. */
    public static List<Integer> firstProcesses(Program program) {
        return program.setup().stream()
                .flatMap(effect -> effect instanceof Effect.Spawn spawn ? Stream.of(spawn.type()) : Stream.empty())
                .toList();
    }

    private static Expr equal(Expr expr, long value) {
        return new Expr.Binary(BinaryOp.EQUAL, expr, Expr.constant(value));
    }
}
