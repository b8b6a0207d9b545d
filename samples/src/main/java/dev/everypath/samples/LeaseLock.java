package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.Timers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Three clients each want to write once to a storage service, under a lock that is leased for a time.
 *
 * <p>The clocks are perfect, and no two clients ever hold the lease together. That is not enough: a write can be
 * delayed until its lease is over. So each lease has a fencing token, greater than all before it, and the storage
 * refuses a token that is less than one it has seen.
 */
@Model(allowDeadlock = true)
public class LeaseLock {
    private static final int CLIENTS = 3;
    private static final int LOCK_SERVICE = 3;
    private static final int STORAGE = 4;
    private static final int LEASE_TICKS = 2;

    sealed interface Message extends Addressed {}

    record Acquire(int from, int to) implements Message {}

    record Grant(int from, int to, int token) implements Message {}

    record Write(int from, int to, int token) implements Message {}

    /** The client and the lock service each time the lease for themselves. */
    sealed interface Timer {}

    record Held(int client) implements Timer {}

    record Lent() implements Timer {}

    static class LockService {
        boolean taken;
        int lastToken;
    }

    static class Storage {
        int highestToken;

        /** The token of each write that took effect. */
        final List<Integer> written = new ArrayList<>();
    }

    final boolean[] asked = new boolean[CLIENTS];
    final boolean[] granted = new boolean[CLIENTS];
    final LockService lock = new LockService();
    final Storage storage = new Storage();
    final Network<Message> network = Network.unordered();
    final Timers<Timer> timers = new Timers<>();

    /** The client counts from now, since it cannot know how long the grant will be on its way. */
    @Action
    boolean ask(@IndexOf("asked") int client) {
        if (asked[client]) {
            return false;
        }
        asked[client] = true;
        timers.start(new Held(client), LEASE_TICKS);
        network.send(new Acquire(client, LOCK_SERVICE));
        return true;
    }

    /** A request waits while the lock is taken. */
    @Action
    boolean grant(@From("network") Acquire request) {
        if (lock.taken) {
            return false;
        }
        network.receive(request);
        lock.taken = true;
        lock.lastToken++;
        timers.start(new Lent(), LEASE_TICKS);
        network.send(new Grant(LOCK_SERVICE, request.from(), lock.lastToken));
        return true;
    }

    /** The client is careful, and writes only if its lease still runs. */
    @Action
    void useLease(@From("network") Grant grant) {
        network.receive(grant);
        int client = grant.to();
        granted[client] = true;
        if (holdsLease(client)) {
            network.send(new Write(client, STORAGE, grant.token()));
        }
    }

    @Action
    void store(@From("network") Write write) {
        network.receive(write);
        if (accepts(write)) {
            storage.highestToken = Math.max(storage.highestToken, write.token());
            storage.written.add(write.token());
        }
    }

    boolean accepts(Write write) {
        return write.token() >= storage.highestToken;
    }

    @Action
    boolean tick() {
        return timers.tick();
    }

    @Action
    void expire(@From("timers") Lent lease) {
        timers.stop(lease);
        lock.taken = false;
    }

    @Invariant
    boolean oneHolder() {
        return IntStream.range(0, CLIENTS).filter(this::holdsLease).count() <= 1;
    }

    /** No holder overwrites the work of a later one. */
    @Invariant
    boolean noStaleWrite() {
        return storage.written.equals(storage.written.stream().sorted().toList());
    }

    @Reachable
    boolean everyoneWrites() {
        return storage.written.size() == CLIENTS;
    }

    private boolean holdsLease(int client) {
        return granted[client] && timers.isRunning(new Held(client));
    }

    /** The bug: the storage trusts the clients to write only under their leases. */
    @Model(allowDeadlock = true)
    public static class Unfenced extends LeaseLock {
        @Override
        boolean accepts(Write write) {
            return true;
        }
    }
}
