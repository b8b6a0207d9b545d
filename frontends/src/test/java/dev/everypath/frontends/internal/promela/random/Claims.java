package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.LTL;
import static dev.everypath.frontends.internal.promela.random.Construct.NEVER_CLAIM;

import java.util.ArrayList;
import java.util.List;

/** Random temporal claims. A safety check ignores them, but what they mention can change the states that it counts. */
final class Claims {
    private final Dice dice;
    private final Expressions expressions;

    Claims(Dice dice, Scope globals) {
        this.dice = dice;
        this.expressions = new Expressions(dice, globals);
    }

    List<String> some() {
        // A claim is no process.
        dice.forbid(Construct.PID, Construct.GET_PRIORITY);
        List<String> claims = new ArrayList<>();
        if (dice.uses(LTL, 30)) {
            String formula = dice.oneOf("[] (%s -> <> %s)", "%s U %s", "always %s implies eventually %s", "%s V !%s");
            claims.add("ltl " + dice.oneOf("", "wanted ") + "{ " + formula.formatted(atom(), atom()) + " }");
        }
        if (dice.uses(NEVER_CLAIM, 30)) {
            String waiting = Text.choice("do", List.of("true", atom() + " -> break"), "od");
            claims.add(Text.braced(
                    "never",
                    waiting + ";\naccept: " + Text.choice("do", List.of(dice.chance(20) ? "np_" : atom()), "od")));
        }
        return claims;
    }

    private String atom() {
        return "(" + expressions.condition(0) + ")";
    }
}
