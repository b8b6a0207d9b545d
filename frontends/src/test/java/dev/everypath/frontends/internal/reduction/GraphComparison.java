package dev.everypath.frontends.internal.reduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds the reduced graphs of one model against its whole graph, for all that any check could find in them. */
final class GraphComparison {
    private static final int MOST_STATES = 400;

    private final Subject subject;
    private final StateSpace whole;
    private final StateSpace inOrder;
    private final PlainGraph full;
    private final Set<StateSpace> reduced = new LinkedHashSet<>();
    private int fewestStates;

    GraphComparison(Subject subject) {
        this.subject = subject;
        this.whole = subject.model().stateSpace(subject.atoms());
        this.inOrder = space(demand(false).withEveryOrder("it is the reference"));
        this.full = new PlainGraph(inOrder, true, MOST_STATES);
        this.fewestStates = full.size();
    }

    boolean isSmallEnough() {
        return full.size() <= MOST_STATES;
    }

    boolean hasModelError() {
        return full.hasModelError;
    }

    boolean hasDeadValues() {
        return !full.hasModelError && Set.copyOf(full.states).size() < full.size();
    }

    /** Whether leaving out orders saved a third of the states, on top of what dead variables did. */
    boolean leavesOutMuch() {
        return !full.hasModelError
                && 3 * fewestStates <= 2 * Set.copyOf(full.states).size();
    }

    void comparePlainPaths() {
        compareStatesThatDifferInDeadValues();
        StateSpace forSafety = space(demand(false));
        compare(forSafety);
        if (!forSafety.firesEveryAction()) {
            compare(space(demand(true)));
        }
    }

    /** Expands every reduced state on both paths. */
    void compareFastPaths() {
        reduced.add(inOrder);
        for (StateSpace space : reduced) {
            for (Encoding encoding = space.encoding(); encoding != null; ) {
                try {
                    compareFastPath(encoding);
                    encoding = null;
                } catch (Outgrown outgrown) {
                    encoding = outgrown.wider();
                }
            }
        }
    }

    private void compareStatesThatDifferInDeadValues() {
        Map<PlainState, List<Object>> behaviours = new HashMap<>();
        for (int state = 0; state < full.moves.size(); state++) {
            List<Object> behaviour = new ArrayList<>(List.of(full.letters.get(state)));
            full.moves.get(state).forEach(move -> behaviour.add(Arrays.asList(move.target(), move.faultBits())));
            List<Object> known = behaviours.putIfAbsent(full.states.get(state), behaviour);
            same("moves of states that are stored as one", behaviour, known == null ? behaviour : known);
        }
    }

    private void compare(StateSpace space) {
        if (space.keepsEveryOrder()) {
            return;
        }
        // A reduced search may meet a model error later than the whole one, and so after more states.
        PlainGraph graph = new PlainGraph(space, false, 20 * MOST_STATES);
        if (graph.size() > 20 * MOST_STATES && full.hasModelError) {
            return;
        }
        reduced.add(space);
        same("a model error", graph.hasModelError, full.hasModelError);
        if (full.hasModelError) {
            return;
        }
        fewestStates = Math.min(fewestStates, graph.size());
        same(
                "dead ends",
                graph.deadEnds(inOrder.equals(whole) ? graph.unreduced : graph.states),
                full.deadEnds(full.states));
        same("failed assertions", graph.failures, full.failures);
        same("values of the atoms", Set.copyOf(graph.letters), Set.copyOf(full.letters));
        if (space.firesEveryAction()) {
            same("steps that fire", graph.fired, full.fired);
            same("a word of one graph alone", Stuttering.difference(graph, full), Optional.empty());
        }
    }

    private void compareFastPath(Encoding encoding) {
        Cursor cursor = encoding.newCursor();
        Successors queue = new Successors(encoding.words());
        cursor.initialStates(queue);
        Map<PlainState, List<Long>> seen = new HashMap<>();
        for (int at = 0; at < queue.end() && seen.size() < MOST_STATES; at += queue.width()) {
            long[] words = Arrays.copyOfRange(queue.words(), at, at + queue.width());
            PlainState state = encoding.decode(words, 0);
            List<Long> packed = Arrays.stream(words).boxed().toList();
            List<Long> known = seen.putIfAbsent(state, packed);
            if (known != null) {
                same("words of one state", packed, known);
                continue;
            }
            List<Move> moves = state.moves();
            boolean fails = moves.stream().anyMatch(move -> move.target() == null);
            int from = queue.end();
            cursor.load(words, 0);
            try {
                cursor.successors(queue);
            } catch (ModelFault fault) {
                same("a model error on the plain path", fails, true);
                return;
            }
            same(
                    "successors of " + state,
                    tally(IntStream.iterate(from, offset -> offset < queue.end(), offset -> offset + queue.width())
                            .mapToObj(offset -> encoding.decode(queue.words(), offset))),
                    tally(moves.stream().map(Move::target)));
            same(
                    "faults",
                    queue.takeFaults(),
                    moves.stream().mapToInt(Move::faultBits).reduce(0, (a, b) -> a | b));
        }
    }

    private static Map<Optional<PlainState>, Long> tally(Stream<PlainState> states) {
        return states.collect(Collectors.groupingBy(Optional::ofNullable, Collectors.counting()));
    }

    private Demand demand(boolean isTemporal) {
        return new Demand(List.of(), isTemporal, 0, subject.atoms().size(), Optional.empty());
    }

    private StateSpace space(Demand demand) {
        return subject.model().reduction(whole, demand).map(Reduction::space).orElse(whole);
    }

    private static void same(String what, Object found, Object expected) {
        if (!found.equals(expected)) {
            assertThat(found).as(what).isEqualTo(expected);
        }
    }
}
