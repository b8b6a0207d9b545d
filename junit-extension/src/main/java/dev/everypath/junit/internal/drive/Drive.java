package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.junit.internal.drive.Terrain.Edge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** One model-based test. Each of its ways returns a sentence on what was tried, or throws an {@link AssertionError}. */
public final class Drive {
    private static final long DEFAULT_STATES = 100_000;
    private static final long MOST_STEPS = 50_000_000;
    private static final int LONGEST_WALK = 200;

    private final Mapping<?> mapping;
    private final String model;
    private final StateSpace space;
    private final Budget budget;
    private final long began = System.nanoTime();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private long paths;
    private long steps;

    public Drive(Checkable model, Budget budget, Mapping<?> mapping) {
        this.mapping = mapping;
        this.model = Printable.line(model.info().name());
        this.budget = budget;
        space = model.stateSpace(List.of());
        mapping.requireFit(space.actions());
        mapping.calls().keySet().forEach(name -> counts.put(name, 0L));
    }

    public String everyTransition() {
        return onSoundModel(() -> {
            Terrain terrain = new Terrain(space, mapping, states());
            Tours tours = new Tours(terrain, this::stopIfDue);
            if (terrain.isPartial()) {
                throw inconclusive(
                        model + " has more than " + Wording.count(states(), "state") + "; raise budgetStates");
            }
            for (List<Edge> path = tours.next(); !path.isEmpty(); path = tours.next()) {
                if (steps > MOST_STEPS) {
                    throw inconclusive(
                            "it takes more than " + Wording.count(MOST_STEPS, "step") + " to cover every transition");
                }
                follow(terrain, path);
            }
            return conforms("all " + Wording.count(tours.transitions(), "transition") + " of "
                    + Wording.count(tours.states(), "state")
                    + (terrain.hasBounds() ? " within the model's bounds" : ""));
        });
    }

    public String sample(long seed, long length) {
        return onSoundModel(() -> {
            Terrain terrain = new Terrain(space, mapping, states());
            SplittableRandom random = new SplittableRandom(seed);
            long distinct = 0;
            // A path of no steps counts as one, or a model without any would keep this going.
            for (long left = length; left > 0; ) {
                List<Edge> path = new ArrayList<>();
                List<Edge> choices = terrain.starts();
                for (long most = Math.min(left, 1 + random.nextInt(LONGEST_WALK));
                        path.size() <= most && !choices.isEmpty(); ) {
                    List<Edge> fresh =
                            choices.stream().filter(edge -> !edge.isTaken).toList();
                    Edge edge = fresh.isEmpty()
                            ? choices.get(random.nextInt(choices.size()))
                            : fresh.get(random.nextInt(fresh.size()));
                    distinct += !edge.isTaken && edge.source != null && edge.source.isKept ? 1 : 0;
                    edge.isTaken = true;
                    path.add(edge);
                    choices = terrain.edges(edge.target);
                }
                follow(terrain, path);
                left -= Math.max(1, path.size() - 1);
            }
            return conforms("a sample of " + (terrain.isPartial() ? "at least " : "")
                    + Wording.count(distinct, "transition") + ", from seed " + seed);
        });
    }

    static Optional<Mismatch> along(Mapping<?> mapping, List<Edge> path) {
        return Trial.of(
                mapping,
                path.get(0).legs.get(0),
                path.stream().skip(1).flatMap(edge -> edge.legs.stream()).toList());
    }

    private void follow(Terrain terrain, List<Edge> path) {
        stopIfDue();
        Optional<Mismatch> mismatch = along(mapping, path);
        if (mismatch.isPresent()) {
            Shortener shortener = new Shortener(terrain, mapping, path, mismatch.get());
            String remark = !shortener.repeats()
                    ? "it did not do so again, so it may keep something between paths, or depend on time or chance"
                    : shortener.shorten() ? "a shortest sequence" : "a shorter sequence may exist";
            throw new MismatchText(model, mapping).failure(shortener.mismatch(), remark);
        }
        paths++;
        steps += path.size() - 1;
        for (Edge edge : path.subList(1, path.size())) {
            edge.legs.forEach(leg -> counts.computeIfPresent(mapping.nameOf(leg), (name, count) -> count + 1));
        }
    }

    private String onSoundModel(Supplier<String> test) {
        try {
            return test.get();
        } catch (Terrain.Broken failure) {
            throw new AssertionError(Printable.lines(
                    model + " itself fails " + failure.getMessage() + "\nCheck the model first; that shows the run."));
        }
    }

    private String conforms(String extent) {
        if (counts.values().stream().allMatch(count -> count == 0)) {
            throw inconclusive("no path has a step that calls the real object");
        }
        return "The real object conforms to " + model + " on the paths tried: " + extent + ", in "
                + Wording.count(paths, "path") + " with " + Wording.count(steps, "step") + ".\n"
                + Wording.coverage(counts, "action");
    }

    private long states() {
        return budget.states() == Budget.UNLIMITED ? DEFAULT_STATES : budget.states();
    }

    private void stopIfDue() {
        if (Thread.currentThread().isInterrupted()) {
            throw inconclusive("the test was interrupted");
        } else if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began) > budget.millis()) {
            throw inconclusive("the time ran out; raise budgetTime");
        }
    }

    private AssertionError inconclusive(String reason) {
        return new AssertionError("Inconclusive after " + Wording.count(steps, "step") + ": " + reason
                + ".\nA smaller model, or a short assertSample(seed, steps), needs less.");
    }
}
