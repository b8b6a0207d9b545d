package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.frontends.internal.ir.ProgramScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every process that a program can ever have: those that it starts with, and then a pool for each type that it runs. */
final class Roster {
    private static final int MOST = 253;

    /** One process of the document. An initial one has its index as its pid. */
    record Slot(int index, int typeIndex, ProcessType type, boolean isDynamic) {
        /** Where it stands while it is not alive. */
        int absent() {
            return type.locations().size();
        }
    }

    private record Run(int by, int of) {}

    final List<Slot> slots = new ArrayList<>();
    private final List<Integer> first;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Integer, Integer> counts = new HashMap<>();

    Roster(Program program) {
        this.first = ProgramScope.firstProcesses(program);
        List<ProcessType> types = program.types();
        for (int type = 0; type < types.size(); type++) {
            findRuns(type, types.get(type).locations());
        }
        first.forEach(type -> slots.add(new Slot(slots.size(), type, types.get(type), false)));
        for (int type = 0; type < types.size(); type++) {
            for (int copy = first.contains(type) ? 0 : count(type, 0); copy > 0; copy--) {
                slots.add(new Slot(slots.size(), type, types.get(type), true));
                Inexpressible.unless(slots.size() <= MOST);
            }
        }
        Inexpressible.unless(!slots.isEmpty() && slots.size() <= MOST);
    }

    List<Slot> pool(int type) {
        return slots.stream().filter(slot -> slot.typeIndex() == type).toList();
    }

    private void findRuns(int type, List<Location> locations) {
        for (int from = 0; from < locations.size(); from++) {
            for (Edge edge : locations.get(from).edges()) {
                for (Effect effect : edge.effects()) {
                    if (effect instanceof Effect.Spawn spawn) {
                        // A loop has no bound on its runs. And a run in place of an initial process would be a second
                        // form of one state.
                        Inexpressible.unless(runs.size() < MOST
                                && !reaches(locations, edge.target(), from)
                                && !first.contains(spawn.type()));
                        runs.add(new Run(type, spawn.type()));
                    }
                }
            }
        }
    }

    /** At most so many processes of a type are ever started. */
    private int count(int type, int depth) {
        Inexpressible.unless(depth <= MOST);
        if (!counts.containsKey(type)) {
            int count = Collections.frequency(first, type);
            for (Run run : runs) {
                count += run.of() == type ? count(run.by(), depth + 1) : 0;
            }
            Inexpressible.unless(count <= MOST);
            counts.put(type, count);
        }
        return counts.getOrDefault(type, 0);
    }

    private static boolean reaches(List<Location> locations, int start, int goal) {
        BitSet seen = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            int at = pending.pop();
            if (!seen.get(at)) {
                seen.set(at);
                locations.get(at).edges().forEach(edge -> pending.push(edge.target()));
            }
        }
        return seen.get(goal);
    }
}
