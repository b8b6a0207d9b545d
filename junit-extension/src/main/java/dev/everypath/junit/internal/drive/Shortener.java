package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.junit.internal.drive.Terrain.Edge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks for a shorter path on which a real object leaves its model: first by leaving out steps, then by trying all. */
final class Shortener {
    private static final long MOST_STEPS = 1_000_000;
    private static final Duration LONGEST_TIME = Duration.ofSeconds(10);

    private final Terrain terrain;
    private final Mapping<?> mapping;
    private final long deadline = System.nanoTime() + LONGEST_TIME.toNanos();
    private long steps;
    private List<Edge> path;
    private Mismatch mismatch;

    /** Each path begins with the edge into its initial state. */
    Shortener(Terrain terrain, Mapping<?> mapping, List<Edge> path, Mismatch mismatch) {
        this.terrain = terrain;
        this.mapping = mapping;
        this.path = upTo(mismatch, path);
        this.mismatch = mismatch;
    }

    Mismatch mismatch() {
        return mismatch;
    }

    /** Whether the same path fails once more. */
    boolean repeats() {
        return fails(path);
    }

    /** Returns whether every shorter path has been tried. */
    boolean shorten() {
        for (int length = Integer.MAX_VALUE; path.size() < length && hasTime(); ) {
            length = path.size();
            cutCycles();
            cutStretches();
        }
        for (int length = 1; length < path.size(); length++) {
            for (Edge start : terrain.starts()) {
                if (anyFails(new ArrayList<>(List.of(start)), length)) {
                    return hasTime() && terrain.hasEveryStart();
                }
            }
        }
        return terrain.hasEveryStart();
    }

    private void cutCycles() {
        for (int from = 0; from < path.size() && hasTime(); from++) {
            for (int to = path.size() - 1; to > from && hasTime(); to--) {
                if (path.get(to).target.state.equals(path.get(from).target.state) && failsWithout(from + 1, to + 1)) {
                    break;
                }
            }
        }
    }

    private void cutStretches() {
        for (int size = path.size() / 2; size > 0; size = size > 4 ? size / 2 : size - 1) {
            for (int from = 1; from + size <= path.size() && hasTime(); ) {
                from += failsWithout(from, from + size) ? 0 : size > 4 ? size : 1;
            }
        }
    }

    /** The later steps are found again by their names, and left out too where they are no longer enabled. */
    private boolean failsWithout(int from, int to) {
        List<Edge> shorter = new ArrayList<>(path.subList(0, from));
        for (Edge step : path.subList(to, path.size())) {
            List<StepLabel> name = step.name();
            terrain.edges(shorter.get(shorter.size() - 1).target).stream()
                    .filter(edge -> edge.name().equals(name))
                    .findFirst()
                    .ifPresent(shorter::add);
        }
        return fails(shorter);
    }

    /** Also true when the time is up. */
    private boolean anyFails(List<Edge> begun, int length) {
        steps++;
        if (!hasTime()) {
            return true;
        } else if (begun.size() == length) {
            return fails(begun);
        }
        for (Edge edge : terrain.edges(begun.get(begun.size() - 1).target)) {
            begun.add(edge);
            if (anyFails(begun, length)) {
                return true;
            }
            begun.remove(begun.size() - 1);
        }
        return false;
    }

    private boolean fails(List<Edge> candidate) {
        steps += candidate.size();
        Optional<Mismatch> found = Drive.along(mapping, candidate);
        if (found.isPresent()) {
            mismatch = found.get();
            path = upTo(mismatch, candidate);
        }
        return found.isPresent();
    }

    private static List<Edge> upTo(Mismatch mismatch, List<Edge> path) {
        int edges = 1;
        for (int legs = 0; legs < mismatch.legs().size(); edges++) {
            legs += path.get(edges).legs.size();
        }
        return List.copyOf(path.subList(0, edges));
    }

    private boolean hasTime() {
        return steps < MOST_STEPS
                && System.nanoTime() - deadline < 0
                && !Thread.currentThread().isInterrupted();
    }
}
