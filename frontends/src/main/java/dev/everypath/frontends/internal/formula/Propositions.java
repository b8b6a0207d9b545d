package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Proposition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the propositions of one formula or claim. Those with equal conditions are one, under the first text. */
public final class Propositions {
    private final Map<Atom, Integer> numbers = new HashMap<>();
    private final List<Proposition> all = new ArrayList<>();

    public Formula atom(Proposition proposition) {
        return Formula.atom(numbers.computeIfAbsent(proposition.atom(), unseen -> {
            all.add(proposition);
            return all.size() - 1;
        }));
    }

    public List<Proposition> list() {
        return List.copyOf(all);
    }
}
