package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Traffic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out one edge of one process on a {@link Machine}, and collects what it prints and fails. */
final class Executor {
    private final Machine machine;
    private final Owner self;
    private final boolean timeout;
    private final @Nullable Origin origin;
    private final Evaluator evaluator;
    private final StringBuilder output = new StringBuilder();
    private final List<Fault> failures = new ArrayList<>();

    Executor(Machine machine, Owner self, boolean timeout, @Nullable Origin origin) {
        this.machine = machine;
        this.self = self;
        this.timeout = timeout;
        this.origin = origin;
        this.evaluator = new Evaluator(machine, self, timeout);
    }

    String output() {
        return output.toString();
    }

    /** The assertions that failed. */
    List<Fault> failures() {
        return failures;
    }

    /** Fires a ready edge that is no part of a rendezvous. */
    void fire(Edge edge) {
        Transfer transfer = edge.transfer();
        int[] message = {};
        if (transfer instanceof Transfer.Send send) {
            Queue queue = machine.channel(evaluator.value(send.channel()));
            if (queue.channel().isRendezvous()) {
                throw rendezvousInsideStep();
            }
            message = evaluator.compose(send, queue, origin);
            int slot = send.sorted() ? queue.sortedSlot(values(send.values())) : queue.length();
            queue.insert(slot, message);
            machine.note(Traffic.Kind.SENT, self, queue, slot, message);
        } else if (transfer instanceof Transfer.Receive receive) {
            Queue queue = machine.channel(evaluator.value(receive.channel()));
            int slot = evaluator.slotFor(receive, queue);
            message = queue.message(slot);
            if (!receive.keep() || receive.pattern().size() > message.length) {
                queue.requireFieldCount(receive.pattern().size());
            }
            if (!receive.keep()) {
                queue.remove(slot);
            }
            machine.note(receive.keep() ? Traffic.Kind.READ : Traffic.Kind.RECEIVED, self, queue, slot, message);
        }
        complete(edge, message);
    }

    /** Does all of an edge but its transfer. */
    void complete(Edge edge, int[] message) {
        evaluator.carry(message);
        runAll(edge.effects());
        machine.moveTo(self, edge.target());
    }

    void runAll(List<Effect> effects) {
        for (Effect effect : effects) {
            run(effect);
        }
    }

    static ModelFault rendezvousInsideStep() {
        return new ModelFault("a rendezvous send cannot be part of a d_step", null);
    }

    private void run(Effect effect) {
        if (effect instanceof Effect.Assign assign && assign.origin() != null) {
            assignAt(assign.origin(), assign);
        } else if (effect instanceof Effect.Assign assign) {
            assign(assign.target(), evaluator.value(assign.value()));
        } else if (effect instanceof Effect.AssignRemote assign) {
            assignRemote(assign.target(), evaluator.value(assign.value()));
        } else if (effect instanceof Effect.Assert check) {
            if (!evaluator.isTrue(check.condition())) {
                failures.add(new Fault(check.kind(), check.message(), origin));
            }
        } else if (effect instanceof Effect.Require check) {
            if (!evaluator.isTrue(check.condition())) {
                throw new ModelFault(check.message(), origin);
            }
        } else if (effect instanceof Effect.Print print) {
            output.append(print.format().apply(values(print.arguments())));
        } else if (effect instanceof Effect.Spawn spawn) {
            spawn(spawn);
        } else {
            machine.removeYoungest();
        }
    }

    private void assign(Expr.Read target, long value) {
        store(evaluator.ownerOf(target.variable()), target.variable(), evaluator.cell(target), value);
    }

    private void assignAt(Origin own, Effect.Assign assign) {
        try {
            new Executor(machine, self, timeout, own).assign(assign.target(), evaluator.value(assign.value()));
        } catch (ModelFault failure) {
            throw new ModelFault(failure.fault().message(), own);
        }
    }

    private void assignRemote(Expr.Remote target, long value) {
        Frame process = machine.process(evaluator.value(target.pid()));
        Variable local = target.local().variable();
        int cell = evaluator.cell(target.local());
        if (process != null && machine.holds(process.owner(), local)) {
            store(process.owner(), local, cell, value);
        }
    }

    private void store(Owner owner, Variable variable, int cell, long value) {
        machine.write(owner, variable, cell, machine.narrow(variable, value, origin));
    }

    private void spawn(Effect.Spawn spawn) {
        long[] arguments = values(spawn.arguments());
        Owner process = machine.spawn(spawn.type());
        ProcessType type = machine.interpreter().type(process);
        Executor child = new Executor(machine, process, timeout, type.origin());
        try {
            for (int i = 0; i < arguments.length; i++) {
                child.assign(type.parameters().get(i), arguments[i]);
            }
            child.runAll(type.setup());
        } catch (ModelFault failure) {
            Origin where = failure.fault().origin();
            throw new ModelFault(
                    "starting " + type.name() + ": " + failure.getMessage(), where == null ? type.origin() : where);
        }
    }

    private long[] values(List<Expr> exprs) {
        long[] values = new long[exprs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluator.value(exprs.get(i));
        }
        return values;
    }
}
