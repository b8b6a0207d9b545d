package dev.everypath.dsl;

import dev.everypath.dsl.internal.history.Completed;
import dev.everypath.dsl.internal.history.Linearization;
import dev.everypath.dsl.internal.history.Pending;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The operations that numbered clients have invoked on one object, and the responses that they got.
 *
 * <pre>{@code
 * @Invariant boolean linearizable() { return history.isLinearizable(new Register()); }
 * }</pre>
 *
 * <p>It only grows, so a model must limit its {@link #size}. It keeps of time only which operations ended before which
 * began: those whose {@code end} is less than the other's {@code start}.
 *
 * @param <O> an operation with its arguments, as a value
 * @param <R> a result, as a value
 * @since 0.1
 */
public final class History<O, R> {
    private final Set<Completed<O, R>> completed = new HashSet<>();
    private final Set<Pending<O>> pending = new HashSet<>();

    /** Makes an empty one. */
    public History() {}

    /**
     * Records that a client begins an operation.
     *
     * @throws IllegalStateException if it is still waiting; a client that gives up must go on under a new number
     */
    public void invoke(int client, O operation) {
        if (isWaiting(client)) {
            throw new IllegalStateException("client " + client + " invokes an operation while it waits for another");
        }
        int start = 0;
        for (Completed<O, R> earlier : completed) {
            start = Math.max(start, earlier.end() + 1);
        }
        pending.add(new Pending<>(start, client, operation));
    }

    /**
     * Records that a client gets the result of its operation.
     *
     * @throws IllegalStateException if it is not waiting
     */
    public void respond(int client, R result) {
        Pending<O> call = callOf(client);
        if (call == null) {
            throw new IllegalStateException("client " + client + " gets a response, but waits for none");
        }
        int end = latestStart();
        pending.remove(call);
        completed.add(new Completed<>(call.start(), end, client, call.operation(), result));
    }

    /** Whether a client has invoked an operation, and has had no response. */
    public boolean isWaiting(int client) {
        return callOf(client) != null;
    }

    /** How many operations have been invoked. */
    public int size() {
        return completed.size() + pending.size();
    }

    /**
     * Whether each operation can have taken effect at one moment between its invocation and its response, with the
     * results that the specification gives. One that has no response may have taken effect or not.
     *
     * @throws IllegalArgumentException if the specification gives a state that can change
     */
    public <S> boolean isLinearizable(SequentialSpec<S, O, R> specification) {
        return Linearization.exists(completed, pending, specification);
    }

    private @Nullable Pending<O> callOf(int client) {
        for (Pending<O> call : pending) {
            if (call.client() == client) {
                return call;
            }
        }
        return null;
    }

    private int latestStart() {
        int latest = 0;
        for (Pending<O> call : pending) {
            latest = Math.max(latest, call.start());
        }
        for (Completed<O, R> call : completed) {
            latest = Math.max(latest, call.start());
        }
        return latest;
    }
}
