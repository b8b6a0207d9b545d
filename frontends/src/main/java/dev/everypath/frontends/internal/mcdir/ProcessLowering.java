package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a type of the engine from one process. Where an edge does things in another order than the engine, it becomes several,
 * joined by locations at which no process ever rests.
 */
final class ProcessLowering {
    private final Declarations all;
    private final Instance process;
    private final List<List<Edge>> edges = new ArrayList<>();

    /** For each location that a d_step passes through, the copy in which only the first enabled edge counts. */
    private final Map<Integer, Integer> insideCopies = new HashMap<>();

    private final Deque<Integer> uncopied = new ArrayDeque<>();

    /** The part of an edge that is still being put together. */
    private final class Draft {
        private final Way way;
        private int location;
        private Expr guard;
        private @Nullable Transfer transfer;
        private List<Effect> effects = new ArrayList<>();
        private List<Integer> rivals = List.of();
        private String text = "";

        Draft(Way way, int location, Expr guard) {
            this.way = way;
            this.location = location;
            this.guard = guard;
        }

        void end(int target, Edge.Continuation continuation) {
            Edge edge = new Edge(
                    guard,
                    transfer,
                    effects,
                    target,
                    continuation,
                    rivals,
                    text,
                    way.arc().origin());
            all.bulk.add(Parts.of(edge), way.arc().json()::reject);
            edges.get(location).add(edge);
        }

        /** Ends this edge at a new location, and begins the next one there. */
        void goOn(Edge.Continuation continuation) {
            int next = newLocation();
            end(next, continuation);
            resumeAt(next);
        }

        void resumeAt(int next) {
            location = next;
            guard = Build.TRUE;
            transfer = null;
            effects = new ArrayList<>();
            rivals = List.of();
            text = "";
        }
    }

    private ProcessLowering(Declarations all, Instance process) {
        this.all = all;
        this.process = process;
    }

    static ProcessType type(Declarations all, Instance process) {
        return new ProcessLowering(all, process).lower();
    }

    private ProcessType lower() {
        int restingPlaces = process.isDynamic() ? 1 : process.locationCount();
        IntStream.range(0, restingPlaces).forEach(place -> newLocation());
        restingLocations().stream().forEach(this::lowerResting);
        addWakeUps();
        while (!uncopied.isEmpty()) {
            lowerInside(uncopied.pop());
        }
        List<Location> locations = new ArrayList<>();
        for (int place = 0; place < edges.size(); place++) {
            locations.add(new Location(
                    edges.get(place),
                    place < restingPlaces && (process.isDynamic() || process.isValidEnd(process.traded(place)))));
        }
        return new ProcessType(
                process.name,
                List.of(),
                process.isDynamic() ? List.of() : List.copyOf(process.locals.variables.values()),
                List.of(),
                process.isDynamic() ? List.of() : process.locals.setup,
                locations,
                null,
                Fields.origin(process.json),
                false);
    }

    /** All but those that only a d_step leads to. */
    private BitSet restingLocations() {
        BitSet resting = new BitSet();
        resting.set(0, process.locationCount());
        process.arcs.forEach(arc -> resting.clear(arc.to()));
        process.arcs.stream().filter(arc -> !arc.is("dstep") || arc.has("recv")).forEach(arc -> resting.set(arc.to()));
        resting.set(process.initial);
        if (process.isDynamic()) {
            all.processes.stream()
                    .flatMap(other -> other.arcs.stream())
                    .flatMap(arc -> arc.part("run").stream())
                    .mapToLong(run -> Fields.number(run, "entry"))
                    .filter(entry -> entry >= 0 && entry < process.locationCount())
                    .forEach(entry -> resting.set((int) entry));
        }
        return resting;
    }

    private void lowerResting(int location) {
        int place = process.restingPlace(location);
        int first = edges.get(place).size();
        List<Way> ways = ways(location, false);
        for (Way way : ways) {
            Draft draft = new Draft(way, place, way.guard());
            draft.rivals =
                    rivals(way, ways).stream().map(rival -> first + rival).toList();
            if (way.awaitsSender()) {
                receive(draft);
            } else if (way.isRendezvous()) {
                offer(draft);
            } else {
                alone(draft, List.of());
            }
        }
    }

    /** The engine lets no edge yield inside a d_step, so the guards say it. */
    private void lowerInside(int location) {
        List<Way> ways =
                ways(location, true).stream().filter(way -> !way.awaitsSender()).toList();
        int place = Objects.requireNonNull(insideCopies.get(location));
        for (Way way : ways) {
            List<Expr> unrivalled = rivals(way, ways).stream()
                    .map(rival -> Expr.not(ways.get(rival).readiness()))
                    .toList();
            Draft draft = new Draft(way, place, after(unrivalled, way.guard()));
            if (way.isRendezvous()
                    || way.arc()
                            .part("send")
                            .filter(send -> Fields.has(send, "sel"))
                            .isPresent()) {
                draft.guard = after(unrivalled, way.readiness());
                draft.effects.add(
                        new Effect.Require(
                                Build.FALSE,
                                "a d_step cannot go on with a rendezvous, or with a send to a channel that is chosen by value"));
                draft.end(0, Edge.Continuation.YIELD);
            } else {
                alone(draft, unrivalled);
            }
        }
    }

    private static Expr after(List<Expr> tests, Expr last) {
        return Build.all(Stream.concat(tests.stream(), Stream.of(last)).toList());
    }

    private List<Way> ways(int location, boolean isInside) {
        return process.leaving(location).stream()
                .flatMap(arc -> Way.of(all, process, arc, isInside).stream())
                .toList();
    }

    private List<Integer> rivals(Way way, List<Way> ways) {
        if (!way.arc().mayYield()) {
            return List.of();
        }
        all.bulk.add(ways.size(), way.arc().json()::reject);
        List<Integer> rivals = IntStream.range(0, ways.size())
                .filter(rival -> way.yieldsTo(ways.get(rival)))
                .boxed()
                .toList();
        // The engine tests a rival's readiness anew for each edge that yields to it.
        rivals.forEach(rival ->
                all.bulk.add(List.of(ways.get(rival).readiness()), way.arc().json()::reject));
        return rivals;
    }

    private void alone(Draft draft, List<Expr> unrivalled) {
        Way way = draft.way;
        depart(draft, way.assertion());
        boolean transferComesLater = way.comesLater();
        if (transferComesLater) {
            draft.guard = after(unrivalled, way.readiness());
        }
        tidy(draft);
        start(draft);
        if (transferComesLater) {
            draft.goOn(Edge.Continuation.INDIVISIBLE);
        }
        draft.transfer = way.transfer();
        draft.effects.addAll(way.bindings());
        draft.effects.addAll(way.effects());
        arrive(draft);
    }

    /** Without the channel {@code turn}, no sender has anything to do after its rendezvous. */
    private void offer(Draft draft) {
        Way way = draft.way;
        Arc arc = way.arc();
        draft.transfer = way.transfer();
        depart(draft, way.assertion());
        if (all.turn == null) {
            draft.end(process.restingPlace(arc.to()), Edge.Continuation.YIELD);
            return;
        }
        int waiting = newLocation();
        draft.end(waiting, Edge.Continuation.YIELD);
        resumeAfterRendezvous(draft, waiting, 0);
        arrive(draft);
        for (Instance receiver : all.atomicReceivers) {
            if (!receiver.equals(process)) {
                resumeAfterRendezvous(draft, waiting, receiver.index + 1);
                giveTurnBack(draft, receiver);
            }
        }
    }

    /** The receiver passes the turn with 0, or with its number if it wants the turn back. */
    private void resumeAfterRendezvous(Draft draft, int waiting, int word) {
        draft.resumeAt(waiting);
        draft.transfer = awaitTurn(word);
        tidy(draft);
        draft.effects.addAll(draft.way.effects());
    }

    private void giveTurnBack(Draft draft, Instance receiver) {
        if (draft.way.arc().is("dstep")) {
            arrive(draft);
            return;
        }
        draft.effects.addAll(all.giveTurn(receiver));
        draft.goOn(Edge.Continuation.ATOMIC);
        draft.transfer = passTurn(-receiver.index - 1);
        draft.end(process.restingPlace(draft.way.arc().to()), Edge.Continuation.YIELD);
    }

    private void receive(Draft draft) {
        Way way = draft.way;
        Arc arc = way.arc();
        if (arc.has("assert") || arc.is("dstep") || arc.hasEffects()) {
            all.warnings.add(
                    arc.json().path()
                            + ": in a rendezvous the receiver only takes the message; as in mcd, the rest of its edge is ignored");
        }
        draft.transfer = way.transfer();
        depart(draft, List.of());
        draft.effects.addAll(way.bindings());
        boolean isAtomic = arc.is("atomic");
        if (all.turn == null) {
            draft.effects.addAll(all.giveTurn(isAtomic ? process : null));
            draft.end(process.restingPlace(arc.to()), isAtomic ? Edge.Continuation.ATOMIC : Edge.Continuation.YIELD);
            return;
        }
        draft.goOn(Edge.Continuation.ATOMIC);
        draft.transfer = passTurn(isAtomic ? process.index + 1 : 0);
        draft.end(process.restingPlace(arc.to()), Edge.Continuation.YIELD);
    }

    private void addWakeUps() {
        if (all.turn != null) {
            process.arcs.stream()
                    .filter(all::receivesAtomically)
                    .map(arc -> process.restingPlace(arc.to()))
                    .distinct()
                    .forEach(place -> edges.get(place)
                            .add(new Edge(
                                    Build.TRUE,
                                    awaitTurn(-process.index - 1),
                                    List.of(),
                                    place,
                                    Edge.Continuation.ATOMIC,
                                    List.of(),
                                    "",
                                    null)));
        }
    }

    private Transfer passTurn(int word) {
        return new Transfer.Send(
                new Expr.ChannelId(Objects.requireNonNull(all.turn)), List.of(Expr.constant(word)), false);
    }

    private Transfer awaitTurn(int word) {
        return new Transfer.Receive(
                new Expr.ChannelId(Objects.requireNonNull(all.turn)),
                List.of(Optional.of(Expr.constant(word))),
                false,
                false);
    }

    private void depart(Draft draft, List<Effect> assertion) {
        Arc arc = draft.way.arc();
        draft.text = arc.text();
        draft.effects.addAll(assertion);
        draft.effects.addAll(all.move(process, arc.from(), arc.to()));
    }

    /** Leaves the process table, and empties channels. */
    private void tidy(Draft draft) {
        if (draft.way.arc().is("leave")) {
            draft.effects.addAll(Objects.requireNonNull(all.table).removeLast());
        }
        for (Channel channel : draft.way.clearedChannels()) {
            draft.goOn(Edge.Continuation.INDIVISIBLE);
            all.bulk.add(channel.fields().size(), draft.way.arc().json()::reject);
            int emptying = draft.location;
            draft.transfer = new Transfer.Receive(
                    new Expr.ChannelId(channel),
                    Collections.nCopies(channel.fields().size(), Optional.empty()),
                    false,
                    false);
            draft.end(emptying, Edge.Continuation.INDIVISIBLE);
            draft.resumeAt(emptying);
        }
    }

    /** Starts the first dormant process of the pool, if the edge runs one. */
    private void start(Draft draft) {
        List<Way.Start> starts = draft.way.starts();
        if (starts.isEmpty()) {
            return;
        }
        draft.goOn(Edge.Continuation.INDIVISIBLE);
        int choosing = draft.location;
        int started = newLocation();
        for (Way.Start start : starts) {
            draft.guard = start.isDormant();
            draft.effects.addAll(start.effects());
            draft.end(started, Edge.Continuation.INDIVISIBLE);
            draft.resumeAt(choosing);
        }
        draft.effects.add(new Effect.Require(
                Build.FALSE,
                Ending.PROCESS_BUDGET + ": a run finds no dormant process in its pool of " + starts.size()));
        draft.end(started, Edge.Continuation.INDIVISIBLE);
        draft.resumeAt(started);
    }

    private void arrive(Draft draft) {
        Arc arc = draft.way.arc();
        if (arc.is("dstep")) {
            draft.end(insideCopy(arc.to()), Edge.Continuation.INDIVISIBLE);
        } else {
            draft.effects.addAll(all.giveTurn(arc.is("atomic") ? process : null));
            draft.end(
                    process.restingPlace(arc.to()),
                    arc.is("atomic") ? Edge.Continuation.ATOMIC : Edge.Continuation.YIELD);
        }
    }

    private int insideCopy(int location) {
        return insideCopies.computeIfAbsent(location, unseen -> {
            uncopied.add(location);
            return newLocation();
        });
    }

    private int newLocation() {
        edges.add(new ArrayList<>());
        return edges.size() - 1;
    }
}
