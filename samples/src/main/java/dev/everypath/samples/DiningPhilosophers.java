package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Philosophers round a table, each of whom needs the forks on both sides to eat.
 *
 * <p>If all reach for the same side first, they can deadlock. One who reaches the other way round is the cure.
 */
@Model(stuttering = true)
@Ltl(name = "nobodyStarves", value = "G F eating(p)", forEach = "p")
public class DiningPhilosophers {
    /** What a philosopher does next. */
    enum Line {
        TAKE_FIRST,
        TAKE_SECOND,
        EAT,
        FREE_RIGHT,
        FREE_LEFT
    }

    final Line[] pc;
    final boolean[] taken;

    /** A final field of an immutable type is a constant, and takes no room in a state. */
    private final boolean oneIsLeftHanded;

    public DiningPhilosophers(int philosophers, boolean oneIsLeftHanded) {
        pc = new Line[philosophers];
        Arrays.fill(pc, Line.TAKE_FIRST);
        taken = new boolean[philosophers];
        this.oneIsLeftHanded = oneIsLeftHanded;
    }

    /** Weak fairness would not do: a fork that a neighbour keeps picking up is never free for good. */
    @Action(fairness = Fairness.STRONG)
    boolean step(@IndexOf("pc") int p) {
        int right = p;
        int left = leftOf(p);
        boolean leftHanded = oneIsLeftHanded && p == 0;
        return switch (pc[p]) {
            case TAKE_FIRST -> take(leftHanded ? left : right) && goTo(p, Line.TAKE_SECOND);
            case TAKE_SECOND -> take(leftHanded ? right : left) && goTo(p, Line.EAT);
            case EAT -> goTo(p, Line.FREE_RIGHT);
            case FREE_RIGHT -> free(right) && goTo(p, Line.FREE_LEFT);
            case FREE_LEFT -> free(left) && goTo(p, Line.TAKE_FIRST);
        };
    }

    @Proposition
    boolean eating(@IndexOf("pc") int p) {
        return pc[p] == Line.EAT;
    }

    @Invariant
    boolean neighboursTakeTurns() {
        return IntStream.range(0, pc.length).noneMatch(p -> eating(p) && eating(leftOf(p)));
    }

    private int leftOf(int p) {
        return Math.floorMod(p - 1, pc.length);
    }

    private boolean take(int fork) {
        if (taken[fork]) {
            return false;
        }
        taken[fork] = true;
        return true;
    }

    private boolean free(int fork) {
        assert taken[fork] : "fork " + fork + " was not taken";
        taken[fork] = false;
        return true;
    }

    private boolean goTo(int p, Line next) {
        pc[p] = next;
        return true;
    }
}
