package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import java.util.List;

/** Bounds the work that a program's expressions make. The engine walks each as a tree, however much of it is shared. */
public final class Bulk {
    private static final long MOST_NODES = 12_000_000;

    private long nodes;

    public void add(List<Expr> exprs, Scope.Place place) {
        Parts.forEach(exprs, expr -> add(1, place));
    }

    public void add(long more, Scope.Place place) {
        nodes += more;
        if (nodes > MOST_NODES) {
            throw Fields.exceeded(place, "written out, the model's expressions have too many operators", MOST_NODES);
        }
    }
}
