package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Strength;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Who could move, and who did, in one round of a loop on the plain path. */
public final class Turnout {
    /** One that never moves although it could, and the least fairness that forbids that. */
    private record Absentee(Actor actor, Strength remedy) {}

    private final Map<Integer, Actor> everEnabled = new TreeMap<>();
    private final BitSet moved = new BitSet();
    private @Nullable BitSet alwaysEnabled;

    public void note(List<Move> possible, Move taken) {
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

    /** Whether nobody is starved that is owed so much fairness, by its number. */
    public boolean isFair(IntFunction<Strength> owed) {
        return absentees().stream()
                .allMatch(absentee -> owed.apply(absentee.actor().number()).compareTo(absentee.remedy()) < 0);
    }

    public Trace.Loop loop(int start, boolean isDeadEnd) {
        List<Trace.Starved> starved = absentees().stream()
                .map(absentee -> new Trace.Starved(absentee.actor().name(), absentee.remedy()))
                .toList();
        return new Trace.Loop(start, isDeadEnd, !moved.isEmpty(), starved);
    }

    private List<Absentee> absentees() {
        BitSet always = Objects.requireNonNullElseGet(alwaysEnabled, BitSet::new);
        return everEnabled.values().stream()
                .filter(actor -> !moved.get(actor.number()))
                .map(actor -> new Absentee(actor, always.get(actor.number()) ? Strength.WEAK : Strength.STRONG))
                .toList();
    }
}
