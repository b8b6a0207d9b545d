package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that an edge does. An edge's effects run in order, and each sees those before it. */
public sealed interface Effect {
    /**
     * Stores a value. The value is evaluated before the target's indices.
     *
     * @param origin where it is written, if that is not where its edge or its process is
     */
    record Assign(Expr.Read target, Expr value, @Nullable Origin origin) implements Effect {
        public Assign(Expr.Read target, Expr value) {
            this(target, value, null);
        }
    }

    /** Stores into a local of the process with this pid, if it has one such. */
    record AssignRemote(Expr.Remote target, Expr value) implements Effect {}

    /** A false condition violates a property; the step completes all the same. */
    record Assert(Expr condition, Fault.Kind kind, String message) implements Effect {}

    /** A false condition is a model error. */
    record Require(Expr condition, String message) implements Effect {}

    /** Output that a run shows. */
    record Print(List<Expr> arguments, PrintFormat format) implements Effect {}

    /** Starts a process of the type with this index, with the next pid and one argument for each parameter. */
    record Spawn(int type, List<Expr> arguments) implements Effect {}

    /** Removes the process and its channels. It comes last, on an edge that only the youngest process can take. */
    record Exit() implements Effect {}
}
