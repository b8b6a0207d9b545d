package dev.everypath.frontends.internal.automaton;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.translate.TooLarge;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import java.util.List;
import java.util.function.Function;

/**
 * An automaton with the words that people know it by.
 *
 * @param title may be empty
 * @param propositions their names, by number
 */
public record NamedAutomaton(String title, Automaton automaton, List<String> propositions) {
    /** Throws a {@link Rejection} if the formula meets a limit. */
    public static NamedAutomaton of(ParsedFormula ltl, Function<Formula, Automaton> translation) {
        PropositionNames names = new PropositionNames();
        Formula formula = names.adopt(ltl);
        try {
            String title = PropositionNames.onOneLine(ltl.source().text());
            return new NamedAutomaton(title, translation.apply(formula), names.list());
        } catch (TooLarge e) {
            throw new Rejection("input-too-large", null, String.valueOf(e.getMessage()));
        }
    }
}
