package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A Kripke structure that code is putting together from names. */
public final class StructureParts {
    private final String name;
    private final Graph.Builder graph = new Graph.Builder();
    private final BitSet fairnessSets = new BitSet();

    /** Names that only a proposition has mentioned so far. A misspelt one must not pass for an unreachable state. */
    private final BitSet undeclared = new BitSet();

    private boolean hasInitial;

    public StructureParts(String name) {
        this.name = name;
    }

    public void initial(String state) {
        graph.initial(declare(Objects.requireNonNull(state, "state")));
        hasInitial = true;
    }

    public void transition(String from, String to) {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
        graph.edge(declare(from), Graph.NO_ACTION, declare(to), 0);
    }

    public void proposition(String proposition, List<String> states) {
        int number = graph.propositions().intern(Objects.requireNonNull(proposition, "name"));
        for (String state : states) {
            if (graph.states().find(state) == NameTable.UNKNOWN) {
                undeclared.set(graph.states().intern(state));
            }
            graph.label(graph.states().find(state), number);
        }
    }

    public void fairnessSet(String proposition, List<String> states) {
        proposition(proposition, states);
        fairnessSets.set(graph.propositions().find(proposition));
    }

    public Checkable build() {
        validate();
        Graph built = graph.build();
        List<Proposition> sets =
                fairnessSets.stream().mapToObj(set -> members(built, set)).toList();
        Conventions conventions = new Conventions(Conventions.DeadEnds.REPEAT, Conventions.Start.EVERY, false, sets);
        return new GraphModel(built, name, List.of(), conventions, Set.of(GraphModel.Trait.STATES_ARE_PROPOSITIONS));
    }

    private void validate() {
        if (!hasInitial) {
            throw refusal("no state is initial");
        } else if (!undeclared.isEmpty()) {
            String stray = graph.states().get(undeclared.nextSetBit(0));
            List<String> declared = IntStream.range(0, graph.states().size())
                    .filter(state -> !undeclared.get(state))
                    .mapToObj(graph.states()::get)
                    .toList();
            throw refusal(
                    "'" + stray + "' is in a proposition or a fairness set, but is neither initial nor in a transition"
                            + Spelling.didYouMean(stray, declared));
        }
        for (String proposition : graph.propositions()) {
            if (graph.states().find(proposition) != NameTable.UNKNOWN) {
                throw refusal("'" + proposition
                        + "' is the name of a state, so a proposition or a fairness set needs another");
            }
        }
    }

    private static Proposition members(Graph graph, int proposition) {
        BitSet wanted = new BitSet();
        wanted.set(proposition);
        return new Proposition(graph.propositions().get(proposition), Quantity.memberOf(graph.labelledWith(wanted)));
    }

    private int declare(String state) {
        int number = graph.states().intern(state);
        undeclared.clear(number);
        return number;
    }

    private Rejection refusal(String cause) {
        return new Rejection("semantic", null, name + ": " + cause);
    }
}
