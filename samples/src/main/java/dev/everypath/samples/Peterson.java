package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Reachable;

/**
 * Peterson's lock for two threads.
 *
 * <p>To model threads, give each a program counter, and make each access to shared memory a step of its own.
 */
@Model(stuttering = true)
@Ltl(name = "served", value = "G (wantsLock(t) -> F inside(t))", forEach = "t")
public class Peterson {
    /** What a thread does next. */
    enum Line {
        IDLE,
        RAISE_FLAG,
        GIVE_TURN,
        WAIT,
        CRITICAL,
        LOWER_FLAG
    }

    final Line[] pc = {Line.IDLE, Line.IDLE};
    final boolean[] flag = new boolean[2];

    @IndexOf("pc")
    int turn;

    /** The scheduler may delay a thread that can run, but not for ever. */
    @Action(fairness = Fairness.WEAK)
    boolean step(@IndexOf("pc") int me) {
        int other = 1 - me;
        if (pc[me] == Line.WAIT && flag[other] && turn != me) {
            return false;
        }
        pc[me] = switch (pc[me]) {
            case IDLE -> Line.RAISE_FLAG;
            case RAISE_FLAG -> {
                flag[me] = true;
                yield Line.GIVE_TURN;
            }
            case GIVE_TURN -> {
                turn = other;
                yield Line.WAIT;
            }
            case WAIT -> Line.CRITICAL;
            case CRITICAL -> Line.LOWER_FLAG;
            case LOWER_FLAG -> {
                flag[me] = false;
                yield Line.IDLE;
            }
        };
        return true;
    }

    @Proposition
    boolean wantsLock(@IndexOf("pc") int thread) {
        return pc[thread] == Line.RAISE_FLAG;
    }

    @Proposition
    boolean inside(int thread) {
        return pc[thread] == Line.CRITICAL;
    }

    @Proposition
    boolean holdsLock(int thread) {
        return pc[thread] == Line.CRITICAL || pc[thread] == Line.LOWER_FLAG;
    }

    @Invariant
    boolean mutualExclusion() {
        return !(holdsLock(0) && holdsLock(1));
    }

    /** A lock that nobody can take would keep the invariant too. */
    @Reachable
    boolean lockTaken() {
        return holdsLock(0) || holdsLock(1);
    }
}
