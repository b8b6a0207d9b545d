package dev.everypath.frontends.internal.promela.random;

import java.util.ArrayList;
import java.util.List;

/** A few small processes that mostly run for ever and get in each other's way, so that fairness matters. */
final class Contenders {
    private final Dice dice;
    private final boolean meets;
    private final List<String> places = new ArrayList<>();
    private String process = "";

    Contenders(Dice dice) {
        this.dice = dice;
        this.meets = dice.chance(35);
    }

    String model() {
        List<String> units =
                new ArrayList<>(List.of("byte x; bit y, z", "chan c = [" + (meets ? 0 : 1) + "] of { bit }"));
        for (int pid = 0, count = dice.between(2, 3); pid < count; pid++) {
            process = "A" + pid;
            String provided = dice.chance(10) ? " provided (" + condition() + ")" : "";
            units.add(Text.braced("active proctype " + process + "()" + provided, body()));
        }
        return String.join("\n", units) + "\n";
    }

    /** A condition for a claim. */
    String observation() {
        return dice.menu()
                .add(8, this::condition)
                .add(places.isEmpty() ? 0 : 3, () -> dice.pick(places))
                .add(meets ? 0 : 1, () -> "len(c) == 0")
                .add(1, () -> dice.oneOf("_nr_pr < 2", "_nr_pr == 2"))
                .draw();
    }

    private String body() {
        if (dice.chance(25)) {
            return sequence(1, true) + ";\n" + label() + action();
        }
        List<String> options = new ArrayList<>();
        for (int i = dice.between(1, 2); i > 0; i--) {
            options.add(sequence(1, true));
        }
        if (dice.chance(20)) {
            options.add(condition() + " -> break");
        }
        return label() + Text.choice("do", options, "od");
    }

    private String sequence(int room, boolean labels) {
        StringBuilder text = new StringBuilder(statement(room));
        for (int i = dice.between(0, 2); i > 0; i--) {
            text.append(";\n").append(labels ? label() : "").append(statement(room));
        }
        return text.toString();
    }

    private String statement(int room) {
        return dice.menu()
                .add(12, this::action)
                .add(4, this::condition)
                .add(meets ? 6 : 2, () -> dice.oneOf("c!y", "c!1", "c?z", "c?1"))
                .add(1, Construct.TIMEOUT, () -> "timeout")
                .add(3 * room, Construct.ATOMIC, () -> Text.braced("atomic", sequence(0, dice.chance(30))))
                .add(room, Construct.D_STEP, () -> Text.braced("d_step", condition() + ";\n" + action()))
                .add(2 * room, () -> Text.choice("if", List.of(condition() + " -> " + action(), "else"), "fi"))
                .add(
                        room,
                        Construct.UNLESS,
                        () -> Text.braced("", sequence(0, true)) + " unless { " + condition() + " }")
                .draw();
    }

    private String label() {
        if (!dice.chance(25)) {
            return "";
        }
        String name = dice.fresh("L");
        places.add(process + "@" + name);
        return name + ": ";
    }

    private String action() {
        return dice.oneOf("x = (x + 1) % 3", "x = " + dice.between(0, 2), "y = 1 - y", "y = z", "z = 1", "z = 0");
    }

    private String condition() {
        return dice.oneOf("x == ", "x != ", "x != ", "y == ", "z == ") + dice.between(0, 1);
    }
}
