package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Which locals of one type of process may still be read, at each location, before they are next overwritten. */
final class Liveness {
    private final TypeCode code;
    private final List<Variable> variables;
    private final Map<Variable, Integer> numbers = new HashMap<>();
    private final BitSet[] live;
    private final IdentityHashMap<Edge, BitSet> dying = new IdentityHashMap<>();

    /** Follows only these variables, and takes all others to be live everywhere. */
    Liveness(TypeCode code, List<Variable> variables) {
        this.code = code;
        this.variables = variables;
        for (Variable variable : variables) {
            numbers.put(variable, numbers.size());
        }
        this.live = new BitSet[code.size()];
        BitSet[][] overwritten = new BitSet[code.size()][];
        for (int at = 0; at < live.length; at++) {
            Uses[] uses = code.uses(at);
            live[at] = new BitSet();
            overwritten[at] = new BitSet[uses.length];
            for (int i = 0; i < uses.length; i++) {
                live[at].or(numbered(uses[i].inputs));
                overwritten[at][i] = numbered(uses[i].overwritten);
            }
        }
        for (boolean grows = true; grows; ) {
            grows = spreadBackwards(overwritten);
        }
        noteDeaths();
    }

    /** Whether some step leaves a value behind that is of no more use. */
    boolean forgetsAnything() {
        return !dying.isEmpty();
    }

    List<Variable> deadAt(int location) {
        BitSet all = new BitSet();
        all.set(0, variables.size());
        return deadAmong(all, location);
    }

    /** Those that are dead after edges that follow each other, if they were live before or have been written. */
    List<Variable> dyingIn(List<Edge> chain) {
        BitSet union = new BitSet();
        for (Edge edge : chain) {
            BitSet ofEdge = dying.get(edge);
            if (ofEdge != null) {
                union.or(ofEdge);
            }
        }
        return deadAmong(union, chain.get(chain.size() - 1).target());
    }

    private boolean spreadBackwards(BitSet[][] overwritten) {
        boolean grows = false;
        BitSet needed = new BitSet();
        for (int at = live.length - 1; at >= 0; at--) {
            for (int i = 0; i < overwritten[at].length; i++) {
                if (!code.uses(at)[i].exits) {
                    needed.clear();
                    needed.or(live[code.edges(at).get(i).target()]);
                    needed.andNot(overwritten[at][i]);
                    needed.andNot(live[at]);
                    grows |= !needed.isEmpty();
                    live[at].or(needed);
                }
            }
        }
        return grows;
    }

    private void noteDeaths() {
        for (int at = 0; at < live.length; at++) {
            for (int i = 0; i < code.uses(at).length; i++) {
                Edge edge = code.edges(at).get(i);
                List<Variable> written = new ArrayList<>();
                for (Expr.Read target : code.uses(at)[i].writes) {
                    written.add(target.variable());
                }
                BitSet dies = numbered(written);
                dies.or(live[at]);
                dies.andNot(live[edge.target()]);
                BitSet elsewhere = dies.isEmpty() ? null : dying.putIfAbsent(edge, dies);
                if (elsewhere != null) {
                    elsewhere.or(dies);
                }
            }
        }
    }

    private List<Variable> deadAmong(BitSet candidates, int location) {
        candidates.andNot(live[location]);
        List<Variable> dead = new ArrayList<>();
        for (int number : TypeCode.members(candidates)) {
            dead.add(variables.get(number));
        }
        return dead;
    }

    private BitSet numbered(Collection<Variable> some) {
        BitSet set = new BitSet();
        for (Variable variable : some) {
            Integer number = numbers.get(variable);
            if (number != null) {
                set.set(number);
            }
        }
        return set;
    }
}
