package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbers the sets of actors that take part in a move. Actors that are owed no fairness are left out. */
public final class Teams {
    public static final int NOBODY = 0;

    private final StateSpace space;
    private final Strength imposed;
    private final List<int[]> members = new ArrayList<>(List.of(new int[0]));
    private final Map<Long, Integer> grown = new HashMap<>();
    private int[] alone = {};
    private @Nullable Strength[] strengths = {};

    Teams(StateSpace space, Strength imposed) {
        this.space = space;
        this.imposed = imposed;
    }

    /** Whether anyone is owed fairness. */
    public boolean matter() {
        return imposed != Strength.NONE || space.declaresFairness();
    }

    public Strength strengthOf(int actor) {
        if (actor >= strengths.length) {
            strengths = Arrays.copyOf(strengths, 2 * actor + 1);
        }
        Strength strength = strengths[actor];
        if (strength == null) {
            strength = space.fairnessOf(actor, imposed);
            strengths[actor] = strength;
        }
        return strength;
    }

    /** Each is an actor in a role; see {@link #actor} and {@link #isPassive}. The caller must not change the array. */
    public int[] members(int team) {
        return members.get(team);
    }

    public static int actor(int member) {
        return member >>> 1;
    }

    public static boolean isPassive(int member) {
        return (member & 1) != 0;
    }

    /** The team of a move on the plain path. */
    public int of(Move move) {
        int team = NOBODY;
        for (Actor actor : move.actors()) {
            team = with(team, actor.number(), actor.isPassive());
        }
        return team;
    }

    /** Teams have the numbers below this. */
    public int count() {
        return members.size();
    }

    Memo newMemo() {
        return new Memo();
    }

    /** What one worker has learnt of the teams, so that it seldom takes the lock. */
    final class Memo {
        private final Map<Long, Integer> ofSeveral = new HashMap<>();

        /** By member, its team plus one. */
        private int[] ofOne = {};

        int with(int team, int actor, boolean isPassive) {
            int member = member(actor, isPassive);
            if (team != NOBODY) {
                return ofSeveral.computeIfAbsent(key(team, member), key -> Teams.this.with(team, actor, isPassive));
            } else if (member >= ofOne.length) {
                ofOne = Arrays.copyOf(ofOne, 2 * member + 1);
            }
            if (ofOne[member] == 0) {
                ofOne[member] = Teams.this.with(team, actor, isPassive) + 1;
            }
            return ofOne[member] - 1;
        }
    }

    private static long key(int team, int member) {
        return (long) team << Integer.SIZE | member;
    }

    private static int member(int actor, boolean isPassive) {
        return actor << 1 | (isPassive ? 1 : 0);
    }

    private synchronized int with(int team, int actor, boolean isPassive) {
        if (strengthOf(actor) == Strength.NONE) {
            return team;
        }
        int member = member(actor, isPassive);
        return team == NOBODY ? alone(member) : joined(team, member);
    }

    private int alone(int member) {
        if (member >= alone.length) {
            alone = Arrays.copyOf(alone, 2 * member + 1);
        }
        if (alone[member] == NOBODY) {
            alone[member] = add(new int[] {member});
        }
        return alone[member];
    }

    /** A team always grows in the order of its members, so that one set has one number. */
    private int joined(int team, int member) {
        long key = key(team, member);
        Integer known = grown.get(key);
        if (known != null) {
            return known;
        }
        int[] before = members(team);
        int[] all = IntStream.concat(Arrays.stream(before), IntStream.of(member))
                .sorted()
                .distinct()
                .toArray();
        int result = member > before[before.length - 1] ? add(all) : alone(all[0]);
        if (member <= before[before.length - 1]) {
            for (int i = 1; i < all.length; i++) {
                result = joined(result, all[i]);
            }
        }
        grown.put(key, result);
        return result;
    }

    private int add(int[] team) {
        members.add(team);
        return members.size() - 1;
    }
}
