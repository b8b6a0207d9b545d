package dev.everypath.engine.internal.check;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.approximate.ApproximateFormulas;
import dev.everypath.engine.internal.approximate.ApproximateSafety;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Expedition;
import dev.everypath.engine.internal.search.SafetySearch;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.search.Setting;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.temporal.FormulaSearch;
import dev.everypath.engine.internal.temporal.TemporalSearch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
    private final Reducer reducer;
    private final SecondLook secondLook;
    private final SafetySearch safety;
    private final FormulaSearch temporal;
    private final boolean searchesSafety;
    private final @Nullable Function<Setting, Expedition> method;
    private volatile @Nullable StateSpace space;

    /** How often actions fire, where the safety search cannot tell: it is empty if nothing else could either. */
    private volatile long @Nullable [] firingsOfWholeGraph;

    private volatile @Nullable Ending safetyEnding;

    public Verification(Checkable model, List<Goal> asked, SearchOptions options, SearchListener listener) {
        this(model, asked, options, listener, null);
    }

    /** {@code method} takes the place of this machine's search for the safety goals. */
    public Verification(
            Checkable model,
            List<Goal> asked,
            SearchOptions options,
            SearchListener listener,
            @Nullable Function<Setting, Expedition> method) {
        options.requireCoherent();
        this.method = method;
        boolean isApproximate = options.hashing().isApproximate();
        this.model = model;
        this.goals = isApproximate
                ? asked.stream().map(ApproximateFormulas::ifCheckable).toList()
                : asked;
        this.options = options;
        this.listener = new SerialListener(listener);
        this.time = new Timekeeper(options.budget(), brake);
        this.reducer = new Reducer(model, options);
        this.secondLook = new SecondLook(options, brake, this.listener);
        this.safety =
                new SafetySearch(goalsOf(false), options.sweep() ? model.measures() : List.of(), options, secondLook);
        int firstAtom = safety.atoms().size();
        this.temporal = isApproximate
                ? new ApproximateFormulas(goalsOf(true), model.conventions(), firstAtom, options, secondLook)
                : new TemporalSearch(goalsOf(true), model.conventions(), firstAtom, options, secondLook);
        this.searchesSafety = safety.hasWork() || (options.sweep() && !temporal.hasWork());
    }

    /** The space that a check of these goals, none of them temporal, searches. Another process needs it to take part. */
    public static StateSpace spaceForSafety(Checkable model, List<Goal> goals, SearchOptions options) {
        List<Atom> atoms = new SafetySearch(
                        goals, options.sweep() ? model.measures() : List.of(), options, SearchListener.SILENT)
                .atoms();
        return new Reducer(model, options)
                .forSafety(model.stateSpace(atoms), goals, atoms.size())
                .space();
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
            return searchFormulas(behaviour, options.sweep());
        }
        Ending first = searchSafety(behaviour);
        safetyEnding = first;
        if (!temporal.hasWork() || first.stop() == Stop.INVALID_MODEL) {
            return first;
        } else if (options.failFast()
                && safety.verdicts(first).stream().map(secondLook::best).anyMatch(Verification::isViolated)) {
            return Ending.of(Stop.FAIL_FAST, options.budget());
        }
        Ending second = searchFormulas(behaviour, false);
        return first.stop() == Stop.ALL_DECIDED ? second : first.orWorse(second);
    }

    private Ending searchSafety(StateSpace whole) {
        Stage stage = reducer.forSafety(whole, goalsOf(false), safety.atoms().size());
        StateSpace searched = secondLook.follow(stage);
        Ending ending = secondLook.after(safety, runSafety(searched));
        if (ending.stop() == Stop.COMPLETE
                && !stage.space().firesEveryAction()
                && coverage(safety.firings()).warning().isPresent()) {
            firingsOfWholeGraph = secondLook.firings(stage).orElse(new long[0]);
        }
        return ending;
    }

    private Ending runSafety(StateSpace searched) {
        if (method != null) {
            return safety.run(searched, brake, method);
        }
        return options.hashing().isApproximate()
                ? safety.run(searched, brake, ApproximateSafety::new)
                : safety.run(searched, brake);
    }

    private Ending searchFormulas(StateSpace whole, boolean sweep) {
        Stage stage = reducer.forFormulas(
                whole, goalsOf(true), safety.atoms().size(), temporal.atoms().size());
        return temporal.run(secondLook.follow(stage), brake, sweep);
    }

    private List<Goal> goalsOf(boolean isTemporal) {
        return goals.stream()
                .filter(goal -> (goal.temporal() != null) == isTemporal)
                .toList();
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
                .map(goal -> secondLook.best(goal.temporal() == null ? safetyVerdicts.next() : temporalVerdicts.next()))
                .toList();
        boolean showsTemporalGraph =
                !searchesSafety || (ofSafety.stop() == Stop.ALL_DECIDED && ending.stop() == Stop.COMPLETE);
        long[] swept = firingsOfWholeGraph;
        boolean knowsWhatNeverFires = swept == null || swept.length > 0;
        Coverage coverage = coverage(
                swept != null && knowsWhatNeverFires
                        ? swept
                        : showsTemporalGraph ? temporal.firings() : safety.firings());
        List<String> warnings = warnings(verdicts);
        if (knowsWhatNeverFires && (ofSafety.stop() == Stop.COMPLETE || ending.stop() == Stop.COMPLETE)) {
            coverage.warning().ifPresent(warnings::add);
        } else if (ofSafety.stop() == Stop.MODEL_BOUNDS && searchesSafety) {
            coverage.warning().ifPresent(warning -> warnings.add("within the model's bounds, " + warning));
        }
        reducer.warning().ifPresent(warnings::add);
        SearchSummary summary = new SearchSummary(
                options,
                ending.stop(),
                ending.text(),
                counters(showsTemporalGraph),
                ofSafety.stop() == Stop.COMPLETE,
                Math.max(safety.stateBytes(), temporal.stateBytes()),
                Math.max(safety.workers(), temporal.workers()),
                reducer.summary(searchesSafety, temporal.hasWork(), showsTemporalGraph));
        return new Report(
                model.info(),
                summary,
                verdicts,
                safety.measures(ofSafety),
                coverage,
                safety.levels(),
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
