package dev.everypath.engine.internal.space;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.FormulaText;
import java.util.List;

/**
 * What a goal says about whole runs. A proposition that fails in a state makes the model invalid, unless each
 * {@code &&}, {@code ||} or {@code ->} around it was decided before its turn.
 */
public sealed interface Temporal {
    /** What the numbers in its formulas stand for. */
    List<Proposition> propositions();

    default String write(Formula formula) {
        return FormulaText.of(formula, number -> propositions().get(number).text());
    }

    /**
     * A formula that must hold.
     *
     * @param warnings what its reader noticed and accepted
     */
    record Stated(Formula formula, List<Proposition> propositions, List<String> warnings) implements Temporal {}

    /** An automaton that must accept no run. */
    record Claim(Kind kind, Automaton automaton, List<Proposition> propositions) implements Temporal {
        /** Where the automaton comes from. */
        public enum Kind {
            NEVER_CLAIM,
            ACCEPT_LABELS,
            /** A run that ends is no cycle here, whatever the model's conventions. */
            NON_PROGRESS
        }
    }
}
