package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.datum.Datum;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every state that the model can be in after the events so far. An event is opened when it may have happened and
 * closed when it must have, so events that are open together may have happened in any order.
 */
final class Follower {
    /** A state, and the open events that have happened on the way to it. */
    private record Guess(PlainState state, BitSet happened) {
        Guess with(PlainState next, int slot, boolean has) {
            BitSet changed = (BitSet) happened.clone();
            changed.set(slot, has);
            return new Guess(next, changed);
        }
    }

    private record Saying(@Nullable Cue cue, Datum state) {}

    /** An event, and the names that all of its explanations have in common. */
    private static final class Open {
        final Event event;
        final long end;

        @Nullable
        Set<String> names;

        Open(Event event, long end) {
            this.event = event;
            this.end = end;
        }
    }

    private final Vocabulary vocabulary;
    private final long budget;
    private final Runnable checkpoint;
    private final RecentMoves all = new RecentMoves(PlainState::moves);
    private final @Nullable RecentMoves silent;
    private final List<@Nullable Open> open = new ArrayList<>();
    private Set<Guess> guesses = new LinkedHashSet<>();
    private Set<Guess> tried = Set.of();
    private boolean isJava;
    private boolean hasDroppedAny;
    private @Nullable Fault modelError;

    /**
     * Starts in all the initial states.
     *
     * @param budget the most states that it tries for one event
     * @param checkpoint is called now and then, and may throw
     */
    Follower(StateSpace space, Silence silence, Vocabulary vocabulary, long budget, Runnable checkpoint) {
        this.vocabulary = vocabulary;
        this.budget = budget;
        this.checkpoint = checkpoint;
        CallFilter maybeSilent = silence.filter();
        silent = silence.isNone()
                ? null
                : new RecentMoves(state -> moves(state, maybeSilent).stream()
                        .filter(vocabulary::isSilent)
                        .toList());
        Iterator<Move> starts = space.initialMoves().iterator();
        for (long seen = 0; seen < budget && starts.hasNext(); seen++) {
            checkpoint.run();
            PlainState state = target(starts.next());
            if (state != null) {
                guesses.add(new Guess(state, new BitSet()));
            }
        }
        hasDroppedAny = starts.hasNext();
        isJava = !guesses.isEmpty()
                && guesses.iterator().next().state().asObject().isPresent();
    }

    /** Returns what to close it by. Events must be closed in the order of their ends. */
    int open(Event event, long end) {
        int slot = open.indexOf(null);
        if (slot < 0) {
            slot = open.size();
            open.add(null);
        }
        open.set(slot, new Open(event, end));
        return slot;
    }

    /** False if nothing explains the event. */
    boolean close(int slot) {
        Set<Guess> reached = new LinkedHashSet<>();
        int[] twins = twinsBefore(slot);
        tried = guesses;
        Deque<Guess> queue = new ArrayDeque<>(guesses);
        while (!queue.isEmpty()) {
            checkpoint.run();
            Guess guess = queue.remove();
            if (guess.happened().get(slot)) {
                keep(guess.with(guess.state(), slot, false), reached);
            } else {
                extend(guess, slot, twins, reached, queue);
            }
        }
        if (reached.isEmpty()) {
            return false;
        }
        vocabulary.count(Objects.requireNonNullElse(Objects.requireNonNull(open.set(slot, null)).names, Set.of()));
        guesses = reached;
        return true;
    }

    /** The states in which the last event to be closed was tried, the nearest first. */
    List<PlainState> statesTried() {
        return tried.stream().map(Guess::state).distinct().toList();
    }

    boolean hasState() {
        return !guesses.isEmpty();
    }

    /** Whether the budget has made it forget a state that the model could be in. */
    boolean hasDroppedAny() {
        return hasDroppedAny;
    }

    /** The first failure of the model that has kept a step from being followed. */
    @Nullable
    Fault modelError() {
        return modelError;
    }

    /**
     * For each slot, the event that says the same and ends last before it, or -1. Taking such twins in the order of their
     * ends loses no run, and spares trying every subset of them.
     */
    private int[] twinsBefore(int closing) {
        int[] twins = new int[open.size()];
        if (twins.length == 1) {
            twins[0] = -1;
            return twins;
        }
        List<Integer> slots = IntStream.range(0, open.size())
                .filter(slot -> open.get(slot) != null)
                .boxed()
                .sorted(Comparator.comparingLong(slot -> slot == closing ? Long.MIN_VALUE : entry(slot).end))
                .toList();
        Map<Saying, Integer> latest = new HashMap<>();
        for (int slot : slots) {
            Event event = entry(slot).event;
            twins[slot] = Objects.requireNonNullElse(latest.put(new Saying(event.cue(), event.state()), slot), -1);
        }
        return twins;
    }

    private Open entry(int slot) {
        return Objects.requireNonNull(open.get(slot));
    }

    private void extend(Guess guess, int closing, int[] twins, Set<Guess> reached, Deque<Guess> queue) {
        for (int slot = 0; slot < open.size(); slot++) {
            Open entry = open.get(slot);
            if (entry != null
                    && !guess.happened().get(slot)
                    && (twins[slot] < 0 || guess.happened().get(twins[slot]))) {
                for (PlainState next : explanations(guess.state(), entry)) {
                    if (slot == closing) {
                        keep(new Guess(next, guess.happened()), reached);
                    } else {
                        enqueue(guess.with(next, slot, true), queue);
                    }
                }
            }
        }
        for (Move move : silent == null ? List.<Move>of() : silent.of(guess.state())) {
            PlainState next = target(move);
            if (next != null) {
                enqueue(new Guess(next, guess.happened()), queue);
            }
        }
    }

    private void enqueue(Guess guess, Deque<Guess> queue) {
        if (keep(guess, tried)) {
            queue.add(guess);
        }
    }

    private boolean keep(Guess guess, Set<Guess> kept) {
        if (kept.size() < budget) {
            return kept.add(guess);
        }
        hasDroppedAny |= !kept.contains(guess);
        return false;
    }

    private List<PlainState> explanations(PlainState state, Open entry) {
        Cue cue = entry.event.cue();
        List<PlainState> targets = new ArrayList<>();
        if (cue == null && entry.event.against(state).isEmpty()) {
            targets.add(state);
            entry.names = new HashSet<>();
        }
        for (Move move : moves(state, cue == null ? CallFilter.ALL : cue)) {
            PlainState next = cue == null || cue.fits(move) || isOfFailedSource(move) ? target(move) : null;
            if (next != null && entry.event.against(next).isEmpty()) {
                targets.add(next);
                if (entry.names == null) {
                    entry.names = vocabulary.namesOf(move);
                } else {
                    entry.names.retainAll(vocabulary.namesOf(move));
                }
            }
        }
        return targets;
    }

    /** An action whose arguments could not be listed has no call to compare. */
    private boolean isOfFailedSource(Move move) {
        return isJava && move.target() == null && move.hops().get(0).label().call() == null;
    }

    private List<Move> moves(PlainState state, CallFilter filter) {
        return isJava ? state.moves(filter) : all.of(state);
    }

    /** A step that breaks an assertion explains nothing. */
    private @Nullable PlainState target(Move move) {
        if (move.faultBits() == 0) {
            return move.target();
        }
        if (modelError == null) {
            modelError = move.faults().stream()
                    .filter(fault -> fault.kind() == Fault.Kind.MODEL_ERROR)
                    .findFirst()
                    .orElse(null);
        }
        return null;
    }
}
