package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.Quantity;
import dev.everypath.frontends.internal.small.KripkeModel.Rule;
import dev.everypath.frontends.internal.small.KripkeModel.Written;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a .kripke file: an LTL formula, the initial states, the fairness sets and the rules. */
public final class KripkeReader {
    public static final long DEFAULT_CAP = 1000;

    private static final Map<String, Op> OPERATORS = Map.of(
            "G", Op.ALWAYS,
            "F", Op.EVENTUALLY,
            "!", Op.NOT,
            "U", Op.UNTIL,
            "R", Op.RELEASE,
            "&&", Op.AND,
            "||", Op.OR);
    private static final Set<Op> UNARY = Set.of(Op.ALWAYS, Op.EVENTUALLY, Op.NOT);

    private final Source source;
    private final long cap;
    private final Scanner in;
    private final KripkeTerms terms;

    private KripkeReader(Source source, long cap) {
        this.source = source;
        this.cap = cap;
        this.in = new Scanner(source);
        this.terms = new KripkeTerms(in, source.path(), cap);
    }

    /** The cap is at least 1. */
    public static Checkable read(Source source, long cap) {
        return new KripkeReader(source, cap).file();
    }

    public static boolean recognises(Source source) {
        return new Scanner(source).seesBefore("spec", "=");
    }

    private KripkeModel file() {
        section("spec");
        int start = in.offset();
        FormulaParts parts = new FormulaParts(in);
        Temporal formula = parts.finish(formula(parts));
        Goal spec = Goal.temporal("spec", Goal.Kind.LTL, in.textFrom(start), formula);
        section("init");
        List<Long> initial = list("<", ">", () -> terms.integer("a state's number"));
        section("fair");
        List<Proposition> fairnessSets = list("[", "]", this::fairnessSet);
        List<Rule> rules = new ArrayList<>();
        while (!in.atEnd()) {
            if (!in.sees("{")) {
                throw in.expected("a rule, as in {0, (> s 5)} -> {(+ s 1)}");
            }
            Written guard = terms.written(this::anyTest);
            in.expect("->");
            rules.add(new Rule(guard, list("{", "}", () -> terms.written(terms::expression))));
        }
        return new KripkeModel(source, cap, spec, initial, fairnessSets, rules);
    }

    private void section(String name) {
        if (!in.acceptWord(name, Character::isLetterOrDigit)) {
            throw in.expected("'" + name + " = ...'", "; a file has spec, init, fair and the rules, in this order");
        }
        in.expect("=");
    }

    private Formula formula(FormulaParts parts) {
        int start = in.offset();
        if (!in.accept("(")) {
            throw in.expected("a formula in parentheses, as in (G (< s 5))");
        }
        for (Map.Entry<String, Op> operator : OPERATORS.entrySet()) {
            if (!in.sees("!=") && in.accept(operator.getKey())) {
                List<Formula> operands = new ArrayList<>();
                while (operands.size() < (UNARY.contains(operator.getValue()) ? 1 : 2)) {
                    operands.add(in.nested(() -> formula(parts)));
                }
                terms.close(operator.getKey());
                return Formula.of(operator.getValue(), operands);
            }
        }
        Quantity comparison = terms.comparison("one of G, F, U, R, !, &&, ||, ==, =/=, <, <=, > and >=");
        return parts.atom(in.textFrom(start), () -> comparison);
    }

    private Proposition fairnessSet() {
        Written set = terms.written(this::anyTest);
        return new Proposition(set.text(), set.value());
    }

    private Quantity anyTest() {
        Quantity[] tests = list("{", "}", terms::test).toArray(Quantity[]::new);
        return state -> {
            for (Quantity test : tests) {
                if (test.in(state) != 0) {
                    return 1;
                }
            }
            return 0;
        };
    }

    /** A comma may follow the last item. */
    private <T> List<T> list(String open, String close, Supplier<T> item) {
        in.expect(open);
        List<T> items = new ArrayList<>();
        in.list(close, () -> {
            if (!in.sees(close)) {
                items.add(item.get());
            }
        });
        return items;
    }
}
