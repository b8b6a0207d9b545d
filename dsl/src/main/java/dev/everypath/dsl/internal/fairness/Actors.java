package dev.everypath.dsl.internal.fairness;

import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Strength;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The actors of one check, shared by both paths. They are numbered as they first move, since what a {@code @From}
 * parameter takes is not known in advance.
 */
public final class Actors {
    private final Map<String, List<Unit>> unitsByAction = new HashMap<>();
    private final Function<Object, String> text;
    private final Map<Identity, Actor> known = new ConcurrentHashMap<>();
    private final List<Unit> unitsByNumber = new ArrayList<>();

    private record Identity(Unit.Kind kind, String name, List<Object> arguments) {}

    /** The function writes an argument as people read it. */
    public Actors(List<ModelMethod> actions, Function<Object, String> text) {
        this.text = text;
        actions.forEach(action -> unitsByAction.put(action.name(), Unit.of(action)));
    }

    public boolean anyIsFair() {
        return unitsByAction.values().stream().flatMap(List::stream).anyMatch(unit -> unit.declared() != Strength.NONE);
    }

    /** Those who move when this call changes the state. */
    public List<Actor> of(String action, List<Object> arguments) {
        List<Actor> actors = new ArrayList<>();
        for (Unit unit : Objects.requireNonNull(unitsByAction.get(action))) {
            Identity identity = new Identity(unit.kind(), unit.name(), unit.select(arguments));
            Actor actor = known.get(identity);
            actors.add(actor != null ? actor : known.computeIfAbsent(identity, unknown -> enlist(unit, arguments)));
        }
        return List.copyOf(actors);
    }

    public synchronized Strength fairnessOf(int actor, Strength imposed) {
        Unit unit = unitsByNumber.get(actor);
        return unit.kind() == Unit.Kind.CALL ? unit.declared().atLeast(imposed) : unit.declared();
    }

    private synchronized Actor enlist(Unit unit, List<Object> arguments) {
        Actor actor = new Actor(unitsByNumber.size(), unit.actorName(arguments, text), false);
        unitsByNumber.add(unit);
        return actor;
    }
}
