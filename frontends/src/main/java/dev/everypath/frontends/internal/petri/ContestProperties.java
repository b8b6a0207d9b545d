package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.frontends.internal.source.XmlElement;
import dev.everypath.frontends.internal.source.XmlReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the formula files of the Model Checking Contest. */
public final class ContestProperties {
    private final ContestCondition conditions;

    private ContestProperties(NetModel net) {
        this.conditions = new ContestCondition(net);
    }

    /** One goal for each property in the file, under the file's own id. */
    public static List<Goal> read(Source source, Checkable model) {
        if (!(model instanceof NetModel net)) {
            throw new Rejection("usage", source.path(), source.path() + ": a file of properties needs a Petri net");
        }
        XmlElement root = XmlReader.read(source);
        if (!root.name().equals("property-set")) {
            throw root.reject("expected <property-set>, but the file starts with <" + root.name() + ">");
        }
        if (root.children().isEmpty()) {
            throw root.reject("<property-set> has no <property>");
        }
        return new ContestProperties(net).goals(root);
    }

    private List<Goal> goals(XmlElement set) {
        Set<String> ids = new HashSet<>();
        List<Goal> goals = new ArrayList<>();
        for (XmlElement property : set.children()) {
            if (!property.name().equals("property")) {
                throw property.reject("expected <property>, but found <" + property.name() + ">");
            }
            XmlElement id = property.requiredChild("id");
            if (id.text().isEmpty() || !ids.add(id.text())) {
                throw id.reject("each property needs an id of its own");
            }
            goals.add(goal(id.text(), ContestCondition.onlyOperand(property.requiredChild("formula"))));
        }
        return goals;
    }

    private Goal goal(String id, XmlElement formula) {
        if (formula.name().equals("place-bound")) {
            ContestCondition.Part sum = conditions.tokens(formula);
            return Goal.maximum(id, sum.text(), sum.expr());
        }
        if (!ContestFormula.QUANTIFIERS.contains(formula.name())) {
            return new ContestFormula(conditions, Logic.CTL).goal(id, formula);
        }
        boolean always = formula.name().equals("all-paths");
        XmlElement path = ContestCondition.onlyOperand(formula);
        if (path.name().equals(always ? "globally" : "finally")
                && ContestFormula.isCondition(ContestCondition.onlyOperand(path))) {
            ContestCondition.Part condition = conditions.condition(ContestCondition.onlyOperand(path));
            return always
                    ? Goal.invariant(id, condition.text(), condition.expr())
                    : Goal.reach(id, condition.text(), condition.expr());
        }
        return always && isLtl(id, path)
                ? new ContestFormula(conditions, Logic.LTL).goal(id, path)
                : new ContestFormula(conditions, Logic.CTL).goal(id, formula);
    }

    /** With one operator on conditions, a formula is of both logics, which differ on {@code next} at a deadlock. */
    private static boolean isLtl(String id, XmlElement path) {
        boolean alsoCtl = ContestFormula.PATH_OPERATORS.contains(path.name())
                && path.children().stream().allMatch(ContestFormula::isCondition);
        return alsoCtl ? !id.contains("CTL") : !ContestFormula.contains(path, ContestFormula.QUANTIFIERS);
    }
}
