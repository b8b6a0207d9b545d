package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Who takes part in a move, for fairness. A process is known by its pid. In a model with no notion of processes, such
 * as a net, each edge is an actor, numbered through the locations in order.
 */
final class Actors {
    private Actors() {}

    static boolean areEdges(ProcessType type) {
        return type.name().isEmpty();
    }

    static Actor opening(IrState state, Owner process, Firing first) {
        Interpreter interpreter = state.interpreter();
        StepLabel label = first.label();
        String name = areEdges(interpreter.type(process)) ? label.command() : label.process();
        return new Actor(interpreter.actor(process, first.opener()), name, false);
    }

    static List<Actor> withReceiver(List<Actor> actors, Firing firing) {
        Owner receiver = firing.receiver();
        if (receiver == null) {
            return actors;
        }
        Actor passive = new Actor(
                receiver.pid(), Objects.requireNonNull(firing.label().partner()).process(), true);
        return actors.contains(passive)
                ? actors
                : Stream.concat(actors.stream(), Stream.of(passive)).toList();
    }
}
