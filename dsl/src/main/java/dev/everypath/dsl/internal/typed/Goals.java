package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.List;
import java.util.Locale;

/** Makes goals of trees, for any kind of model. Each method throws a {@link Rejection} if a leaf means nothing there. */
public final class Goals {
    private Goals() {}

    public static Goal invariant(String id, Tree condition, Checkable model) {
        return Goal.invariant(id, condition.toString(), atom(condition, model, "invariant '" + id + "'"));
    }

    public static Goal reach(String id, Tree condition, Checkable model) {
        return Goal.reach(id, condition.toString(), atom(condition, model, "reach '" + id + "'"));
    }

    public static Goal temporal(String id, Logic logic, Tree formula, Checkable model) {
        String source = logic.name().toLowerCase(Locale.ROOT) + " '" + id + "'";
        Tree.Numbered numbered = formula.numbered();
        List<Proposition> propositions = numbered.leaves().stream()
                .map(leaf -> new Proposition(leaf.text(), meaning(leaf, model, source)))
                .toList();
        return Goal.temporal(
                id, logic.kind(), numbered.text(), new Temporal.Stated(numbered.formula(), propositions, List.of()));
    }

    private static Atom atom(Tree condition, Checkable model, String source) {
        Tree.Numbered numbered = condition.numbered();
        List<Atom> atoms = numbered.leaves().stream()
                .map(leaf -> meaning(leaf, model, source))
                .toList();
        if (atoms.get(0) instanceof Expr) {
            return condition.lower(leaf -> (Expr) meaning(leaf, model, source));
        } else if (atoms.get(0) instanceof StateTest) {
            return (StateTest) state -> numbered.formula().holds(leaf -> ((StateTest) atoms.get(leaf)).holdsIn(state));
        }
        // Other models make no leaves, so all are text, and so is the whole.
        return model.condition(numbered.text(), source);
    }

    private static Atom meaning(Leaf leaf, Checkable model, String source) {
        if (!(leaf instanceof Leaf.Made made)) {
            return model.condition(leaf.text(), source);
        } else if (!made.home().isOf(model)) {
            throw new Rejection("semantic", null, source + ": " + made.home().claim(made.text()));
        }
        return made.atom();
    }
}
