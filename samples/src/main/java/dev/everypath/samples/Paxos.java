package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.Reachable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Single-decree Paxos: three acceptors choose one of two values, whatever ballots are started and whenever messages
 * arrive.
 *
 * <p>The network is the set of all messages ever sent. An action takes the one that it receives with {@link From}, and
 * the parameter's type says which kind.
 */
@Model
public class Paxos {
    private static final int NO_BALLOT = -1;
    private static final int QUORUM = 2;

    enum Value {
        RED,
        BLUE
    }

    record Vote(int ballot, Value value) {}

    sealed interface Message {}

    /** Phase 1a. */
    record Prepare(int ballot) implements Message {}

    /** Phase 1b. */
    record Promise(int acceptor, int ballot, Optional<Vote> lastVote) implements Message {}

    /** Phase 2a. */
    record Accept(int ballot, Value value) implements Message {}

    /** Phase 2b. */
    record Accepted(int acceptor, Vote vote) implements Message {}

    static class Acceptor {
        int promised = NO_BALLOT;
        Optional<Vote> lastVote = Optional.empty();
    }

    final Acceptor[] acceptors = {new Acceptor(), new Acceptor(), new Acceptor()};
    final Set<Message> sent = new HashSet<>();

    private final int lastBallot;

    public Paxos(int lastBallot) {
        this.lastBallot = lastBallot;
    }

    @Action
    void prepare(@Range(maxFrom = "lastBallot") int ballot) {
        sent.add(new Prepare(ballot));
    }

    @Action
    boolean promise(@From("sent") Prepare prepare, @IndexOf("acceptors") int a) {
        Acceptor acceptor = acceptors[a];
        if (prepare.ballot() <= acceptor.promised) {
            return false;
        }
        acceptor.promised = prepare.ballot();
        sent.add(new Promise(a, prepare.ballot(), acceptor.lastVote));
        return true;
    }

    /** The leader of a ballot has heard from a quorum. It is free to choose only if neither of them has voted. */
    @Action
    boolean propose(@From("sent") Promise first, @From("sent") Promise second, Value value) {
        int ballot = first.ballot();
        if (second.ballot() != ballot || first.acceptor() >= second.acceptor() || hasProposal(ballot)) {
            return false;
        }
        Optional<Vote> latest = Stream.concat(first.lastVote().stream(), second.lastVote().stream())
                .max(Comparator.comparingInt(Vote::ballot));
        if (latest.isPresent() && latest.get().value() != value) {
            return false;
        }
        sent.add(new Accept(ballot, value));
        return true;
    }

    @Action
    boolean vote(@From("sent") Accept accept, @IndexOf("acceptors") int a) {
        Acceptor acceptor = acceptors[a];
        if (accept.ballot() < acceptor.promised) {
            return false;
        }
        Vote vote = new Vote(accept.ballot(), accept.value());
        acceptor.promised = accept.ballot();
        acceptor.lastVote = Optional.of(vote);
        sent.add(new Accepted(a, vote));
        return true;
    }

    @Invariant
    boolean agreement() {
        return !(chosen(Value.RED) && chosen(Value.BLUE));
    }

    @Reachable
    boolean somethingChosen() {
        return chosen(Value.RED) || chosen(Value.BLUE);
    }

    @Proposition
    boolean chosen(Value value) {
        for (int ballot = 0; ballot <= lastBallot; ballot++) {
            if (supporters(new Vote(ballot, value)) >= QUORUM) {
                return true;
            }
        }
        return false;
    }

    private int supporters(Vote vote) {
        int count = 0;
        for (int a = 0; a < acceptors.length; a++) {
            count += sent.contains(new Accepted(a, vote)) ? 1 : 0;
        }
        return count;
    }

    private boolean hasProposal(int ballot) {
        return sent.contains(new Accept(ballot, Value.RED)) || sent.contains(new Accept(ballot, Value.BLUE));
    }
}
