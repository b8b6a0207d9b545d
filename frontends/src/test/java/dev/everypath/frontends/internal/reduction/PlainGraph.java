package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All of a small space, as its plain path has it, with what a check could observe there. */
final class PlainGraph {
    /** The target of a move that fails. */
    private static final int FAILED = -1;

    final List<PlainState> states = new ArrayList<>();
    final List<PlainState> unreduced = new ArrayList<>();
    final List<List<Move>> moves = new ArrayList<>();
    final List<int[]> targets = new ArrayList<>();
    final List<Integer> letters = new ArrayList<>();
    final Set<String> failures = new TreeSet<>();
    final Set<String> fired = new TreeSet<>();
    boolean hasModelError;

    private final Map<PlainState, Integer> numbers = new HashMap<>();
    private final boolean tellsDeadValuesApart;

    /** Stops at a model error, and soon after it has so many states. */
    PlainGraph(StateSpace space, boolean tellsDeadValuesApart, int mostStates) {
        this.tellsDeadValuesApart = tellsDeadValuesApart;
        number(space.initialMoves().iterator().next());
        for (int state = 0; state < size() && size() <= mostStates && !hasModelError; state++) {
            List<Move> from = states.get(state).moves();
            moves.add(from);
            targets.add(from.stream().mapToInt(this::number).toArray());
        }
    }

    int size() {
        return states.size();
    }

    Set<PlainState> deadEnds(List<PlainState> shownAs) {
        return IntStream.range(0, size())
                .filter(state -> targets.get(state).length == 0)
                .mapToObj(shownAs::get)
                .collect(Collectors.toSet());
    }

    private int number(Move move) {
        for (Move.Hop hop : move.hops()) {
            String step = hop.label().process() + " " + hop.label().command();
            fired.add(step);
            if (!hop.faults().isEmpty()) {
                failures.add(step);
            }
        }
        PlainState target = move.target();
        if (target == null) {
            hasModelError = true;
            return FAILED;
        }
        PlainState real = move.unreduced().get(move.unreduced().size() - 1).target();
        Integer known = numbers.putIfAbsent(tellsDeadValuesApart ? real : target, size());
        if (known != null) {
            return known;
        }
        states.add(target);
        unreduced.add(real);
        letters.add((target.evaluate(0) != 0 ? 1 : 0) + (target.evaluate(1) != 0 ? 2 : 0));
        return size() - 1;
    }
}
