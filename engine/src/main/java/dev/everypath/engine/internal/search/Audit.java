package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Holds a sample of the search's own expansions against the plain path. That catches a model that does not do the same
 * twice, even if no run of it is ever replayed, and it is a last guard against a defect in a fast path.
 */
public final class Audit {
    private static final int OWN_CODE_DENSITY = 2;
    private static final int USER_CODE_DENSITY = 64;
    private static final int DOUBTED_CODE_DENSITY = 2048;
    private static final int REVISITS = 64;
    private static final int DOUBTED_ROUNDS = 8;

    /** What was found to differ; {@code move} is the plain move that shows it, if one does. */
    public record Difference(long state, @Nullable Move move, String text) {}

    private record Sample(long number, PlainState state, Map<PlainState, Integer> targets) {}

    private final StateSpace space;
    private final int densityShift;
    private final List<Sample> revisits = new ArrayList<>();

    public Audit(StateSpace space) {
        this.space = space;
        int userDensity = space.doubts().isEmpty() ? USER_CODE_DENSITY : DOUBTED_CODE_DENSITY;
        this.densityShift = Integer.numberOfTrailingZeros(space.runsUserCode() ? userDensity : OWN_CODE_DENSITY);
    }

    /** All of the first states are audited, then a fixed number each time the count doubles. Any thread may ask. */
    public boolean isDue(long state) {
        return (state & (Math.max(1, Long.highestOneBit(state) >>> densityShift) - 1)) == 0;
    }

    /** Compares what the fast path gave for one state with what the plain path gives. */
    public Optional<Difference> compare(long number, PlainState state, List<PlainState> successors, int faultBits) {
        Map<PlainState, Integer> targets = new HashMap<>();
        for (PlainState successor : successors) {
            targets.merge(successor, 1, Integer::sum);
        }
        Sample sample = new Sample(number, state, targets);
        if (space.runsUserCode() && revisits.size() < REVISITS) {
            revisits.add(sample);
        }
        List<Move> moves = state.moves();
        int plainFaultBits = 0;
        for (Move move : moves) {
            plainFaultBits |= move.faultBits();
        }
        Optional<Difference> difference = compareTargets(sample, moves);
        return difference.isPresent() || plainFaultBits == faultBits
                ? difference
                : Optional.of(new Difference(number, null, "a step from the last state failed only one time in two"));
    }

    /** Asks the first states again, now that time has passed and any hidden counter has moved. */
    public Optional<Difference> revisit() {
        int rounds = space.doubts().isEmpty() ? 1 : DOUBTED_ROUNDS;
        for (int round = 0; round < rounds; round++) {
            if (round > 0) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(round));
            }
            for (Sample sample : revisits) {
                Optional<Difference> difference =
                        compareTargets(sample, sample.state().moves());
                if (difference.isPresent()) {
                    return difference;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Difference> compareTargets(Sample sample, List<Move> moves) {
        Map<PlainState, Integer> unmatched = new HashMap<>(sample.targets());
        for (Move move : moves) {
            PlainState target = move.target();
            if (target != null && unmatched.merge(target, -1, Integer::sum) < 0) {
                return Optional.of(new Difference(sample.number(), move, "the last step did something else before"));
            }
        }
        for (int left : unmatched.values()) {
            if (left > 0) {
                return Optional.of(new Difference(
                        sample.number(), null, "a step that was possible in the last state no longer is"));
            }
        }
        return Optional.empty();
    }
}
