package dev.everypath.engine.internal.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The expressions inside other things, for analyses that need not know what each construct means. */
public final class Parts {
    private Parts() {}

    /** Whether the test holds for any of these expressions, or for a part of one at any depth. */
    public static boolean any(List<Expr> roots, Predicate<Expr> test) {
        Deque<Expr> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Expr expr = pending.pop();
            if (test.test(expr)) {
                return true;
            }
            pending.addAll(of(expr));
        }
        return false;
    }

    /** Visits these expressions, and their parts at any depth. */
    public static void forEach(List<Expr> roots, Consumer<Expr> visitor) {
        any(roots, expr -> {
            visitor.accept(expr);
            return false;
        });
    }

    public static List<Expr> of(Edge edge) {
        List<Expr> parts = new ArrayList<>();
        parts.add(edge.guard());
        Transfer transfer = edge.transfer();
        if (transfer != null) {
            parts.addAll(of(transfer));
        }
        for (Effect effect : edge.effects()) {
            parts.addAll(of(effect));
        }
        return parts;
    }

    /** What an effect evaluates. An assignment evaluates its target's indices, but not the target. */
    public static List<Expr> of(Effect effect) {
        if (effect instanceof Effect.Assign assign) {
            return join(assign.value(), assign.target().indices());
        } else if (effect instanceof Effect.AssignRemote assign) {
            return join(assign.value(), of(assign.target()));
        } else if (effect instanceof Effect.Assert check) {
            return List.of(check.condition());
        } else if (effect instanceof Effect.Require check) {
            return List.of(check.condition());
        } else if (effect instanceof Effect.Print print) {
            return print.arguments();
        } else if (effect instanceof Effect.Spawn spawn) {
            return spawn.arguments();
        }
        return List.of();
    }

    public static List<Expr> of(Transfer transfer) {
        if (transfer instanceof Transfer.Send send) {
            return join(send.channel(), send.values());
        }
        List<Expr> parts = join(transfer.channel(), List.of());
        for (Optional<Expr> wanted : ((Transfer.Receive) transfer).pattern()) {
            wanted.ifPresent(parts::add);
        }
        return parts;
    }

    /** The direct operands. */
    public static List<Expr> of(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return read.indices();
        } else if (expr instanceof Expr.Unary unary) {
            return List.of(unary.operand());
        } else if (expr instanceof Expr.Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (expr instanceof Expr.Conditional choice) {
            return List.of(choice.condition(), choice.then(), choice.otherwise());
        } else if (expr instanceof Expr.Length length) {
            return List.of(length.channel());
        } else if (expr instanceof Expr.IsFull full) {
            return List.of(full.channel());
        } else if (expr instanceof Expr.Poll poll) {
            return of(poll.receive());
        } else if (expr instanceof Expr.Remote remote) {
            return join(remote.pid(), remote.local().indices());
        } else if (expr instanceof Expr.ProcessFact fact) {
            return List.of(fact.pid());
        }
        return List.of();
    }

    private static List<Expr> join(Expr first, List<Expr> rest) {
        List<Expr> parts = new ArrayList<>();
        parts.add(first);
        parts.addAll(rest);
        return parts;
    }
}
