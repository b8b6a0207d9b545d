package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.LassoWord;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.temporal.cycles.AutomatonWatcher;
import dev.everypath.engine.internal.temporal.cycles.Course;
import dev.everypath.engine.internal.temporal.cycles.Product;
import dev.everypath.engine.internal.temporal.cycles.RunSearch;
import dev.everypath.engine.internal.temporal.cycles.Watcher;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import dev.everypath.engine.internal.translate.Translator;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides an LTL formula or a claim, by looking for a fair run that breaks it. Throws {@link Halt} if it cannot tell. */
final class LtlCheck {
    private final Inquiry inquiry;
    private final Workspace workspace;
    private final StateGraph graph;
    private final Labels labels;
    private final SearchOptions options;
    private @Nullable Stop cutShortBy;

    LtlCheck(Inquiry inquiry, Workspace workspace, Labels labels, SearchOptions options) {
        this.inquiry = inquiry;
        this.workspace = workspace;
        this.graph = workspace.graph;
        this.labels = labels;
        this.options = options;
    }

    Answer decide() {
        Watcher watcher = watcher();
        if (graph.conventions().start() != Conventions.Start.SOME) {
            return conclude(find(watcher, workspace.initialStates()), false);
        }
        Optional<Course> first = Optional.empty();
        for (int initial : workspace.initialStates()) {
            Stop earlier = cutShortBy;
            cutShortBy = null;
            Optional<Course> found = find(watcher, new int[] {initial});
            if (found.isEmpty() && cutShortBy == null) {
                return Answer.fromSearch(true);
            }
            cutShortBy = found.isEmpty() ? cutShortBy : earlier;
            first = first.or(() -> found);
        }
        if (graph.initialStates() == 0) {
            inquiry.witnessNote = "the model has no initial state";
            return Answer.fromSearch(false);
        }
        return conclude(first, true);
    }

    private Answer conclude(Optional<Course> found, boolean needsEveryStart) {
        if (cutShortBy != null && (found.isEmpty() || needsEveryStart)) {
            throw new Halt(cutShortBy);
        }
        return found.map(course -> new Answer(false, Optional.of(confirm(course)), true))
                .orElseGet(() -> Answer.fromSearch(true));
    }

    private Watcher watcher() {
        Automaton automaton = inquiry.temporal instanceof Temporal.Claim claim
                ? claim.automaton()
                : translate(inquiry.formula().orElseThrow().negated());
        inquiry.automaton = automaton;
        boolean everyRunGoesOn = deadEndsRepeat() && workspace.fairnessSets == null;
        return new AutomatonWatcher(
                automaton, labels, everyRunGoesOn, inquiry.formula().isEmpty());
    }

    private Automaton translate(Formula formula) {
        try {
            return Translator.translate(formula, graph.brake()::haltIfRequested);
        } catch (Halt halt) {
            throw halt.during("while the formula was being translated to an automaton");
        }
    }

    private boolean deadEndsRepeat() {
        return graph.conventions().repeatsDeadEnds(inquiry.temporal);
    }

    private Optional<Course> find(Watcher watcher, int[] starts) {
        Product product = new Product(graph, watcher, deadEndsRepeat(), workspace.fairnessSets);
        RunSearch search = new RunSearch(product, options.order(), options.budget(), workspace::watchGrowth);
        Optional<Course> found;
        try {
            found = search.find(starts);
        } finally {
            inquiry.extent = inquiry.extent.plus(search.extent());
        }
        if (search.wasCutByDepth() || product.metCut()) {
            cutShortBy = search.wasCutByDepth() ? Stop.DEPTH_BUDGET : Stop.MODEL_BOUNDS;
        } else if (found.isEmpty()
                && product.metDeadEnd()
                && inquiry.atoms.length > 0
                && inquiry.formula().isPresent()) {
            inquiry.warn("'" + inquiry.goal.id() + "' says nothing about the runs that end in a state with no "
                    + "successor: in this format only infinite runs count");
        }
        return found;
    }

    private Trace confirm(Course found) {
        Optional<Formula> formula = inquiry.formula();
        boolean pausesMatter = formula.isEmpty() || formula.get().uses(Formula.Op.NEXT);
        Course course = pausesMatter ? found : found.withoutPauses();
        Trace run = new CourseReplay(workspace, labels, course).replay(List.of());
        if (formula.isPresent()
                && LassoWord.satisfies(
                        formula.get(), word(course), course.loopStart().orElse(course.steps()))) {
            throw new IllegalStateException(
                    "the run that was found does not violate " + inquiry.goal.id() + ": " + run);
        }
        return run;
    }

    /** A finite run breaks the formula however it goes on, so also if its last state repeats. */
    private List<BitSet> word(Course course) {
        int length = course.steps() + (course.loopStart().isPresent() ? 0 : 1);
        return IntStream.range(0, length)
                .mapToObj(index -> labels.at(course.state(index)).truths())
                .toList();
    }
}
