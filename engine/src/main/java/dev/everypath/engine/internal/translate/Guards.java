package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.logic.FormulaText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Gives propositions their variables in a {@link Bdd}, and writes its functions as short formulas again. */
final class Guards {
    static final int MAX_VARIABLES = 1_000;
    private static final int MAX_PRODUCTS = 10_000;

    /** A condition with more atoms is one variable: its diagram could be huge, and its author wrote it best. */
    private static final int MAX_ATOMS_OPENED = 24;

    private final Bdd bdd;
    private final Effort effort;
    private final List<Formula> meanings = new ArrayList<>();
    private final Map<Object, Integer> variables = new HashMap<>();
    private final Map<Integer, Formula> written = new HashMap<>();

    Guards(Bdd bdd, Effort effort) {
        this.bdd = bdd;
        this.effort = effort;
    }

    static boolean isIndivisible(Formula formula) {
        return formula.op() == Op.ATOM || (formula.op() != Op.NOT && atomsOfCondition(formula) > MAX_ATOMS_OPENED);
    }

    /** Negative if the formula is temporal. */
    private static int atomsOfCondition(Formula formula) {
        if (formula.op().isTemporal()) {
            return -1;
        }
        int atoms = formula.op() == Op.ATOM ? 1 : 0;
        for (Formula operand : formula.operands()) {
            int more = atomsOfCondition(operand);
            if (more < 0) {
                return -1;
            }
            atoms += more;
        }
        return atoms;
    }

    int literal(Formula indivisible, boolean positive) {
        Object key = indivisible.op() == Op.ATOM ? (Object) indivisible.proposition() : spelling(indivisible);
        Integer variable = variables.get(key);
        if (variable == null) {
            variable = meanings.size();
            variables.put(key, variable);
            meanings.add(indivisible);
            effort.limit(meanings.size(), MAX_VARIABLES, "separate conditions");
        }
        return positive ? bdd.node(variable, Bdd.FALSE, Bdd.TRUE) : bdd.node(variable, Bdd.TRUE, Bdd.FALSE);
    }

    private String spelling(Formula formula) {
        String text = FormulaText.of(formula, number -> "p" + number);
        effort.spend(text.length());
        return text;
    }

    Formula formula(int function) {
        Formula formula = written.get(function);
        if (formula == null) {
            formula = Bdd.isConstant(function) ? constant(function) : factored(function);
            written.put(function, formula);
        }
        return formula;
    }

    private static Formula constant(int function) {
        return function == Bdd.TRUE ? Formula.TRUE : Formula.FALSE;
    }

    /**
     * Where all paths to one constant pass through a single node, the function is a junction of what lies above and
     * below that node. That keeps a product of sums from being multiplied out.
     */
    private Formula factored(int function) {
        for (int absorbing : new int[] {Bdd.FALSE, Bdd.TRUE}) {
            List<Formula> factors = new ArrayList<>();
            int rest = function;
            for (int waist = waist(rest, absorbing); waist >= 0; waist = waist(rest, absorbing)) {
                factors.add(formula(replace(rest, waist, bdd.not(absorbing), new HashMap<>())));
                rest = waist;
            }
            if (!factors.isEmpty()) {
                factors.add(formula(rest));
                return junction(absorbing == Bdd.FALSE ? Op.AND : Op.OR, factors);
            }
        }
        List<Formula> products = new ArrayList<>();
        cover(function, function, new ArrayList<>(), products);
        return junction(Op.OR, products);
    }

    /** The first node below the root that lies on all paths but those to the absorbing constant, or -1. */
    private int waist(int function, int absorbing) {
        // A node is numbered above its children, so the highest of the frontier has had all its parents.
        TreeSet<Integer> frontier = new TreeSet<>(List.of(function));
        do {
            effort.spend(8);
            int node = frontier.last();
            frontier.remove(node);
            frontier.add(bdd.given(node, bdd.top(node), false));
            frontier.add(bdd.given(node, bdd.top(node), true));
            frontier.remove(absorbing);
            if (Bdd.isConstant(frontier.first())) {
                return -1;
            }
        } while (frontier.size() > 1);
        return frontier.first();
    }

    private int replace(int function, int node, int constant, Map<Integer, Integer> done) {
        if (function == node || Bdd.isConstant(function)) {
            return function == node ? constant : function;
        }
        Integer result = done.get(function);
        if (result == null) {
            int top = bdd.top(function);
            int low = replace(bdd.given(function, top, false), node, constant, done);
            result = bdd.node(top, low, replace(bdd.given(function, top, true), node, constant, done));
            done.put(function, result);
        }
        return result;
    }

    /** Adds an irredundant sum of products between two functions (Minato and Morreale), and returns its function. */
    private int cover(int least, int most, List<Formula> literals, List<Formula> products) {
        if (least == Bdd.FALSE) {
            return Bdd.FALSE;
        } else if (most == Bdd.TRUE) {
            effort.spend(50 * literals.size());
            products.add(junction(Op.AND, literals));
            effort.limit(products.size(), MAX_PRODUCTS, "alternatives in one guard");
            return Bdd.TRUE;
        }
        int top = Math.min(bdd.top(least), bdd.top(most));
        int leastLow = bdd.given(least, top, false);
        int leastHigh = bdd.given(least, top, true);
        int mostLow = bdd.given(most, top, false);
        int mostHigh = bdd.given(most, top, true);
        literals.add(meanings.get(top));
        int high = cover(bdd.without(leastHigh, mostLow), mostHigh, literals, products);
        literals.set(literals.size() - 1, meanings.get(top).negated());
        int low = cover(bdd.without(leastLow, mostHigh), mostLow, literals, products);
        literals.remove(literals.size() - 1);
        int left = bdd.or(bdd.without(leastLow, low), bdd.without(leastHigh, high));
        return bdd.or(bdd.node(top, low, high), cover(left, bdd.and(mostLow, mostHigh), literals, products));
    }

    private static Formula junction(Op op, List<Formula> operands) {
        return operands.size() == 1 ? operands.get(0) : Formula.of(op, operands);
    }
}
