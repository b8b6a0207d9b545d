package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Formula;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Finds letters that satisfy guards. Unlike the translation it looks into every guard, however long. */
public final class Examples {
    private final Effort effort = new Effort(() -> {});
    private final Bdd bdd = new Bdd(effort);
    private final List<Integer> propositions = new ArrayList<>();
    private final Map<Integer, Integer> variables = new HashMap<>();
    private final IdentityHashMap<Formula, Integer> functions = new IdentityHashMap<>();

    public Examples() {
        effort.begin("solving the conditions");
    }

    /** Throws {@link TooLarge} if the guard meets a limit. */
    public boolean exist(Formula guard) {
        return function(guard) != Bdd.FALSE;
    }

    public boolean overlap(Formula one, Formula another) {
        return bdd.and(function(one), function(another)) != Bdd.FALSE;
    }

    /** The propositions that are true in one such letter, of which none could be left out. */
    public BitSet of(Formula satisfiable) {
        BitSet letter = new BitSet();
        int rest = function(satisfiable);
        while (!Bdd.isConstant(rest)) {
            int top = bdd.top(rest);
            boolean needed = bdd.given(rest, top, false) == Bdd.FALSE;
            letter.set(propositions.get(top), needed);
            rest = bdd.given(rest, top, needed);
        }
        return letter;
    }

    private int function(Formula guard) {
        Integer function = functions.get(guard);
        if (function == null) {
            function = convert(guard);
            functions.put(guard, function);
        }
        return function;
    }

    private int convert(Formula guard) {
        return switch (guard.op()) {
            case TRUE -> Bdd.TRUE;
            case FALSE -> Bdd.FALSE;
            case ATOM -> bdd.node(variable(guard.proposition()), Bdd.FALSE, Bdd.TRUE);
            case NOT -> bdd.not(function(guard.first()));
            case AND -> guard.operands().stream().mapToInt(this::function).reduce(Bdd.TRUE, bdd::and);
            case OR -> guard.operands().stream().mapToInt(this::function).reduce(Bdd.FALSE, bdd::or);
            case IMPLIES -> bdd.not(bdd.without(function(guard.first()), function(guard.second())));
            case IFF -> {
                int left = function(guard.first());
                int right = function(guard.second());
                yield bdd.not(bdd.without(bdd.or(left, right), bdd.and(left, right)));
            }
            default -> throw new IllegalArgumentException("not a guard: " + guard.op());
        };
    }

    private int variable(int proposition) {
        return variables.computeIfAbsent(proposition, unused -> {
            propositions.add(proposition);
            effort.limit(propositions.size(), Guards.MAX_VARIABLES, "propositions");
            return propositions.size() - 1;
        });
    }
}
