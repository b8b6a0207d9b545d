package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one basic statement does. */
record Action(Expr guard, @Nullable Transfer transfer, List<Effect> effects) {
    static final Action SKIP = new Action(Arithmetic.TRUE, null, List.of());

    static Action when(Expr guard) {
        return new Action(guard, null, List.of());
    }

    static Action assign(Expr.Read target, Expr value) {
        return doing(List.of(new Effect.Assign(target, value)));
    }

    static Action doing(List<Effect> effects) {
        return new Action(Arithmetic.TRUE, null, effects);
    }

    static Action send(Expr channel, List<Expr> values, boolean sorted) {
        return new Action(Arithmetic.TRUE, new Transfer.Send(channel, values, sorted), List.of());
    }

    static Action receive(Expr channel, Patterns patterns, boolean anywhere, boolean keep) {
        return new Action(
                Arithmetic.TRUE, new Transfer.Receive(channel, patterns.wanted(), anywhere, keep), patterns.bindings());
    }
}
