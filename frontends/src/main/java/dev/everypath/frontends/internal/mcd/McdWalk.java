package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.simulate.Dice;
import dev.everypath.engine.internal.simulate.Plan;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.ir.Chart;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One walk by mcd's rules: it watches no property, and takes the first enabled step that a name fits. */
public final class McdWalk {
    private static final int MOST_INITIAL_STATES = 100_000;

    /** A run keeps all its states, so a model with large ones gets a shorter run. */
    private static final long MOST_VALUES_KEPT = 50_000_000;

    private record End(String stopped, String reason) {}

    private final Chart chart;
    private final EdgeNames names;
    private final List<String> guide;
    private final Dice dice;
    private final List<TraceStep> steps = new ArrayList<>();
    private @Nullable PlainState first;
    private List<Choice> choices = List.of();
    private List<String> enabled = List.of();
    private int hopsIntoMove;

    private McdWalk(Checkable model, long seed, List<String> guide) {
        this.chart = Chart.of(model);
        this.names = new EdgeNames(chart);
        this.guide = guide;
        this.dice = new Dice(seed);
    }

    /** Walks by the {@code edges}, or at random if there are none. A name that no edge has is a {@link Rejection}. */
    public static void write(
            Checkable model, long seed, int steps, List<String> edges, BooleanSupplier cancelled, Writer out) {
        McdWalk walk = new McdWalk(model, seed, edges);
        new LinkedHashSet<>(edges).forEach(walk.names::requireKnown);
        End end = DeepStack.call(() -> {
            try {
                return walk.run(model.stateSpace(List.of()), steps, cancelled);
            } catch (ModelFault failure) {
                return failed(failure.fault());
            }
        });
        Trace run = new Trace(null, walk.first, walk.steps, null, false);
        JsonOutput.Fields trace = json -> new McdRun(walk.chart, json).writeFields(run);
        JsonOutput.write(
                out,
                new JsonObject()
                        .put("steps_taken", walk.steps.size())
                        .put("stopped", end.stopped())
                        .put("stop_reason", end.reason())
                        .put("summary", McdRun.summary(run))
                        .put("trace", trace)
                        .put("enabled_at_stop", walk.enabled)::writeFields);
    }

    private End run(StateSpace space, int asked, BooleanSupplier cancelled) {
        Move start = start(space);
        PlainState state = start.target();
        first = state;
        if (state == null) {
            return failed(start.faults().get(0));
        }
        long limit = Math.min(
                Math.min(asked, Plan.MOST_STEPS),
                MOST_VALUES_KEPT / (state.variables().size() + 1));
        choices = Choice.among(state.moves(), 0);
        while (true) {
            PlainState before = state;
            Optional<Choice> next = next(before);
            End end = cancelled.getAsBoolean()
                    ? new End("cancelled", "the walk was cancelled")
                    : whyStop(before, limit, next.isPresent());
            if (end != null) {
                enabled = choices.stream()
                        .map(choice -> names.of(choice, before))
                        .distinct()
                        .toList();
                return end;
            }
            Choice.Outcome outcome = next.orElseThrow().outcome();
            steps.add(new TraceStep(next.get().label(), before, outcome.after()));
            if (!outcome.faults().isEmpty()) {
                return failed(outcome.faults().get(outcome.faults().size() - 1));
            }
            PlainState stored = outcome.target();
            state = stored == null ? outcome.after() : stored;
            hopsIntoMove = stored == null ? hopsIntoMove + 1 : 0;
            choices = Choice.among(stored == null ? next.get().moves() : stored.moves(), hopsIntoMove);
        }
    }

    private Move start(StateSpace space) {
        List<Move> starts = new ArrayList<>();
        Iterator<Move> all = space.initialMoves().iterator();
        while (all.hasNext() && starts.size() < (guide.isEmpty() ? MOST_INITIAL_STATES : 1)) {
            starts.add(all.next());
        }
        if (starts.isEmpty()) {
            throw new ModelFault("the model has no initial state", null);
        }
        return starts.get(dice.roll(starts.size()));
    }

    private Optional<Choice> next(PlainState state) {
        if (guide.isEmpty()) {
            return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(dice.roll(choices.size())));
        }
        // The engine lists the youngest process first, and mcd the oldest.
        List<String> processes = List.copyOf(state.locations().keySet());
        return choices.stream()
                .filter(choice -> steps.size() < guide.size() && names.fits(guide.get(steps.size()), choice, state))
                .min(Comparator.comparingInt(
                        choice -> processes.indexOf(choice.label().process())));
    }

    private @Nullable End whyStop(PlainState state, long limit, boolean hasNext) {
        if (choices.isEmpty()) {
            return state.isValidEnd()
                    ? new End("terminated", "no step is enabled, and this is a proper end")
                    : new End("deadlock", "no step is enabled, and this is no proper end");
        } else if (hopsIntoMove == 0 && state.isCut()) {
            return new End("terminated", "the state is outside the model's own bounds");
        } else if (steps.size() >= limit) {
            return new End("steps", "the limit of " + Wording.count(limit, "step") + " was reached");
        } else if (hasNext) {
            return null;
        }
        return steps.size() == guide.size()
                ? new End("edges exhausted", "every edge of the list was taken")
                : new End(
                        "edge not enabled",
                        "'" + guide.get(steps.size()) + "' is not enabled at step " + (steps.size() + 1));
    }

    private static End failed(Fault fault) {
        return new End(fault.kind() == Fault.Kind.MODEL_ERROR ? "invalid-model" : "assert failed", fault.describe());
    }
}
