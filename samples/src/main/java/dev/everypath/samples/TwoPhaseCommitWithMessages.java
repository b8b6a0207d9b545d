package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * {@link TwoPhaseCommit} with its flags replaced by a set of messages. It has the same states, and shows what the
 * more natural form costs.
 */
@Model
public class TwoPhaseCommitWithMessages {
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

    sealed interface Message {}

    record Prepared(int rm) implements Message {}

    record Commit() implements Message {}

    record Abort() implements Message {}

    final Rm[] rm;
    Tm tm = Tm.INIT;

    /** The resource managers that the transaction manager knows to be prepared. */
    final Set<Integer> ready = new HashSet<>();

    /** A message stays here, so it can be received at any later time and any number of times. */
    final Set<Message> sent = new HashSet<>();

    public TwoPhaseCommitWithMessages(int managers) {
        rm = new Rm[managers];
        Arrays.fill(rm, Rm.WORKING);
    }

    @Action
    boolean prepare(@IndexOf("rm") int r) {
        if (rm[r] != Rm.WORKING) {
            return false;
        }
        rm[r] = Rm.PREPARED;
        sent.add(new Prepared(r));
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
        if (tm != Tm.INIT || !sent.contains(new Prepared(r))) {
            return false;
        }
        ready.add(r);
        return true;
    }

    @Action
    boolean decideCommit() {
        if (tm != Tm.INIT || ready.size() < rm.length) {
            return false;
        }
        tm = Tm.COMMITTED;
        sent.add(new Commit());
        return true;
    }

    @Action
    boolean decideAbort() {
        if (tm != Tm.INIT) {
            return false;
        }
        tm = Tm.ABORTED;
        sent.add(new Abort());
        return true;
    }

    @Action
    boolean receiveCommit(@IndexOf("rm") int r) {
        if (!sent.contains(new Commit())) {
            return false;
        }
        rm[r] = Rm.COMMITTED;
        return true;
    }

    @Action
    boolean receiveAbort(@IndexOf("rm") int r) {
        if (!sent.contains(new Abort())) {
            return false;
        }
        rm[r] = Rm.ABORTED;
        return true;
    }

    @Invariant
    boolean consistent() {
        return count(Rm.COMMITTED) == 0 || count(Rm.ABORTED) == 0;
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
