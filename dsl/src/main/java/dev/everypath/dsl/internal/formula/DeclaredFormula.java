package dev.everypath.dsl.internal.formula;

import dev.everypath.dsl.Ctl;
import dev.everypath.dsl.Ltl;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Term;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import dev.everypath.frontends.internal.formula.WrittenAtom;
import java.util.ArrayList;
import java.util.List;

/** An {@link Ltl} or a {@link Ctl}, as both the processor and a check read it. */
public record DeclaredFormula(String name, Logic logic, String text, List<String> variables) {
    /** A place where a variable is passed to a proposition. */
    public record Use(String proposition, int position) {}

    /** The formulas of one class, those of LTL first. */
    public static List<DeclaredFormula> of(Ltl[] linear, Ctl[] branching) {
        List<DeclaredFormula> formulas = new ArrayList<>();
        for (Ltl each : linear) {
            formulas.add(new DeclaredFormula(each.name(), Logic.LTL, each.value(), List.of(each.forEach())));
        }
        for (Ctl each : branching) {
            formulas.add(new DeclaredFormula(each.name(), Logic.CTL, each.value(), List.of(each.forEach())));
        }
        return formulas;
    }

    /** What to call it in a message. */
    public String title() {
        return (logic == Logic.LTL ? "@Ltl '" : "@Ctl '") + name + "'";
    }

    public ParsedFormula parse() {
        return new FormulaSource(text, title()).parse(logic);
    }

    public List<Use> usesOf(String variable) {
        List<Use> uses = new ArrayList<>();
        for (WrittenAtom atom : parse().atoms()) {
            for (Term term : termsIn(new ConditionText(atom.text(), title()).parse())) {
                if (term instanceof Term.Call call) {
                    for (int i = 0; i < call.arguments().size(); i++) {
                        if (call.arguments().get(i) instanceof Term.Name argument
                                && argument.name().equals(variable)) {
                            uses.add(new Use(call.name(), i));
                        }
                    }
                }
            }
        }
        return uses;
    }

    /** A term and all the terms inside it. */
    public static List<Term> termsIn(Term whole) {
        List<Term> terms = new ArrayList<>(List.of(whole));
        for (int i = 0; i < terms.size(); i++) {
            terms.addAll(partsOf(terms.get(i)));
        }
        return terms;
    }

    private static List<Term> partsOf(Term term) {
        if (term instanceof Term.Member member) {
            return List.of(member.owner());
        } else if (term instanceof Term.Index index) {
            return List.of(index.array(), index.index());
        } else if (term instanceof Term.Call call) {
            return call.arguments();
        } else if (term instanceof Term.Unary unary) {
            return List.of(unary.operand());
        } else if (term instanceof Term.Binary binary) {
            return List.of(binary.left(), binary.right());
        }
        return term instanceof Term.Conditional choice
                ? List.of(choice.condition(), choice.then(), choice.otherwise())
                : List.of();
    }
}
