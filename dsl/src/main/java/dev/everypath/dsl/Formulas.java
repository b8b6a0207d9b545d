package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.typed.Leaf;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.Objects;

/**
 * Makes formulas; import its methods statically. The compiler refuses one that mixes LTL and CTL.
 *
 * <pre>{@code
 * Condition requested = condition("requested");
 * Condition granted = condition("granted");
 * Everypath.model(Arbiter::new)
 *         .ltl("served", always(requested.implies(eventually(granted))))
 *         .ctl("neverStuck", everyPath().always(somePath().eventually(granted)))
 *         .check();
 * }</pre>
 *
 * @since 0.1
 */
@CheckReturnValue
public final class Formulas {
    private Formulas() {}

    /**
     * A condition in the words of the model that is checked: the name of a proposition, such as {@code "waiting(0)"},
     * or anything else that {@link Check#invariant(String, String)} takes.
     */
    public static Condition condition(String text) {
        return new Condition(Tree.of(new Leaf.Written(Objects.requireNonNull(text, "text"))));
    }

    /** It does not hold. */
    public static Condition not(Condition condition) {
        return new Condition(Tree.of(Op.NOT, Trees.ofLtl(condition)));
    }

    /** It does not hold on this run. */
    public static LtlFormula not(LtlFormula formula) {
        return Trees.ltl(Op.NOT, formula);
    }

    /** It does not hold in this state. */
    public static CtlFormula not(CtlFormula formula) {
        return Trees.ctl(Op.NOT, formula);
    }

    /** It holds from now on: {@code G}. */
    public static LtlFormula always(LtlFormula formula) {
        return Trees.ltl(Op.ALWAYS, formula);
    }

    /** It holds now or later: {@code F}. */
    public static LtlFormula eventually(LtlFormula formula) {
        return Trees.ltl(Op.EVENTUALLY, formula);
    }

    /** It holds after one step: {@code X}. */
    public static LtlFormula next(LtlFormula formula) {
        return Trees.ltl(Op.NEXT, formula);
    }

    /** The goal comes, and the first holds at every point before it: {@code U}. */
    public static LtlFormula until(LtlFormula meanwhile, LtlFormula goal) {
        return Trees.ltl(Op.UNTIL, meanwhile, goal);
    }

    /** As {@link #until}, or else the first holds for ever: {@code W}. */
    public static LtlFormula weakUntil(LtlFormula meanwhile, LtlFormula goal) {
        return Trees.ltl(Op.WEAK_UNTIL, meanwhile, goal);
    }

    /** CTL's {@code A}, as in {@code everyPath().always(safe)}. */
    public static CtlFormula.Paths everyPath() {
        return new CtlFormula.Paths(Op.EVERY_PATH);
    }

    /** CTL's {@code E}, as in {@code somePath().eventually(done)}. */
    public static CtlFormula.Paths somePath() {
        return new CtlFormula.Paths(Op.SOME_PATH);
    }
}
