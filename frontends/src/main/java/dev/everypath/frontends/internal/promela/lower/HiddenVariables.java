package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the {@code hidden} variables that can safely be left out of stored states: those that every move writes before
 * it reads them. SPIN leaves out all, and so can miss an error.
 */
final class HiddenVariables {
    /** A cell that is certainly known, as a key. */
    private record Cell(Variable variable, List<Expr> indices) {}

    private final Program program;
    private final Set<Variable> dead;

    private HiddenVariables(Program program, Set<Variable> hidden) {
        this.program = program;
        this.dead = new LinkedHashSet<>(hidden);
    }

    /** The hidden variables whose value in a stored state can never matter, to the model or to these atoms. */
    static List<Variable> dead(Program program, Set<Variable> hidden, List<Expr> atoms) {
        if (hidden.isEmpty()) {
            return List.of();
        }
        HiddenVariables analysis = new HiddenVariables(program, hidden);
        analysis.read(atoms, Set.of());
        for (ProcessType type : program.types()) {
            type.setup().forEach(effect -> analysis.read(Parts.of(effect), Set.of()));
            analysis.follow(type);
        }
        return List.copyOf(analysis.dead);
    }

    /** Works out, for each location, the cells that have been written on every way there since the move began. */
    private void follow(ProcessType type) {
        Map<Integer, Set<Cell>> written = new HashMap<>(Map.of(0, new HashSet<>()));
        Deque<Integer> pending = new ArrayDeque<>(List.of(0));
        while (!pending.isEmpty()) {
            int at = pending.pop();
            for (Edge edge : type.locations().get(at).edges()) {
                Set<Cell> after = fire(edge, Objects.requireNonNull(written.get(at)));
                if (mayEndMove(edge, type.locations().get(edge.target()))) {
                    after.clear();
                }
                Set<Cell> known = written.putIfAbsent(edge.target(), after);
                if (known == null || known.retainAll(after)) {
                    pending.push(edge.target());
                }
            }
        }
    }

    private Set<Cell> fire(Edge edge, Set<Cell> before) {
        Set<Cell> written = new HashSet<>(before);
        read(List.of(edge.guard()), written);
        Transfer transfer = edge.transfer();
        if (transfer != null) {
            read(Parts.of(transfer), written);
        }
        for (Effect effect : edge.effects()) {
            read(Parts.of(effect), written);
            if (effect instanceof Effect.Assign assign
                    && dead.contains(assign.target().variable())
                    && assign.target().indices().stream().allMatch(Expr.Constant.class::isInstance)) {
                written.add(new Cell(assign.target().variable(), assign.target().indices()));
            }
        }
        return written;
    }

    private boolean mayEndMove(Edge edge, Location target) {
        return switch (edge.continuation()) {
            case YIELD -> true;
            case INDIVISIBLE -> false;
            case ATOMIC ->
                edge.transfer() instanceof Transfer.Send
                        || program.priority() != null
                        || target.edges().stream()
                                .noneMatch(next -> next.transfer() == null && Arithmetic.isTrue(next.guard()));
        };
    }

    private void read(List<Expr> exprs, Set<Cell> written) {
        Parts.forEach(exprs, expr -> {
            if (expr instanceof Expr.Read read && dead.contains(read.variable()) && !isWritten(read, written)) {
                dead.remove(read.variable());
            }
        });
    }

    private static boolean isWritten(Expr.Read read, Set<Cell> written) {
        return written.contains(new Cell(read.variable(), read.indices()))
                || written.stream()
                                .filter(cell -> cell.variable().equals(read.variable()))
                                .count()
                        == read.variable().cells();
    }
}
