package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The goals of one check, with the number by which the state space knows each one's atom. */
final class Agenda {
    static final int NO_ATOM = -1;

    /** A goal that the search works on. A measure is reported as a figure, and never keeps a search going. */
    record Item(int number, Goal goal, int atom, boolean isMeasure) {
        Goal.Kind kind() {
            return goal.kind();
        }

        /** The fault in a step that violates this goal, if it is such a goal. */
        Fault.@Nullable Kind violatedBy() {
            return switch (goal.kind()) {
                case ASSERT -> Fault.Kind.ASSERTION;
                case TRACE -> Fault.Kind.TRACE;
                default -> null;
            };
        }
    }

    private final List<Item> items = new ArrayList<>();
    private final List<Atom> atoms = new ArrayList<>();

    Agenda(List<Goal> properties, List<Goal> measures) {
        for (Goal goal : properties) {
            add(goal, false);
        }
        for (Goal goal : measures) {
            add(goal, true);
        }
    }

    List<Item> items() {
        return items;
    }

    List<Atom> atoms() {
        return atoms;
    }

    private void add(Goal goal, boolean isMeasure) {
        if (goal.skipReason() == null && (goal.kind() == Goal.Kind.LTL || goal.kind() == Goal.Kind.CTL)) {
            throw new IllegalArgumentException("a safety search cannot decide " + goal.id());
        }
        Atom atom = goal.atom();
        items.add(new Item(items.size(), goal, atom == null ? NO_ATOM : atoms.size(), isMeasure));
        if (atom != null) {
            atoms.add(atom);
        }
    }
}
