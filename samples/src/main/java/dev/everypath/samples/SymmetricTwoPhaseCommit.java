package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.Symmetric;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * {@link TwoPhaseCommit} with its resource managers declared interchangeable. The search then stores one state for all
 * that differ only in which manager is which.
 */
@Model
public class SymmetricTwoPhaseCommit {
    enum Phase {
        WORKING,
        PREPARED,
        COMMITTED,
        ABORTED
    }

    @Symmetric
    final Phase[] rm;

    @Symmetric("rm")
    final boolean[] preparedSent;

    /** The resource managers that the transaction manager knows to be prepared. */
    @Symmetric("rm")
    final Set<Integer> ready = new HashSet<>();

    /** The transaction manager's decision. Once it is made, any resource manager can learn of it at any time. */
    Phase tm = Phase.WORKING;

    public SymmetricTwoPhaseCommit(int managers) {
        rm = new Phase[managers];
        Arrays.fill(rm, Phase.WORKING);
        preparedSent = new boolean[managers];
    }

    @Action
    boolean vote(@IndexOf("rm") int r, boolean yes) {
        if (rm[r] != Phase.WORKING) {
            return false;
        }
        rm[r] = yes ? Phase.PREPARED : Phase.ABORTED;
        preparedSent[r] = yes;
        return true;
    }

    @Action
    boolean receivePrepared(@IndexOf("rm") int r) {
        return tm == Phase.WORKING && preparedSent[r] && ready.add(r);
    }

    @Action
    boolean decide(boolean commit) {
        if (tm != Phase.WORKING || (commit && ready.size() < rm.length)) {
            return false;
        }
        tm = commit ? Phase.COMMITTED : Phase.ABORTED;
        return true;
    }

    @Action
    boolean receiveDecision(@IndexOf("rm") int r) {
        if (tm == Phase.WORKING) {
            return false;
        }
        rm[r] = tm;
        return true;
    }

    @Invariant
    boolean consistent() {
        return count(Phase.COMMITTED) == 0 || count(Phase.ABORTED) == 0;
    }

    @Reachable
    boolean allCommitted() {
        return count(Phase.COMMITTED) == rm.length;
    }

    private int count(Phase wanted) {
        int count = 0;
        for (Phase phase : rm) {
            count += phase == wanted ? 1 : 0;
        }
        return count;
    }
}
