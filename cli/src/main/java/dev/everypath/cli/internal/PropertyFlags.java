package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The properties that a command line adds, picks and skips. */
record PropertyFlags(Arguments arguments) {
    private static final String REACH_ID = "reach";

    Selection selection() {
        Selection selection = Selection.OWN;
        int invariants = 0;
        for (String condition : arguments.values(Flag.INVARIANT)) {
            selection = selection.invariant("invariant" + ++invariants, condition, Flag.INVARIANT.spelling());
        }
        int reaches = 0;
        for (String condition : arguments.values(Flag.REACH)) {
            selection = selection.reach(REACH_ID + ++reaches, condition, Flag.REACH.spelling());
        }
        for (Logic logic : Logic.values()) {
            for (Map.Entry<String, FormulaSource> formula : formulas(logic).entrySet()) {
                selection = selection.formula(formula.getKey(), logic, formula.getValue());
            }
        }
        if (arguments.has(Flag.PROGRESS)) {
            selection = selection.progress();
        }
        int formulas = 0;
        List<String> operands = arguments.operands();
        for (String formula : operands.subList(Math.min(1, operands.size()), operands.size())) {
            selection = selection.dialect("formula" + ++formulas, formula);
        }
        for (String file : arguments.values(Flag.PROPERTIES)) {
            selection = selection.file(Source.read(file));
        }
        return (arguments.has(Flag.ONLY) ? selection.only(ids(Flag.ONLY)) : selection).skip(ids(Flag.SKIP));
    }

    /** The formulas of {@code --ltl} or {@code --ctl} by their ids, in order. */
    Map<String, FormulaSource> formulas(Logic logic) {
        Flag flag = logic == Logic.LTL ? Flag.LTL : Flag.CTL;
        Map<String, FormulaSource> formulas = new LinkedHashMap<>();
        for (String text : arguments.values(flag)) {
            String id = logic.name().toLowerCase(Locale.ROOT) + (formulas.size() + 1);
            formulas.put(id, new FormulaSource(text, flag.spelling()));
        }
        return formulas;
    }

    /** The properties that the user singled out, and so wants to see the witnesses of. */
    Set<String> singledOut() {
        Set<String> ids = new HashSet<>(ids(Flag.ONLY));
        for (int i = 1; i <= arguments.values(Flag.REACH).size(); i++) {
            ids.add(REACH_ID + i);
        }
        ids.addAll(formulas(Logic.CTL).keySet());
        return ids;
    }

    private List<String> ids(Flag flag) {
        List<String> ids = new ArrayList<>();
        for (String list : arguments.values(flag)) {
            for (String id : list.split(",", -1)) {
                if (!id.isBlank()) {
                    ids.add(id.strip());
                }
            }
        }
        return ids;
    }
}
