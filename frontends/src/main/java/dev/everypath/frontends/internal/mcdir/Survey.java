package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Observer;
import dev.everypath.engine.internal.ir.interpret.Owner;
import dev.everypath.frontends.internal.ir.Youngest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What writing any part of a program needs to know about the whole. */
final class Survey {
    final Program program;
    final Roster roster;
    final boolean keepsTable;

    private final Interpreter interpreter;
    private final IrState initial;
    private final Set<Variable> assigned = new HashSet<>();
    private long weight;

    /** The claim's conditions count as the program's own. */
    Survey(Program program, List<Expr> claimed) {
        Inexpressible.unless(program.scratch().isEmpty() && program.priority() == null && program.monitor() == null);
        this.program = program;
        this.roster = new Roster(program);
        this.interpreter = new Interpreter(program, List.of());
        if (!(interpreter.start(Observer.NONE).target() instanceof IrState start)) {
            throw new Inexpressible();
        }
        this.initial = start;
        List<Expr> exprs = new ArrayList<>(claimed);
        for (ProcessType type : program.types()) {
            Inexpressible.unless(type.channels().isEmpty() && !type.name().isEmpty());
            noteAssigned(type.setup());
            type.locations().stream()
                    .flatMap(location -> location.edges().stream())
                    .forEach(edge -> {
                        noteAssigned(edge.effects());
                        exprs.addAll(Parts.of(edge));
                    });
        }
        this.keepsTable = roster.slots.stream().anyMatch(Roster.Slot::isDynamic)
                || exprs.stream().anyMatch(Survey::countsProcesses);
    }

    /** The values of a global, or of a local of the initial process with this pid, in the initial state. */
    List<Integer> initialValues(Variable variable, int pid) {
        Frame frame = initial.frames().get(pid + 1);
        int offset = interpreter.shape(frame.owner()).offset(variable);
        return Arrays.stream(frame.cells(), offset, offset + variable.cells())
                .boxed()
                .toList();
    }

    boolean isGlobal(Variable variable) {
        return interpreter.shape(Owner.PROGRAM).offset(variable) >= 0;
    }

    /** The ids that an expression can give, if they are known and each is that of a channel. */
    Optional<List<Integer>> channelIds(Expr expr) {
        if (expr instanceof Expr.ChannelId id) {
            return Optional.of(List.of(program.channels().indexOf(id.channel()) + 1));
        } else if (!(expr instanceof Expr.Read read)
                || !isGlobal(read.variable())
                || assigned.contains(read.variable())) {
            return Optional.empty();
        } else {
            List<Integer> ids = initialValues(read.variable(), Owner.PROGRAM.pid());
            spend(ids.size());
            if (read.indices().size() == 1
                    && read.indices().get(0) instanceof Expr.Constant index
                    && !Range.mayFail(read)) {
                ids = List.of(ids.get((int) index.value()));
            }
            return Optional.of(ids)
                    .filter(all -> all.stream()
                            .allMatch(id -> id >= 1 && id <= program.channels().size()));
        }
    }

    /** The channel that an expression always gives, without failing. */
    Optional<Channel> fixedChannel(Expr expr) {
        return channelIds(expr)
                .filter(ids -> ids.size() == 1 && (expr instanceof Expr.ChannelId || !Range.mayFail(expr)))
                .map(ids -> program.channels().get(ids.get(0) - 1));
    }

    List<Channel> possibleChannels(Expr expr) {
        return channelIds(expr)
                .map(ids ->
                        ids.stream().map(id -> program.channels().get(id - 1)).toList())
                .orElse(program.channels());
    }

    /** Promela declares a variable with each channel. If it never changes, the channel alone can have the name. */
    boolean standsForChannel(Variable variable) {
        return variable.dimensions().isEmpty()
                && fixedChannel(Expr.read(variable))
                        .filter(channel -> channel.name().equals(variable.name()))
                        .isPresent();
    }

    /** A document that spells out every process can be far larger than its program. */
    void spend(long more) {
        weight += more;
        Inexpressible.unless(weight <= Canon.MOST_WEIGHT / 4);
    }

    private void noteAssigned(List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect instanceof Effect.Assign assign) {
                assigned.add(assign.target().variable());
            }
        }
    }

    private static boolean countsProcesses(Expr expr) {
        return expr == Expr.Builtin.PROCESS_COUNT
                || (!Youngest.isTest(expr) && Parts.of(expr).stream().anyMatch(Survey::countsProcesses));
    }
}
