package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Numbers the steps of a program that a user has written, for coverage. One statement can be an edge of several
 * locations, and an indivisible sequence counts as its first edge.
 */
public final class Statements {
    private final Map<StepLabel, Integer> numbers = new LinkedHashMap<>();
    private final IdentityHashMap<Edge, Integer> byEdge = new IdentityHashMap<>();

    public Statements(Program program) {
        for (ProcessType type : program.types()) {
            BitSet resting = new BitSet();
            resting.set(0);
            type.locations().stream()
                    .flatMap(location -> location.edges().stream())
                    .filter(edge -> edge.continuation() != Edge.Continuation.INDIVISIBLE)
                    .forEach(edge -> resting.set(edge.target()));
            resting.stream()
                    .mapToObj(type.locations()::get)
                    .flatMap(location -> location.edges().stream())
                    .filter(Statements::isMeantToFire)
                    .sorted(Comparator.comparingInt(Statements::line))
                    .forEach(edge -> byEdge.put(edge, number(new StepLabel(type.name(), edge.text(), edge.origin()))));
        }
    }

    public List<StepLabel> labels() {
        return List.copyOf(numbers.keySet());
    }

    public OptionalInt numberOf(Edge edge) {
        Integer number = byEdge.get(edge);
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    private int number(StepLabel label) {
        return numbers.computeIfAbsent(label, unseen -> numbers.size());
    }

    private static int line(Edge edge) {
        Origin origin = edge.origin();
        return origin == null ? 0 : origin.line();
    }

    private static boolean isMeantToFire(Edge edge) {
        return !edge.text().isEmpty()
                && !edge.guard().equals(Expr.constant(0))
                && edge.effects().stream()
                        .noneMatch(effect -> effect instanceof Effect.Exit
                                || (effect instanceof Effect.Assert check
                                        && check.condition().equals(Expr.constant(0))));
    }
}
