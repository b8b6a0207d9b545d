package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.typed.StateTest;
import dev.everypath.engine.internal.space.Actor;
import java.util.List;

/** What both paths of one check ask of a state. It holds no state, so a result that keeps it keeps little. */
record Behaviour(Steps steps, List<StateTest> atoms, List<StateTest> terminals, List<StateTest> bounds, Cast cast) {

    long evaluate(int atom, Held state) {
        return atoms.get(atom).holdsIn(state) ? 1 : 0;
    }

    boolean isValidEnd(Held state) {
        return anyIs(true, terminals, state);
    }

    boolean isCut(Held state) {
        return anyIs(false, bounds, state);
    }

    /** A step that changes nothing serves nobody's fairness. */
    List<Actor> actors(Rule rule, Object argument, Held source, Held target) {
        return target.equals(source) ? List.of() : cast.of(rule, argument);
    }

    private static boolean anyIs(boolean answer, List<StateTest> tests, Held state) {
        for (StateTest test : tests) {
            if (test.holdsIn(state) == answer) {
                return true;
            }
        }
        return false;
    }
}
