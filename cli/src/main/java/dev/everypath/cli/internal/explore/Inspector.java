package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.frontends.internal.page.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Says what is remarkable about a position: the properties that fail or are reached there, and why a run ends. */
final class Inspector {
    private static final int MOST_WAITING = 20;

    record Note(Tone tone, String text) {}

    private final List<Goal> conditions;
    private final boolean forbidsDeadlock;

    Inspector(List<Goal> goals) {
        List<Goal> checked =
                goals.stream().filter(goal -> goal.skipReason() == null).toList();
        conditions = checked.stream()
                .filter(goal -> goal.kind() == Goal.Kind.INVARIANT || goal.kind() == Goal.Kind.REACH)
                .toList();
        forbidsDeadlock = checked.stream().anyMatch(goal -> goal.kind() == Goal.Kind.DEADLOCK);
    }

    /** What the state space of the positions must be made with. */
    List<Atom> atoms() {
        return conditions.stream()
                .map(goal -> Objects.requireNonNull(goal.atom()))
                .toList();
    }

    List<Note> notes(Position position, boolean hasNext) {
        List<Note> notes = new ArrayList<>();
        position.faults().forEach(fault -> notes.add(note(fault)));
        if (position.warning() != null) {
            notes.add(new Note(Tone.UNSURE, "Warning: " + position.warning()));
        }
        if (!position.isStored()) {
            return notes;
        }
        PlainState state = position.state();
        try {
            for (int atom = 0; atom < conditions.size(); atom++) {
                Goal goal = conditions.get(atom);
                boolean holds = state.evaluate(atom) != 0;
                if (goal.kind() == Goal.Kind.INVARIANT && !holds) {
                    notes.add(new Note(Tone.BAD, "Invariant '" + goal.id() + "' fails."));
                } else if (goal.kind() == Goal.Kind.REACH && holds) {
                    notes.add(new Note(Tone.GOOD, "Condition '" + goal.id() + "' is reached."));
                }
            }
            if (!hasNext) {
                notes.addAll(ending(state));
            }
        } catch (ModelFault failure) {
            notes.add(note(failure.fault()));
        }
        return notes;
    }

    private List<Note> ending(PlainState state) {
        if (state.isCut()) {
            return List.of(new Note(Tone.UNSURE, "The state is outside the model's own bounds."));
        } else if (!forbidsDeadlock || state.isValidEnd()) {
            return List.of(new Note(Tone.PLAIN, "The run ends: no step is left to take."));
        }
        Stream<Note> waiting = state.waiting().stream()
                .limit(MOST_WAITING)
                .map(label -> new Note(Tone.PLAIN, label.process() + " is stuck at: " + label.command()));
        return Stream.concat(Stream.of(new Note(Tone.BAD, "Deadlock: no step is possible.")), waiting)
                .toList();
    }

    private static Note note(Fault fault) {
        String lead = fault.kind() == Fault.Kind.MODEL_ERROR ? "The model is invalid: " : "The step fails: ";
        return new Note(Tone.BAD, lead + fault.describe());
    }
}
