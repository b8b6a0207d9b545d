package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.temporal.graph.Labels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs an {@link Automaton} on the labels of the graph. Each guard is decided once for each letter. */
public final class AutomatonWatcher implements Watcher {
    private final Automaton automaton;
    private final Labels labels;
    private final boolean guardsMayFail;
    private final BitSet finalPhases = new BitSet();
    private final Turn[][] @Nullable [] byPhaseAndLetter;

    /**
     * Watches the graph of these labels.
     *
     * @param everyRunGoesOn whether each finite run is the start of a fair, infinite one; only then can it be final
     * @param guardsMayFail whether the guards are the user's own, so that a failure in one makes the model invalid
     */
    public AutomatonWatcher(Automaton automaton, Labels labels, boolean everyRunGoesOn, boolean guardsMayFail) {
        this.automaton = automaton;
        this.labels = labels;
        this.guardsMayFail = guardsMayFail;
        this.byPhaseAndLetter = new Turn[automaton.states()][0][];
        for (int phase = 0; phase < automaton.states(); phase++) {
            finalPhases.set(phase, everyRunGoesOn && automaton.acceptsAnything(phase));
        }
    }

    @Override
    public int phases() {
        return automaton.states();
    }

    @Override
    public long allMarks() {
        return automaton.allMarks();
    }

    @Override
    public Turn[] turns(int phase, int state) {
        int letter = labels.numberAt(state);
        if (letter >= byPhaseAndLetter[phase].length) {
            byPhaseAndLetter[phase] = Arrays.copyOf(byPhaseAndLetter[phase], 2 * letter + 1);
        }
        Turn[] turns = byPhaseAndLetter[phase][letter];
        if (turns == null) {
            turns = decide(phase, state);
            byPhaseAndLetter[phase][letter] = turns;
        }
        return turns;
    }

    @Override
    public Turn[] knownTurns(int phase, int state) {
        return Objects.requireNonNull(byPhaseAndLetter[phase][labels.knownNumberAt(state)]);
    }

    /** Lets workers {@link #tryToRead} the states that the graph has now. */
    void reserve() {
        labels.reserve();
    }

    /** Any worker may call it. If it says true, the turns are {@linkplain #knownTurns known}. */
    boolean tryToRead(int worker, int phase, int state) {
        int letter = labels.tryToLabel(worker, state);
        return letter >= 0 && letter < byPhaseAndLetter[phase].length && byPhaseAndLetter[phase][letter] != null;
    }

    /** For each phase, the number of its strongly connected component; or -1 if no cycle in that is accepted. */
    int[] recurrentGroups() {
        StrongComponents components = automaton.components();
        long[] marks = new long[components.count()];
        for (int phase = 0; phase < phases(); phase++) {
            int group = components.of(phase);
            for (Automaton.Edge edge : automaton.edges().get(phase)) {
                if (components.of(edge.target()) == group) {
                    marks[group] |= edge.marks();
                }
            }
        }
        return IntStream.range(0, phases())
                .map(phase -> components.isOnCycle(phase) && (allMarks() & ~marks[components.of(phase)]) == 0
                        ? components.of(phase)
                        : -1)
                .toArray();
    }

    private Turn[] decide(int phase, int state) {
        Set<Turn> turns = new LinkedHashSet<>();
        for (Automaton.Edge edge : automaton.edges().get(phase)) {
            if (guardsMayFail) {
                labels.require(edge.guard(), state);
            }
            if (labels.at(state).satisfies(edge.guard())) {
                turns.add(new Turn(edge.target(), edge.marks(), finalPhases.get(edge.target())));
            }
        }
        // A depth-first search tries first what brings acceptance nearer.
        return turns.stream()
                .filter(turn -> turns.stream().noneMatch(other -> outdoes(other, turn)))
                .sorted(Comparator.comparing((Turn turn) -> !turn.isFinal())
                        .thenComparingInt(turn -> -Long.bitCount(turn.marks()))
                        .thenComparing(turn -> turn.phase() == phase))
                .toArray(Turn[]::new);
    }

    private static boolean outdoes(Turn better, Turn turn) {
        return better.phase() == turn.phase()
                && better.marks() != turn.marks()
                && (turn.marks() & ~better.marks()) == 0;
    }
}
