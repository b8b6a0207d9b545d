package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Verdicts;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.temporal.cycles.Extent;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One temporal goal, and the notes that its search takes on the way. Another thread may read them. */
final class Inquiry {
    final Goal goal;
    final Temporal temporal;

    /** For each proposition, its number in the state space. */
    final int[] atoms;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    volatile Extent extent = new Extent(0, 0, 0);
    volatile @Nullable Automaton automaton;
    volatile @Nullable String vacuousAtom;
    volatile @Nullable String witnessNote;
    volatile @Nullable List<String> satisfying;
    volatile boolean hasBegun;
    private volatile @Nullable Conclusion conclusion;

    private record Conclusion(Verdict verdict, boolean isComplete, long millis, long memoryBytes) {}

    Inquiry(Goal goal, int firstAtom) {
        this.goal = goal;
        this.temporal = Objects.requireNonNull(goal.temporal());
        this.atoms = IntStream.range(
                        firstAtom, firstAtom + temporal.propositions().size())
                .toArray();
        if (temporal instanceof Temporal.Stated stated) {
            warnings.addAll(stated.warnings());
        }
    }

    /** Empty for a claim. */
    Optional<Formula> formula() {
        return temporal instanceof Temporal.Stated stated ? Optional.of(stated.formula()) : Optional.empty();
    }

    Labels newLabels(StateGraph graph) {
        return new Labels(
                graph,
                atoms,
                formula().stream().flatMap(Inquiry::conditionsIn).distinct().toList());
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** Fixes the verdict; warnings may still follow. */
    Verdict conclude(Verdict verdict, boolean isComplete, long startNanos, long memoryBytes) {
        conclusion = new Conclusion(verdict, isComplete, (System.nanoTime() - startNanos) / 1_000_000, memoryBytes);
        return Objects.requireNonNull(verdict());
    }

    @Nullable
    Verdict verdict() {
        Conclusion reached = conclusion;
        return reached == null
                ? null
                : reached.verdict().with(facts(reached.isComplete(), reached.millis(), reached.memoryBytes()));
    }

    /** The verdict, or what becomes of the goal if the check ends so without one. */
    Verdict verdictAt(Ending ending) {
        Ending own = hasBegun || ending.stop() != Stop.TIME_BUDGET
                ? ending
                : ending.withDetail("the properties before this one took all the time, so check it alone");
        return Objects.requireNonNullElseGet(
                verdict(), () -> Verdicts.undecided(goal, own).with(facts(false, 0, 0)));
    }

    /** A doubt about the model withdraws a pass, even if only the search for a later formula has brought it to light. */
    Verdict verdictAt(Ending ending, List<String> doubts) {
        Verdict verdict = verdictAt(ending);
        return doubts.isEmpty() || verdict.status() != Status.VERIFIED
                ? verdict
                : Verdicts.undecided(goal, Ending.doubtful(doubts)).with(facts(false, 0, 0));
    }

    private TemporalFacts facts(boolean isComplete, long millis, long memoryBytes) {
        Extent seen = extent;
        Counters counters = new Counters(seen.nodes(), seen.transitions(), seen.depth(), millis, memoryBytes);
        return new TemporalFacts(
                counters, isComplete, automaton, List.copyOf(warnings), vacuousAtom, witnessNote, satisfying);
    }

    /** The largest parts that one state decides. */
    private static Stream<Formula> conditionsIn(Formula formula) {
        return formula.isPropositional()
                ? Stream.of(formula)
                : formula.operands().stream().flatMap(Inquiry::conditionsIn);
    }
}
