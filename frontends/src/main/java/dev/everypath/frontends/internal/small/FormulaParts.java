package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.GraphModel;
import dev.everypath.frontends.internal.explicit.Quantity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The propositions and warnings that a reader gathers on its way through one formula. */
final class FormulaParts {
    private final Scanner in;
    private final int start;
    private final Map<String, Formula> atoms = new HashMap<>();
    private final List<Proposition> propositions = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** For the formula that starts where the scanner is. */
    FormulaParts(Scanner in) {
        this.in = in;
        this.start = in.offset();
    }

    /** Equal texts are one proposition. */
    Formula atom(String text, Supplier<Quantity> meaning) {
        return atoms.computeIfAbsent(text, unused -> {
            propositions.add(new Proposition(text, meaning.get()));
            return Formula.atom(propositions.size() - 1);
        });
    }

    /** The proposition of a graph that the scanner has just read, from this offset on. */
    Formula proposition(GraphModel model, String name, int offset) {
        return atom(name, () -> model.proposition(name).orElseGet(() -> unknown(model, name, offset)));
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    Temporal.Stated finish(Formula whole) {
        List<Formula> level = List.of(whole);
        for (int height = 1; !level.isEmpty(); height++) {
            if (height > Formula.MAX_HEIGHT) {
                throw in.tooDeep(start);
            }
            level = level.stream().flatMap(part -> part.operands().stream()).toList();
        }
        return new Temporal.Stated(whole, List.copyOf(propositions), List.copyOf(warnings));
    }

    private Quantity unknown(GraphModel model, String name, int offset) {
        if (!model.unknownIsFalse()) {
            boolean isConstant = name.equals("true") || name.equals("false");
            throw in.meaningless(
                    offset,
                    isConstant
                            ? "there is no proposition '" + name + "'; the constants are True and False"
                            : model.explainUnknown(name));
        } else if (!name.equalsIgnoreCase("false")) {
            warn(model.explainUnknown(name));
        }
        return state -> 0;
    }
}
