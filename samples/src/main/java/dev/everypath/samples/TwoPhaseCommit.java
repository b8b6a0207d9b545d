package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Reachable;
import java.util.Arrays;

/**
 * Two-phase commit: a transaction manager gets resource managers to all commit, or all abort.
 *
 * <p>A message is a flag that stays set once it is sent. That one device covers delay, reordering and duplication,
 * since a message can then be received at any later time and any number of times.
 */
@Model
@Ltl(name = "terminates", value = "F decided")
public class TwoPhaseCommit {
    enum Rm {
        WORKING,
        PREPARED,
        COMMITTED,
        ABORTED
    }

    enum Tm {
        INIT,
        COMMITTED,
        ABORTED
    }

    final Rm[] rm;
    Tm tm = Tm.INIT;

    /** The resource managers that the transaction manager knows to be prepared. */
    final boolean[] ready;

    final boolean[] preparedSent;
    boolean commitSent;
    boolean abortSent;

    public TwoPhaseCommit(int managers) {
        rm = new Rm[managers];
        Arrays.fill(rm, Rm.WORKING);
        ready = new boolean[managers];
        preparedSent = new boolean[managers];
    }

    @Action
    boolean prepare(@IndexOf("rm") int r) {
        if (rm[r] != Rm.WORKING) {
            return false;
        }
        rm[r] = Rm.PREPARED;
        preparedSent[r] = true;
        return true;
    }

    @Action
    boolean refuse(@IndexOf("rm") int r) {
        if (rm[r] != Rm.WORKING) {
            return false;
        }
        rm[r] = Rm.ABORTED;
        return true;
    }

    @Action
    boolean receivePrepared(@IndexOf("rm") int r) {
        if (tm != Tm.INIT || !preparedSent[r]) {
            return false;
        }
        ready[r] = true;
        return true;
    }

    @Action
    boolean decideCommit() {
        if (tm != Tm.INIT || !allReady()) {
            return false;
        }
        tm = Tm.COMMITTED;
        commitSent = true;
        return true;
    }

    /** A timeout: the transaction manager does not wait for ever. */
    @Action(fairness = Fairness.WEAK)
    boolean decideAbort() {
        if (tm != Tm.INIT) {
            return false;
        }
        tm = Tm.ABORTED;
        abortSent = true;
        return true;
    }

    @Action(fairness = Fairness.WEAK)
    boolean receiveCommit(@IndexOf("rm") int r) {
        if (!commitSent) {
            return false;
        }
        rm[r] = Rm.COMMITTED;
        return true;
    }

    @Action(fairness = Fairness.WEAK)
    boolean receiveAbort(@IndexOf("rm") int r) {
        if (!abortSent) {
            return false;
        }
        rm[r] = Rm.ABORTED;
        return true;
    }

    @Invariant
    boolean consistent() {
        return count(Rm.COMMITTED) == 0 || count(Rm.ABORTED) == 0;
    }

    @Reachable
    boolean allCommitted() {
        return count(Rm.COMMITTED) == rm.length;
    }

    @Reachable
    boolean allAborted() {
        return count(Rm.ABORTED) == rm.length;
    }

    @Proposition
    boolean decided() {
        return count(Rm.COMMITTED) + count(Rm.ABORTED) == rm.length;
    }

    private boolean allReady() {
        for (boolean isReady : ready) {
            if (!isReady) {
                return false;
            }
        }
        return true;
    }

    private int count(Rm wanted) {
        int count = 0;
        for (Rm state : rm) {
            if (state == wanted) {
                count++;
            }
        }
        return count;
    }
}
