package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.buchi.Reading;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.temporal.Turnout;
import dev.everypath.engine.internal.temporal.graph.Letter;
import dev.everypath.engine.internal.translate.Translator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides an LTL formula or a claim on one path. */
final class RunFormula {
    private final Conventions conventions;
    private final Temporal temporal;
    private final Strength imposed;
    private final StateSpace space;
    private final Automaton violations;

    /**
     * What a loop is like.
     *
     * @param excuse null if the run violates the property; otherwise empty, or why it does not count
     */
    record Lap(Trace.Loop loop, @Nullable String excuse) {}

    RunFormula(Checkable model, Temporal temporal, Strength imposed) {
        this.conventions = model.conventions();
        this.temporal = temporal;
        this.imposed = imposed;
        space = model.stateSpace(Stream.concat(temporal.propositions().stream(), conventions.fairnessSets().stream())
                .map(Proposition::atom)
                .toList());
        violations = temporal instanceof Temporal.Claim claim
                ? claim.automaton()
                : Translator.translate(((Temporal.Stated) temporal).formula().negated(), () -> {});
    }

    StateSpace space() {
        return space;
    }

    /** Whether a finite path violates the property however it goes on. */
    boolean isBrokenBy(List<Spot> path) {
        return conventions.repeatsDeadEnds(temporal)
                && conventions.fairnessSets().isEmpty()
                && new Reading(violations, letters(path)).acceptsEveryContinuation();
    }

    /** The path ends in the state that it was in after {@code loopStart} steps. */
    Lap judge(List<Spot> path, int loopStart) {
        List<BitSet> letters = letters(path.subList(0, loopStart));
        int stem = letters.size();
        letters.addAll(letters(path.subList(loopStart, path.size() - 1)));
        Turnout turnout = turnout(path.subList(loopStart, path.size()));
        boolean isDeadEnd = path.get(loopStart).isDeadEnd();
        Trace.Loop loop = turnout.loop(loopStart, isDeadEnd);
        if (!new Reading(violations, letters).accepts(stem)) {
            return new Lap(loop, "");
        } else if (isDeadEnd && !conventions.repeatsDeadEnds(temporal) && !conventions.stuttering()) {
            return new Lap(loop, "it ends, and only endless runs count");
        }
        boolean isFair = turnout.isFair(actor -> space.fairnessOf(actor, imposed))
                && meetsFairnessSets(letters.subList(stem, letters.size()));
        return new Lap(loop, isFair ? null : "its loop is not fair");
    }

    private List<BitSet> letters(List<Spot> spots) {
        int[] atoms = IntStream.range(
                        0,
                        temporal.propositions().size()
                                + conventions.fairnessSets().size())
                .toArray();
        List<BitSet> letters = new ArrayList<>();
        for (Spot spot : spots) {
            PlainState state = spot.stored();
            if (state != null) {
                letters.add(Letter.of(state, atoms).truths());
            }
        }
        return letters;
    }

    private boolean meetsFairnessSets(List<BitSet> loop) {
        BitSet met = new BitSet();
        loop.forEach(met::or);
        int first = temporal.propositions().size();
        return met.nextClearBit(first) >= first + conventions.fairnessSets().size();
    }

    private static Turnout turnout(List<Spot> lap) {
        Turnout turnout = new Turnout();
        PlainState from = Objects.requireNonNull(lap.get(0).stored());
        List<StepLabel> hops = new ArrayList<>();
        for (Spot spot : lap.subList(1, lap.size())) {
            hops.add(spot.arrival().label());
            PlainState to = spot.stored();
            if (to != null) {
                List<Move> possible = from.moves().stream()
                        .filter(move -> move.target() != null)
                        .toList();
                Move taken = possible.stream()
                        .filter(move -> to.equals(move.target())
                                && move.hops().stream()
                                        .map(Move.Hop::label)
                                        .toList()
                                        .equals(hops))
                        .findFirst()
                        .orElseGet(() -> Move.to(to, StepLabel.PAUSE));
                turnout.note(possible, taken);
                from = to;
                hops.clear();
            }
        }
        return turnout;
    }
}
