package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Crashes;
import dev.everypath.dsl.FaultBudget;
import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.StepInvariant;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Raft's leader election among three servers that crash and restart. No term may have two leaders.
 *
 * <p>A server that times out starts a new term and asks the others for their votes. Each votes once in a term, and a
 * majority makes a leader. A run ends when the terms are used up, which is no deadlock.
 */
@Model(allowDeadlock = true)
public class RaftElection {
    enum Role {
        FOLLOWER,
        CANDIDATE,
        LEADER
    }

    sealed interface Message extends Addressed {
        int term();
    }

    record RequestVote(int from, int to, int term) implements Message {}

    record Vote(int from, int to, int term) implements Message {}

    record Elected(int term, int server) {}

    static class Server {
        int term;

        @Nullable
        Integer votedFor;

        @LostOnCrash
        Role role = Role.FOLLOWER;

        @LostOnCrash
        final Set<Integer> votes = new HashSet<>();
    }

    final Server[] servers = {new Server(), new Server(), new Server()};
    final Network<Message> network = Network.unordered();
    final Crashes crashes = new Crashes();
    final FaultBudget faults;

    /** No server reads this. It lets a property speak of leaders that have since crashed or stepped down. */
    final Set<Elected> elected = new HashSet<>();

    private final int lastTerm;

    public RaftElection(int lastTerm, int maxCrashes) {
        this.lastTerm = lastTerm;
        this.faults = new FaultBudget(maxCrashes);
    }

    /** Safety must not depend on how long the timeout is, so it can come at any moment and needs no timer. */
    @Action
    boolean timeOut(@IndexOf("servers") int s) {
        Server server = servers[s];
        if (!crashes.isUp(s) || server.role == Role.LEADER || server.term == lastTerm) {
            return false;
        }
        enterTerm(server, server.term + 1);
        server.role = Role.CANDIDATE;
        server.votedFor = s;
        server.votes.add(s);
        for (int other = 0; other < servers.length; other++) {
            if (other != s) {
                network.send(new RequestVote(s, other, server.term));
            }
        }
        return true;
    }

    @Action
    boolean answer(@From("network") RequestVote request) {
        if (!receive(request)) {
            return false;
        }
        Server server = servers[request.to()];
        if (request.term() == server.term && server.votedFor == null) {
            server.votedFor = request.from();
            network.send(new Vote(request.to(), request.from(), server.term));
        }
        return true;
    }

    @Action
    boolean count(@From("network") Vote vote) {
        if (!receive(vote)) {
            return false;
        }
        Server server = servers[vote.to()];
        if (vote.term() == server.term && server.role == Role.CANDIDATE) {
            server.votes.add(vote.from());
            if (server.votes.size() > servers.length / 2) {
                server.role = Role.LEADER;
                elected.add(new Elected(server.term, vote.to()));
            }
        }
        return true;
    }

    @Action
    boolean crash(@IndexOf("servers") int s) {
        return faults.spend() && crashes.crash(s, servers[s], new Server());
    }

    @Action
    boolean restart(@IndexOf("servers") int s) {
        return crashes.restart(s);
    }

    @Invariant
    boolean oneLeaderPerTerm() {
        return elected.stream().map(Elected::term).distinct().count() == elected.size();
    }

    @StepInvariant
    boolean termsNeverDecrease(RaftElection before) {
        for (int s = 0; s < servers.length; s++) {
            if (servers[s].term < before.servers[s].term) {
                return false;
            }
        }
        return true;
    }

    /** A protocol that never elects anyone would keep every other promise. */
    @Reachable
    boolean leaderInLastTerm() {
        return elected.stream().anyMatch(leader -> leader.term() == lastTerm);
    }

    /** What a server does first with any message. False if it is down, and the message must wait. */
    private boolean receive(Message message) {
        if (!crashes.isUp(message.to())) {
            return false;
        }
        network.receive(message);
        if (message.term() > servers[message.to()].term) {
            enterTerm(servers[message.to()], message.term());
        }
        return true;
    }

    private static void enterTerm(Server server, int term) {
        server.term = term;
        server.votedFor = null;
        server.role = Role.FOLLOWER;
        server.votes.clear();
    }

    /** The bug: {@code votedFor} is not written to disk, as if it were {@code @LostOnCrash}. A server can vote twice. */
    @Model(allowDeadlock = true)
    public static class VoteInMemory extends RaftElection {
        public VoteInMemory(int lastTerm, int maxCrashes) {
            super(lastTerm, maxCrashes);
        }

        @Override
        boolean crash(int s) {
            servers[s].votedFor = null;
            return super.crash(s);
        }
    }
}
