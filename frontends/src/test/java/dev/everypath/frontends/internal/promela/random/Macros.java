package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.CONDITIONAL_TEXT;

import java.util.ArrayList;
import java.util.List;

/** The directives at the top of a random model. */
final class Macros {
    private Macros() {}

    static List<String> definitions(Dice dice) {
        List<String> lines = new ArrayList<>(List.of("#ifndef LIMIT", "#define LIMIT 2", "#endif"));
        if (dice.uses(CONDITIONAL_TEXT, 100)) {
            lines.addAll(List.of("#if " + condition(dice), "#define MASK 1", "#elif " + condition(dice)));
            lines.addAll(List.of("#define MASK 2", "#else", "#define MASK 3", "#endif"));
        } else {
            lines.add("#define MASK 3");
        }
        lines.add("#define CLIP(e) ((e) & \\\n  MASK)");
        lines.add("#define JOIN(head, tail) head ## tail");
        lines.add("#define SHOW(e) printf(#e)");
        return lines;
    }

    private static String condition(Dice dice) {
        String comparison = "LIMIT" + dice.oneOf(" < ", " == ", " & ", " - 1 > ", " * 2 != ") + dice.between(0, 3);
        return comparison + dice.oneOf("", " && defined(LIMIT)", " || defined UNSET", " && !UNSET", " ? 0 : 1");
    }
}
