package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.CYCLE_LABEL;
import static dev.everypath.frontends.internal.promela.random.Construct.END_LABEL;
import static dev.everypath.frontends.internal.promela.random.Construct.GOTO;
import static dev.everypath.frontends.internal.promela.random.Construct.JUMP_INTO_ATOMIC;
import static dev.everypath.frontends.internal.promela.random.Construct.JUMP_OUT_OF_ATOMIC;
import static dev.everypath.frontends.internal.promela.random.Construct.REMOTE_LABEL;

import java.util.ArrayList;
import java.util.List;

/** The labels and gotos of one body. A goto gets its target once all labels are known. */
final class Jumps {
    /** Unlike {@code skip}, this may be all that a loop does. */
    private static final String NOTHING = "assert(true)";

    private record Target(String name, boolean atomic) {}

    private record Jump(String placeholder, boolean atomic, int labelsBefore) {}

    private final Dice dice;
    private final List<Target> labels = new ArrayList<>();
    private final List<Jump> jumps = new ArrayList<>();
    private boolean watched;

    Jumps(Dice dice) {
        this.dice = dice;
    }

    /** A label for the next statement, or nothing. */
    String label(boolean atomic) {
        String name;
        if (!watched && dice.allows(REMOTE_LABEL) && dice.chance(25)) {
            watched = true;
            name = Expressions.WATCHED_LABEL;
        } else if (dice.uses(END_LABEL, 15)) {
            name = dice.fresh("end");
        } else if (dice.uses(CYCLE_LABEL, 5)) {
            name = dice.fresh(dice.oneOf("progress", "accept"));
        } else if (dice.allows(GOTO) && dice.chance(20)) {
            name = dice.fresh("L");
        } else {
            return "";
        }
        labels.add(new Target(name, atomic));
        return name + ": ";
    }

    String jump(boolean atomic) {
        Jump jump = new Jump("<" + dice.fresh("jump") + ">", atomic, labels.size());
        jumps.add(jump);
        return jump.placeholder();
    }

    /** A last statement for the watched label, if no other has it. */
    String missingLabel() {
        return watched || !dice.allows(REMOTE_LABEL) ? "" : ";\n" + Expressions.WATCHED_LABEL + ": skip";
    }

    String resolve(String body) {
        String resolved = body;
        for (Jump jump : jumps) {
            resolved = resolved.replace(jump.placeholder(), statement(jump));
        }
        return resolved;
    }

    /**
     * No jump leads back from one atomic statement to another, as that could be an endless step. None leads to the
     * label just before it, which is often its own.
     */
    private String statement(Jump jump) {
        List<Target> targets = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            boolean couldSpin = jump.atomic() && labels.get(i).atomic() && i < jump.labelsBefore();
            if (!couldSpin && i != jump.labelsBefore() - 1) {
                targets.add(labels.get(i));
            }
        }
        if (targets.isEmpty()) {
            return NOTHING;
        }
        Target target = dice.pick(targets);
        boolean crosses = jump.atomic() != target.atomic();
        Construct kind = !crosses ? GOTO : jump.atomic() ? JUMP_OUT_OF_ATOMIC : JUMP_INTO_ATOMIC;
        return dice.uses(kind, 100) ? "goto " + target.name() : NOTHING;
    }
}
