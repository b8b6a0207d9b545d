package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a property of any program can name: its globals, its labels, and the processes that start with it. */
public final class ProgramScope implements Scope {
    private final Program program;
    private final List<Label> labels;
    private final Map<String, Variable> globals = new LinkedHashMap<>();

    public ProgramScope(Program program, List<Label> labels) {
        this.program = program;
        this.labels = labels;
        program.globals().forEach(global -> globals.putIfAbsent(global.toString(), global));
    }

    /** The type of each process that the program starts with, by pid. */
    public static List<Integer> firstProcesses(Program program) {
        return program.setup().stream()
                .flatMap(effect -> effect instanceof Effect.Spawn spawn ? Stream.of(spawn.type()) : Stream.empty())
                .toList();
    }

    @Override
    public Optional<Variable> variable(String name) {
        return Optional.ofNullable(globals.get(name));
    }

    @Override
    public Collection<String> names() {
        return globals.keySet();
    }

    @Override
    public List<Channel> channels() {
        return program.channels();
    }

    /** A process that has ended stands one past its last location, as it does in {@code mcd-ir/1}. */
    @Override
    public Expr fact(TreeOp op, long process, Place place) {
        if (op == TreeOp.TIMEOUT || op == TreeOp.NRPR) {
            return op == TreeOp.NRPR ? Expr.Builtin.PROCESS_COUNT : Build.FALSE;
        }
        List<Integer> types = firstProcesses(program);
        int type = types.get(Fields.index(place, process, types.size(), "initial process"));
        Expr pid = Expr.constant(process);
        Expr isAlive = isOfType(pid, type);
        return switch (op) {
            case PC ->
                new Expr.Conditional(
                        isAlive,
                        Build.location(pid),
                        Expr.constant(program.types().get(type).locations().size()));
            case PID -> new Expr.Conditional(isAlive, pid, Expr.constant(-1));
            default -> Build.all(List.of(isAlive, Build.is(Expr.Builtin.PROCESS_COUNT, process + 1)));
        };
    }

    /** As in Promela: it counts from 1, and is 0 if no process has this pid. */
    @Override
    public Expr pcValue(long pid, Place place) {
        return new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, Expr.constant(pid));
    }

    @Override
    public Expr isAt(String process, String label, Place place) {
        List<String> types = program.types().stream().map(ProcessType::name).toList();
        Matcher numbered = Pattern.compile("(.*):(\\d{1,9})").matcher(process);
        boolean hasPid = !types.contains(process) && numbered.matches();
        String name = hasPid ? numbered.group(1) : process;
        int type = types.indexOf(name);
        if (type < 0) {
            throw place.reject("there is no process '" + name + "'" + Spelling.didYouMean(name, types));
        }
        List<Label> own = labels.stream().filter(each -> each.type() == type).toList();
        Label found = own.stream()
                .filter(each -> each.name().equals(label))
                .findFirst()
                .orElseThrow(() -> place.reject("'" + name + "' has no label '" + label + "'"
                        + Spelling.didYouMean(
                                label, own.stream().map(Label::name).toList())));
        Expr pid = hasPid ? Expr.constant(Long.parseLong(numbered.group(2))) : new Expr.FirstPid(type);
        Expr location = new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, pid);
        return Build.all(List.of(
                isOfType(pid, type),
                Build.any(found.locations().stream()
                        .map(at -> Build.is(location, at + 1L))
                        .toList())));
    }

    private static Expr isOfType(Expr pid, int type) {
        return Build.is(new Expr.ProcessFact(Expr.ProcessFact.Kind.TYPE, pid), type + 1L);
    }
}
