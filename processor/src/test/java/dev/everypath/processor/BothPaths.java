package dev.everypath.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** Walks all reachable states of a model, and holds the fast path against the plain one in each. */
final class BothPaths {
    private final StateSpace space;
    private final int atoms;
    private Encoding encoding;
    private Cursor cursor;
    private Successors out;
    private final Map<PlainState, long[]> seen = new HashMap<>();
    private final int mostStates;
    private final Deque<long[]> queue = new ArrayDeque<>();

    private record Credit(int actor, boolean isPassive, int from, int to) {}

    private BothPaths(Checkable model, int mostStates) {
        this.mostStates = mostStates;
        List<Atom> conditions =
                model.goals().stream().map(Goal::atom).filter(Objects::nonNull).toList();
        space = model.stateSpace(conditions);
        atoms = conditions.size();
        encoding = space.encoding();
        cursor = encoding.newCursor();
        out = new Successors(encoding.words());
    }

    /** Returns the number of states. */
    static int assertAgree(Checkable model, String description) {
        return assertAgree(model, description, Integer.MAX_VALUE);
    }

    /** Expands only so many states, and returns how many that were. */
    static int assertAgree(Checkable model, String description, int mostStates) {
        return Math.min(mostStates, new BothPaths(model, mostStates).walk(description));
    }

    private int walk(String description) {
        untilItFits(() -> cursor.initialStates(out));
        assertThat(drain()).as(description).isEqualTo(targets(space.initialMoves()));
        while (!queue.isEmpty()) {
            PlainState state = encoding.decode(queue.element(), 0);
            untilItFits(() -> {
                cursor.load(queue.element(), 0);
                compareSteps(state, () -> "from " + state.variables() + " in " + description);
            });
            queue.remove();
            assertThat(cursor.isCut()).as(description).isEqualTo(state.isCut());
            for (int atom = 0; atom < atoms; atom++) {
                assertThat(cursor.evaluate(atom)).as(description).isEqualTo(state.evaluate(atom));
            }
        }
        return seen.size();
    }

    private void untilItFits(Runnable work) {
        try {
            work.run();
        } catch (Outgrown outgrown) {
            encoding = outgrown.wider();
            cursor = encoding.newCursor();
            out = new Successors(encoding.words());
            seen.replaceAll((state, words) -> repacked(words, outgrown));
            for (int left = queue.size(); left > 0; left--) {
                queue.add(repacked(queue.remove(), outgrown));
            }
            untilItFits(work);
        }
    }

    private static long[] repacked(long[] words, Outgrown outgrown) {
        long[] wider = new long[outgrown.wider().words()];
        outgrown.repacker().repack(words, 0, wider, 0);
        return wider;
    }

    private void compareSteps(PlainState state, Supplier<String> where) {
        List<Move> moves = state.moves();
        Set<Fault.Kind> expected = moves.stream()
                .map(Move::fault)
                .filter(Objects::nonNull)
                .map(Fault::kind)
                .collect(Collectors.toSet());
        try {
            cursor.successors(out);
        } catch (ModelFault fault) {
            assertThat(expected).as(where).contains(Fault.Kind.MODEL_ERROR);
            out.truncate(0);
            out.takeFaults();
            return;
        }
        assertThat(expected).as(where).isEqualTo(out.takeFaults() != 0 ? Set.of(Fault.Kind.ASSERTION) : Set.of());
        assertThat(drain()).as(where).isEqualTo(targets(moves));
        compareActors(state, moves, where);
    }

    private void compareActors(PlainState state, List<Move> moves, Supplier<String> where) {
        List<Credit> expected = new ArrayList<>();
        int offset = 0;
        for (Move move : moves) {
            boolean changes = move.target() != null && !state.equals(move.target());
            assertThat(!move.actors().isEmpty()).as(where).isEqualTo(changes);
            for (Actor actor : move.actors()) {
                expected.add(new Credit(actor.number(), actor.isPassive(), offset, offset + out.width()));
            }
            offset += move.target() == null ? 0 : out.width();
        }
        List<Credit> credited = new ArrayList<>();
        cursor.successors(out, (actor, passive, from, to) -> credited.add(new Credit(actor, passive, from, to)));
        assertThat(credited).as(where).isEqualTo(expected);
        assertThat(out.takeFaults() != 0).as(where).isEqualTo(moves.stream().anyMatch(move -> move.fault() != null));
        assertThat(drain()).as(where).isEqualTo(targets(moves));
    }

    private List<PlainState> drain() {
        List<PlainState> states = new ArrayList<>();
        for (int at = 0; at < out.end(); at += out.width()) {
            PlainState state = encoding.decode(out.words(), at);
            states.add(state);
            long[] words = Arrays.copyOfRange(out.words(), at, at + out.width());
            long[] earlier = seen.putIfAbsent(state, words);
            if (earlier != null) {
                assertThat(words).as("equal states have equal words").isEqualTo(earlier);
            } else if (seen.size() <= mostStates) {
                queue.add(words);
            }
        }
        out.truncate(0);
        return states;
    }

    private static List<PlainState> targets(Iterable<Move> moves) {
        return StreamSupport.stream(moves.spliterator(), false)
                .map(Move::target)
                .filter(Objects::nonNull)
                .toList();
    }
}
