package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.ir.Build;
import java.util.List;
import java.util.stream.IntStream;

/** The ordered list of live processes, kept in globals. An entry is one more than the index of its process. */
final class ProcessTable {
    private final Expr.Read count;
    private final Variable entries;
    private final List<Instance> first;

    ProcessTable(List<Instance> processes) {
        this.first = processes.stream()
                .filter(process -> !process.isClaim() && !process.isDynamic())
                .toList();
        this.count = Expr.read(Variable.scalar("(live processes)", 0, processes.size(), first.size()));
        this.entries = new Variable("(live process [])", List.of(processes.size()), Domain.of(0, processes.size()), 0);
    }

    List<Variable> variables() {
        return List.of(count.variable(), entries);
    }

    List<Effect> setup() {
        return IntStream.range(0, first.size())
                .mapToObj(position -> store(Expr.constant(position), first.get(position).index + 1))
                .toList();
    }

    Expr count() {
        return count;
    }

    Expr position(Instance process) {
        Expr position = Expr.constant(-1);
        for (int at = entries.cells() - 1; at >= 0; at--) {
            position = new Expr.Conditional(holds(Expr.constant(at), process), Expr.constant(at), position);
        }
        return position;
    }

    Expr isYoungest(Instance process) {
        return Build.all(List.of(count, holds(Build.plus(count, -1), process)));
    }

    List<Effect> append(Instance process) {
        return List.of(
                new Effect.Require(
                        Expr.not(Build.is(count, entries.cells())),
                        "the process table is full: a process became dormant without 'leave'"),
                store(count, process.index + 1),
                new Effect.Assign(count, Build.plus(count, 1)));
    }

    List<Effect> removeLast() {
        return List.of(
                new Effect.Require(count, "'leave' finds the process table empty"),
                new Effect.Assign(count, Build.plus(count, -1)),
                store(count, 0));
    }

    private Expr holds(Expr position, Instance process) {
        return Build.is(new Expr.Read(entries, List.of(position)), process.index + 1L);
    }

    private Effect store(Expr position, int entry) {
        return new Effect.Assign(new Expr.Read(entries, List.of(position)), Expr.constant(entry));
    }
}
