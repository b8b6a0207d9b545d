package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Strength;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who could move, and who did, in one round of a loop on the plain path. */
final class Turnout {
    /** One that never moves although it could, and the least fairness that forbids that. */
    record Absentee(Actor actor, Strength remedy) {}

    private final Map<Integer, Actor> everEnabled = new TreeMap<>();
    private final BitSet moved = new BitSet();
    private @Nullable BitSet alwaysEnabled;

    void note(List<Move> possible, Move taken) {
        BitSet enabled = new BitSet();
        for (Move move : possible) {
            for (Actor actor : move.actors()) {
                if (!actor.isPassive()) {
                    enabled.set(actor.number());
                    everEnabled.putIfAbsent(actor.number(), actor);
                }
            }
        }
        if (alwaysEnabled != null) {
            enabled.and(alwaysEnabled);
        }
        alwaysEnabled = enabled;
        taken.actors().forEach(actor -> moved.set(actor.number()));
    }

    boolean anyoneMoved() {
        return !moved.isEmpty();
    }

    List<Absentee> absentees() {
        BitSet always = Objects.requireNonNullElseGet(alwaysEnabled, BitSet::new);
        return everEnabled.values().stream()
                .filter(actor -> !moved.get(actor.number()))
                .map(actor -> new Absentee(actor, always.get(actor.number()) ? Strength.WEAK : Strength.STRONG))
                .toList();
    }
}
