package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Passes over a batch of edges with one test, when each needs a variable that is zero. Most places of a large net are
 * empty, and each state would otherwise try every transition.
 */
final class Sieve {
    private static final int FEWEST_EDGES = 1000;
    private static final int BATCH = 32;

    /** With more, the test costs about as much as the guards. */
    private static final int MOST_WORDS = 8;

    private Sieve() {}

    /** Pieces of code that try these edges, in order. */
    static List<Consumer<Code>> attempts(Scope scope, List<Edge> edges, Function<Edge, Consumer<Code>> attempt) {
        List<Consumer<Code>> pieces = new ArrayList<>();
        for (int from = 0; from < edges.size(); from += BATCH) {
            List<Edge> batch = edges.subList(from, Math.min(edges.size(), from + BATCH));
            List<Consumer<Code>> attempts = batch.stream().map(attempt).toList();
            Map<Integer, Long> masks = edges.size() < FEWEST_EDGES ? Map.of() : masks(scope, batch);
            if (masks.isEmpty() || masks.size() > MOST_WORDS) {
                pieces.addAll(attempts);
            } else {
                pieces.add(code -> unlessZero(code, masks, attempts));
            }
        }
        return pieces;
    }

    private static void unlessZero(Code code, Map<Integer, Long> masks, List<Consumer<Code>> attempts) {
        Label passed = new Label();
        code.pushLong(0);
        masks.forEach((word, mask) -> code.pushWordAddress(word)
                .op(Opcodes.LALOAD)
                .pushLong(mask)
                .op(Opcodes.LAND)
                .op(Opcodes.LOR));
        code.pushLong(0).op(Opcodes.LCMP).jump(Opcodes.IFEQ, passed);
        code.call(code.assembler.routine("batch", Assembler.Returns.NOTHING, inner -> Flow.all(inner, attempts)));
        code.mark(passed);
    }

    /** By word, bits of which one must be set for any of the edges to be ready; empty if some edge needs none. */
    private static Map<Integer, Long> masks(Scope scope, List<Edge> batch) {
        Map<Integer, Long> masks = new TreeMap<>();
        for (Edge edge : batch) {
            // An edge that yields first asks the others, which could fail.
            Variable needed = edge.yieldsTo().isEmpty() ? needed(edge.guard()) : null;
            if (needed == null || scope.field(needed).isConstant()) {
                return Map.of();
            }
            Field field = scope.field(needed);
            masks.merge(field.word, field.mask << field.shift, (some, more) -> some | more);
        }
        return masks;
    }

    /** A scalar whose being zero makes the guard false before anything else is evaluated. */
    private static @Nullable Variable needed(Expr guard) {
        Expr first = guard;
        while (first instanceof Expr.Binary both && both.op() == BinaryOp.AND) {
            first = both.left();
        }
        if (first instanceof Expr.Binary test
                && (test.op() == BinaryOp.GREATER_OR_EQUAL || test.op() == BinaryOp.EQUAL)
                && test.right() instanceof Expr.Constant least
                && least.value() > 0) {
            first = test.left();
        }
        return first instanceof Expr.Read read && read.indices().isEmpty() ? read.variable() : null;
    }
}
