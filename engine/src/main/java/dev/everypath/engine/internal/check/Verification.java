package dev.everypath.engine.internal.check;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.SafetySearch;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.temporal.TemporalSearch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check of a model: the safety search, and then a search for each temporal goal. Use an instance once. */
public final class Verification {
    private final Checkable model;
    private final List<Goal> goals;
    private final SearchOptions options;
    private final SerialListener listener;
    private final Brake brake = new Brake();
    private final Timekeeper time;
    private final SafetySearch safety;
    private final TemporalSearch temporal;
    private final boolean searchesSafety;
    private volatile @Nullable StateSpace space;
    private volatile @Nullable Reduction reduction;
    private volatile @Nullable Ending safetyEnding;

    public Verification(Checkable model, List<Goal> goals, SearchOptions options, SearchListener listener) {
        this.model = model;
        this.goals = goals;
        this.options = options;
        this.listener = new SerialListener(listener);
        this.time = new Timekeeper(options.budget(), brake);
        this.safety = new SafetySearch(
                goals.stream().filter(goal -> goal.temporal() == null).toList(),
                options.sweep() ? model.measures() : List.of(),
                options,
                this.listener);
        this.temporal = new TemporalSearch(
                goals.stream().filter(goal -> goal.temporal() != null).toList(),
                model.conventions(),
                safety.atoms().size(),
                options,
                this.listener);
        this.searchesSafety = safety.hasWork() || (options.sweep() && !temporal.hasWork());
    }

    /** Blocks until the check ends. An interrupt cancels it, and stays set. */
    public Report run() {
        if (!searchesSafety && !temporal.hasWork()) {
            return report(Ending.of(Stop.NOT_EXECUTED, options.budget()));
        }
        return report(time.run(this::search, () -> listener.progress(counters(!isSearchingSafety()))));
    }

    /** Makes {@link #run} return soon, with what has been found so far. Any thread may call it. */
    public void cancel() {
        brake.request(Stop.CANCELLED);
    }

    private Ending search() {
        StateSpace behaviour = model.stateSpace(Stream.concat(safety.atoms().stream(), temporal.atoms().stream())
                .toList());
        space = behaviour;
        if (!searchesSafety) {
            return temporal.run(behaviour, brake, options.sweep());
        }
        Ending first = safety.run(reduced(behaviour), brake);
        safetyEnding = first;
        if (!temporal.hasWork() || first.stop() == Stop.INVALID_MODEL) {
            return first;
        } else if (options.failFast() && safety.verdicts(first).stream().anyMatch(Verification::isViolated)) {
            return Ending.of(Stop.FAIL_FAST, options.budget());
        }
        Ending second = temporal.run(behaviour, brake, false);
        return first.stop() == Stop.ALL_DECIDED ? second : first.orWorse(second);
    }

    private StateSpace reduced(StateSpace whole) {
        List<Goal> ofSafety =
                goals.stream().filter(goal -> goal.temporal() == null).toList();
        Reduction offered = options.reduce() ? model.reduction(whole, ofSafety).orElse(null) : null;
        reduction = offered;
        return offered == null ? whole : Objects.requireNonNullElse(offered.space(), whole);
    }

    private String reductionNote(@Nullable Reduction offered, boolean showsTemporalGraph) {
        if (!options.reduce()) {
            return "reductions were turned off";
        } else if (offered == null) {
            return !searchesSafety && temporal.hasWork()
                    ? "formulas are checked without reduction"
                    : "no reduction is available for this model";
        } else if (offered.space() == null || !temporal.hasWork()) {
            return offered.note();
        }
        return offered.note() + "; formulas are checked without it"
                + (showsTemporalGraph ? ", and the counts are theirs" : "");
    }

    private boolean isSearchingSafety() {
        return searchesSafety && safetyEnding == null;
    }

    private Report report(Ending ending) {
        listener.close();
        Ending ofSafety = Objects.requireNonNullElse(safetyEnding, ending);
        Iterator<Verdict> safetyVerdicts = safety.verdicts(ofSafety).iterator();
        Iterator<Verdict> temporalVerdicts = temporal.verdicts(ending).iterator();
        List<Verdict> verdicts = goals.stream()
                .map(goal -> goal.temporal() == null ? safetyVerdicts.next() : temporalVerdicts.next())
                .toList();
        boolean showsTemporalGraph =
                !searchesSafety || (ofSafety.stop() == Stop.ALL_DECIDED && ending.stop() == Stop.COMPLETE);
        Coverage coverage = coverage(showsTemporalGraph ? temporal.firings() : safety.firings());
        List<String> warnings = warnings(verdicts);
        if (ofSafety.stop() == Stop.COMPLETE || ending.stop() == Stop.COMPLETE) {
            coverage.warning().ifPresent(warnings::add);
        } else if (ofSafety.stop() == Stop.MODEL_BOUNDS && searchesSafety) {
            coverage.warning().ifPresent(warning -> warnings.add("within the model's bounds, " + warning));
        }
        Reduction offered = reduction;
        if (offered != null && offered.space() == null) {
            warnings.add(offered.note());
        }
        SearchSummary summary = new SearchSummary(
                options,
                ending.stop(),
                ending.text(),
                counters(showsTemporalGraph),
                ofSafety.stop() == Stop.COMPLETE,
                Math.max(safety.stateBytes(), temporal.stateBytes()),
                Math.max(safety.workers(), temporal.workers()),
                offered != null && offered.space() != null,
                reductionNote(offered, showsTemporalGraph));
        return new Report(
                model.info(),
                summary,
                verdicts,
                safety.measures(ofSafety),
                coverage,
                Optional.ofNullable(ending.modelError()),
                List.copyOf(warnings));
    }

    private Coverage coverage(long[] firings) {
        StateSpace behaviour = space;
        return behaviour == null ? Coverage.NONE : Coverage.of(behaviour.actions(), firings);
    }

    private List<String> warnings(List<Verdict> verdicts) {
        List<String> warnings = new ArrayList<>(model.warnings());
        if ((safety.sawAssertionFail() || temporal.sawAssertionFail())
                && goals.stream().noneMatch(goal -> goal.kind() == Goal.Kind.ASSERT)) {
            warnings.add("an assertion fails, but the property 'assert' was not checked");
        }
        StateSpace behaviour = space;
        if (behaviour != null) {
            warnings.addAll(behaviour.warnings());
        }
        verdicts.forEach(verdict -> verdict.temporal().ifPresent(facts -> warnings.addAll(facts.warnings())));
        return warnings;
    }

    private Counters counters(boolean ofTemporalGraph) {
        return ofTemporalGraph ? temporal.counters(time.elapsedMillis()) : safety.counters(time.elapsedMillis());
    }

    private static boolean isViolated(Verdict verdict) {
        return verdict.status() == Status.VIOLATED;
    }
}
