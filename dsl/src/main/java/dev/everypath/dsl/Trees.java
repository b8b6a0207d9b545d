package dev.everypath.dsl;

import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.Arrays;
import java.util.Objects;

/** What is inside the public formula types. */
final class Trees {
    private Trees() {}

    record OfLtl(Tree tree) implements LtlFormula {
        @Override
        public String toString() {
            return tree.toString();
        }
    }

    record OfCtl(Tree tree) implements CtlFormula {
        @Override
        public String toString() {
            return tree.toString();
        }
    }

    static LtlFormula ltl(Op op, LtlFormula... operands) {
        return new OfLtl(Tree.of(op, Arrays.stream(operands).map(Trees::ofLtl).toList()));
    }

    static CtlFormula ctl(Op op, CtlFormula... operands) {
        return new OfCtl(Tree.of(op, Arrays.stream(operands).map(Trees::ofCtl).toList()));
    }

    static Tree ofLtl(LtlFormula formula) {
        Objects.requireNonNull(formula, "formula");
        return formula instanceof Condition condition ? condition.tree() : ((OfLtl) formula).tree();
    }

    static Tree ofCtl(CtlFormula formula) {
        Objects.requireNonNull(formula, "formula");
        return formula instanceof Condition condition ? condition.tree() : ((OfCtl) formula).tree();
    }
}
