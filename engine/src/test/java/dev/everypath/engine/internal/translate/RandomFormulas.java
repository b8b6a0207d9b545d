package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.List;
import java.util.Random;

public final class RandomFormulas {
    public static final List<Op> ALL_OF_LTL = List.of(
            Op.NOT,
            Op.AND,
            Op.OR,
            Op.AND,
            Op.OR,
            Op.IMPLIES,
            Op.IFF,
            Op.NEXT,
            Op.EVENTUALLY,
            Op.ALWAYS,
            Op.EVENTUALLY,
            Op.ALWAYS,
            Op.UNTIL,
            Op.WEAK_UNTIL,
            Op.RELEASE);

    private RandomFormulas() {}

    public static Formula of(Random random, List<Op> operators, int propositions, int size) {
        if (size <= 1) {
            if (random.nextInt(30) == 0) {
                return random.nextBoolean() ? Formula.TRUE : Formula.FALSE;
            }
            Formula atom = Formula.atom(random.nextInt(propositions));
            return random.nextInt(3) == 0 ? atom.negated() : atom;
        }
        Op op = operators.get(random.nextInt(operators.size()));
        if (op == Op.NOT || op == Op.NEXT || op == Op.EVENTUALLY || op == Op.ALWAYS) {
            return Formula.of(op, of(random, operators, propositions, size - 1));
        }
        int left = random.nextInt(size);
        return Formula.of(
                op, of(random, operators, propositions, left), of(random, operators, propositions, size - 1 - left));
    }
}
