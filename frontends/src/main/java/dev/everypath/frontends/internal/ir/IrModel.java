package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.compile.ProgramSpace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A model that was read from an IR, and so is little more than its program. */
public interface IrModel extends Checkable, Labelled {
    @Override
    Program definition();

    /** What its properties can name. */
    Scope scope();

    @Override
    default Atom condition(String text, String source) {
        Expr condition = IrCondition.read(scope(), text, source);
        new Bulk().add(List.of(condition), cause -> new Rejection("semantic", null, source + ": " + cause));
        return condition;
    }

    /** A scratch variable is stored after all if a property reads it. */
    @Override
    default StateSpace stateSpace(List<Atom> atoms) {
        List<Expr> exprs = atoms.stream().map(Expr.class::cast).toList();
        Program program = definition();
        Set<Variable> scratch = new LinkedHashSet<>(program.scratch());
        Parts.forEach(exprs, expr -> {
            if (expr instanceof Expr.Read read) {
                scratch.remove(read.variable());
            }
        });
        return new ProgramSpace(
                new Program(
                        program.globals(),
                        program.channels(),
                        program.types(),
                        program.setup(),
                        List.copyOf(scratch),
                        program.priority(),
                        program.monitor()),
                exprs,
                Optional.empty());
    }

    @Override
    default Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return ((ProgramSpace) whole).reduction(demand);
    }
}
