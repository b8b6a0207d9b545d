package dev.everypath.frontends.internal.promela.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Random {@code ltl} blocks and never claims over given conditions. */
record Watchers(Dice dice, Supplier<String> conditions) {
    String ltl() {
        String formula = dice.menu()
                .add(3, () -> formula(3))
                .add(2, () -> "<> " + formula(1))
                .add(2, () -> "[] <> " + formula(0))
                .add(1, () -> "<> [] " + formula(0))
                .add(2, () -> "[] (" + formula(0) + " -> <> " + formula(0) + ")")
                .draw();
        return "ltl { " + formula + " }\n";
    }

    String never() {
        List<String> labels = new ArrayList<>();
        for (int i = dice.between(1, 3); i > 0; i--) {
            labels.add(dice.fresh(i == 1 || dice.chance(20) ? "accept_S" : "S"));
        }
        List<String> states = new ArrayList<>();
        for (String label : labels) {
            List<String> options = new ArrayList<>();
            if (label.startsWith("S")) {
                options.add(dice.oneOf("true", "true", "else", atom()));
            }
            for (int i = dice.between(1, 2); i > 0; i--) {
                options.add(option(labels));
            }
            states.add(label + ": " + Text.choice("do", options, "od"));
        }
        return Text.braced("never", String.join(";\n", states)) + "\n";
    }

    private String option(List<String> labels) {
        return dice.menu()
                .add(4, this::atom)
                .add(6, () -> atom() + " -> goto " + dice.pick(labels))
                .add(1, () -> atom() + " -> break")
                .add(1, () -> atom() + "; " + atom())
                .add(1, () -> atom() + " -> assert" + atom())
                .add(1, () -> "atomic { " + atom() + " -> assert" + atom() + " }")
                .draw();
    }

    private String formula(int depth) {
        if (depth == 0 || dice.chance(15)) {
            return atom();
        } else if (dice.chance(45)) {
            return "(" + dice.oneOf("[] ", "<> ", "! ") + formula(depth - 1) + ")";
        }
        return "(" + formula(depth - 1) + dice.oneOf(" U ", " W ", " V ", " && ", " || ", " -> ", " <-> ")
                + formula(depth / 2) + ")";
    }

    private String atom() {
        return "(" + conditions.get() + ")";
    }
}
