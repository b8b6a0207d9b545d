package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.Graph;
import dev.everypath.engine.internal.search.Replay;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Holds a sample of expansions, with their teams, against the plain path. */
record GraphAudit(Audit audit, Graph graph, Teams teams, IntFunction<Replay> replayTo) {
    void compare(Expansions expansions) {
        for (int i = 0; i < expansions.samples.size(); i++) {
            compare(expansions.samples.get(i), expansions.teams);
        }
    }

    void revisit() {
        audit.revisit().ifPresent(this::fail);
    }

    private void compare(Expansions.Sample sample, int[] teamOf) {
        List<PlainState> targets = graph.decode(sample.successors());
        PlainState plain = graph.decode(sample.state());
        audit.compare(sample.state(), plain, targets, sample.faults()).ifPresent(this::fail);
        if (teams.matter()) {
            Set<Map.Entry<PlainState, Integer>> credited = new HashSet<>();
            for (int i = 0; i < targets.size(); i++) {
                credited.add(Map.entry(targets.get(i), teamOf[sample.first() + i]));
            }
            if (!credited.equals(creditedMoves(plain))) {
                throw replayTo.apply(sample.state())
                        .diverged("a step from the last state was not taken by the same actors");
            }
        }
    }

    private Set<Map.Entry<PlainState, Integer>> creditedMoves(PlainState state) {
        Set<Map.Entry<PlainState, Integer>> credited = new HashSet<>();
        for (Move move : state.moves()) {
            PlainState target = move.target();
            if (target != null) {
                credited.add(Map.entry(target, teams.of(move)));
            }
        }
        return credited;
    }

    private void fail(Audit.Difference difference) {
        throw replayTo.apply((int) difference.state()).diverged(difference);
    }
}
