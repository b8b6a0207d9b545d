package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Remembers the moves of recent states, since a log mostly comes back to them, in a fixed amount of memory. */
final class RecentMoves {
    private static final int MOST_VALUES = 300_000;
    private static final int VALUES_BESIDE_STATE = 10;

    private final Function<PlainState, List<Move>> source;
    private final Map<PlainState, List<Move>> known = new HashMap<>();
    private long values;
    private long valuesInOne;

    RecentMoves(Function<PlainState, List<Move>> source) {
        this.source = source;
    }

    List<Move> of(PlainState state) {
        List<Move> moves = known.get(state);
        if (moves == null) {
            if (known.isEmpty() || values > MOST_VALUES) {
                known.clear();
                values = 0;
                valuesInOne = VALUES_BESIDE_STATE
                        + state.variables().values().stream()
                                .mapToLong(value -> 1 + value.text().length() / 8)
                                .sum();
            }
            moves = source.apply(state);
            known.put(state, moves);
            values += valuesInOne
                    * (1 + moves.stream().mapToLong(move -> move.hops().size()).sum());
        }
        return moves;
    }
}
