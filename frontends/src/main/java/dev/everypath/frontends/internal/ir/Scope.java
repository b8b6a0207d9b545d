package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What names, and questions about processes, mean where an expression stands. */
public interface Scope {
    /** The kind of a rejection that leaves the input valid, and only its property undecided. */
    String NOT_EXECUTED = "not-executed";

    /** Makes the error that points at what is being resolved. */
    interface Place {
        Rejection reject(String cause);
    }

    Optional<Variable> variable(String name);

    /** Those that {@link #variable} knows. */
    Collection<String> names();

    /** Those of the whole program, by id less one. */
    List<Channel> channels();

    /** The value of {@code timeout}, {@code nrpr}, or the {@code pc}, {@code pid} or {@code youngest} of a process. */
    Expr fact(TreeOp op, long process, Place place);

    /** Whether a process stands at a label. It is named {@code P:1} or, if it is the first of its type, {@code P}. */
    Expr isAt(String process, String label, Place place);

    /** What {@code pc_value} gives in a condition. */
    default Expr pcValue(long process, Place place) {
        return fact(TreeOp.PC, process, place);
    }

    default Variable requireVariable(String name, Place place) {
        return variable(name)
                .orElseThrow(() ->
                        place.reject("there is no variable '" + name + "' here" + Spelling.didYouMean(name, names())));
    }

    default Optional<Channel> channel(String name) {
        return channels().stream()
                .filter(channel -> channel.name().equals(name))
                .findFirst();
    }

    /** What a model can name in its properties; empty if it is no program. */
    static Optional<Scope> of(Checkable model) {
        if (model instanceof IrModel ir) {
            return Optional.of(ir.scope());
        }
        return model.definition() instanceof Program program
                ? Optional.of(new ProgramScope(program, Labelled.of(model)))
                : Optional.empty();
    }
}
