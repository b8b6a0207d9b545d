package dev.everypath.frontends.internal.lint;

import dev.everypath.engine.internal.translate.TooLarge;
import dev.everypath.engine.internal.translate.Translator;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.List;
import java.util.OptionalInt;

/**
 * What there is to say of one formula.
 *
 * @param automatonStates for LTL, the size of the automaton of its counterexamples
 * @param warnings what is probably a mistake
 * @param notes what is easily overlooked
 */
public record Diagnosis(
        Subject subject,
        PropertyClass propertyClass,
        OptionalInt automatonStates,
        List<String> warnings,
        List<String> notes) {

    public static Diagnosis of(Subject subject) {
        Remarks remarks = new Remarks();
        subject.warnings().forEach(remarks::warn);
        OptionalInt states = subject.logic() == Logic.LTL ? automatonStates(subject, remarks) : OptionalInt.empty();
        new IdleParts(subject, remarks).find();
        new Pitfalls(subject, remarks).find();
        return new Diagnosis(subject, PropertyClass.of(subject.formula()), states, remarks.warnings(), remarks.notes());
    }

    private static OptionalInt automatonStates(Subject subject, Remarks remarks) {
        try {
            return OptionalInt.of(
                    Translator.translate(subject.formula().negated(), () -> {}).states());
        } catch (TooLarge e) {
            remarks.warn(e.getMessage() + "; split it into several properties");
            return OptionalInt.empty();
        }
    }
}
