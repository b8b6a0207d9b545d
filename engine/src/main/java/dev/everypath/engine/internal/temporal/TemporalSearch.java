package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.GrowthWatch;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.search.Verdicts;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StoreFull;
import dev.everypath.engine.internal.temporal.cycles.Extent;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import dev.everypath.engine.internal.translate.TooLarge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides LTL and CTL goals one after another, on one graph. One thread runs it, once; another may ask for what it has
 * found.
 */
public final class TemporalSearch implements FormulaSearch {
    private final Conventions conventions;
    private final SearchOptions options;
    private final Budget budget;
    private final SearchListener listener;
    private final MemoryLedger ledger;
    private final List<Inquiry> inquiries = new ArrayList<>();
    private final List<Atom> atoms = new ArrayList<>();
    private final int[] fairnessAtoms;
    private volatile @Nullable Workspace workspace;

    /** Of the largest graph that has been given up. */
    private volatile Extent largest = new Extent(0, 0, 0);

    private volatile long[] firings = {};
    private volatile int stateBytes;
    private volatile int workers = 1;
    private volatile boolean sawAssertionFail;
    private volatile List<String> doubts = List.of();

    /** Why the whole graph cannot be had, so that no later formula tries again. */
    private @Nullable Ending noWholeGraph;

    /** The state space must know {@link #atoms} by the numbers from {@code firstAtom} on. */
    public TemporalSearch(
            List<Goal> goals, Conventions conventions, int firstAtom, SearchOptions options, SearchListener listener) {
        Budget asked = options.budget();
        this.conventions = conventions;
        this.options = options;
        this.budget = new Budget(
                Math.min(asked.states(), StateGraph.MAX_STATES), asked.depth(), asked.millis(), asked.memoryBytes());
        this.listener = listener;
        this.ledger = new MemoryLedger(asked.memoryBytes());
        if (!goals.isEmpty()) {
            conventions.fairnessSets().forEach(set -> atoms.add(set.atom()));
        }
        this.fairnessAtoms =
                IntStream.range(firstAtom, firstAtom + atoms.size()).toArray();
        for (Goal goal : goals) {
            Inquiry inquiry = new Inquiry(goal, firstAtom + atoms.size());
            inquiries.add(inquiry);
            inquiry.temporal.propositions().forEach(proposition -> atoms.add(proposition.atom()));
        }
    }

    @Override
    public List<Atom> atoms() {
        return atoms;
    }

    @Override
    public boolean hasWork() {
        return !inquiries.isEmpty();
    }

    /** With {@code sweep}, it goes on to count the whole graph. */
    @Override
    public Ending run(StateSpace space, Brake brake, boolean sweep) {
        Setting setting = new Setting(space, brake, new GrowthWatch(space, options.budget()));
        Ending worst = Ending.of(Stop.ALL_DECIDED, budget);
        try {
            for (Inquiry inquiry : inquiries) {
                Stop requested = brake.requested();
                if (requested != null) {
                    return worst.orWorse(Ending.of(requested, budget));
                }
                worst = worst.orWorse(settle(inquiry, setting));
                if (worst.stop() == Stop.INVALID_MODEL) {
                    return worst;
                } else if (options.failFast()
                        && isViolated(inquiry)
                        && inquiries.stream().anyMatch(each -> each.verdict() == null)) {
                    return Ending.of(Stop.FAIL_FAST, budget);
                }
            }
            if (sweep) {
                worst = worst.orWorse(attempt(setting, Workspace::finishGraph));
            }
            return worst.stop() == Stop.ALL_DECIDED ? Ending.of(stopWhenDecided(sweep), budget) : worst;
        } finally {
            dropWorkspace();
            doubts = space.doubts();
        }
    }

    /** One verdict for each goal, in order; those that had no turn share the check's ending. */
    @Override
    public List<Verdict> verdicts(Ending ending) {
        return inquiries.stream()
                .map(inquiry -> inquiry.verdictAt(ending, doubts))
                .toList();
    }

    @Override
    public boolean sawAssertionFail() {
        return sawAssertionFail;
    }

    /** How often each action fired in the largest graph; empty while there is none. */
    @Override
    public long[] firings() {
        return firings.clone();
    }

    /** How many threads have searched. */
    @Override
    public int workers() {
        return workers;
    }

    @Override
    public int stateBytes() {
        return stateBytes;
    }

    /** The figures of the model's own graph. While the search runs, they may be a moment old and have no depth. */
    @Override
    public Counters counters(long millis) {
        Workspace current = workspace;
        Extent seen = current == null ? largest : new Extent(current.graph.size(), current.graph.transitions(), 0);
        return new Counters(seen.nodes(), seen.transitions(), seen.depth(), millis, ledger.peak());
    }

    private record Setting(StateSpace space, Brake brake, GrowthWatch growth) {}

    private Ending settle(Inquiry inquiry, Setting setting) {
        long startNanos = System.nanoTime();
        boolean isCtl = inquiry.goal.kind() == Goal.Kind.CTL;
        Consumer<Answer> publish = answer -> {
            Verdict verdict =
                    inquiry.conclude(answer.verdictOn(inquiry.goal), !answer.isFromRun(), startNanos, ledger.peak());
            if (!answer.holds()) {
                listener.violated(verdict);
            }
        };
        Ending ending = isCtl && noWholeGraph != null
                ? noWholeGraph
                : attempt(
                        setting, current -> new GoalCheck(inquiry, current, setting.space(), options).decide(publish));
        if (inquiry.verdict() == null) {
            inquiry.conclude(Verdicts.undecided(inquiry.goal, ending), false, startNanos, ledger.peak());
            if (isCtl && ending.stop() != Stop.MODEL_BOUNDS) {
                noWholeGraph = ending;
            }
        }
        return ending;
    }

    /** Does some work on the graph, and says what stopped it, if anything did. */
    private Ending attempt(Setting setting, Consumer<Workspace> work) {
        try {
            setting.brake().haltIfRequested();
            work.accept(workspace(setting));
            return Ending.of(Stop.ALL_DECIDED, budget);
        } catch (BrokenModel broken) {
            return Ending.invalid(broken.run());
        } catch (TooLarge formula) {
            return new Ending(Stop.SIZE_LIMIT, Objects.requireNonNull(formula.getMessage()), null);
        } catch (Halt halt) {
            return halt.stop() == Stop.DOUBTFUL_MODEL
                    ? Ending.doubtful(setting.space().doubts())
                    : setting.growth().explain(halt.ending(budget));
        } catch (StoreFull full) {
            dropWorkspace();
            return setting.growth().explain(Ending.at(full.limit(), budget));
        } catch (OutOfMemoryError error) {
            dropWorkspace();
            return Ending.outOfHeap();
        }
    }

    private Workspace workspace(Setting setting) {
        Workspace current = workspace;
        if (current != null && !current.graph.isFull()) {
            return current;
        }
        dropWorkspace();
        StateGraph graph = new StateGraph(setting.space(), conventions, options, ledger, setting.brake());
        Workspace fresh = new Workspace(graph, fairnessAtoms, setting.growth(), budget.depth());
        workspace = fresh;
        graph.start();
        return fresh;
    }

    private void dropWorkspace() {
        Workspace current = workspace;
        if (current != null) {
            StateGraph graph = current.graph;
            if (graph.reachableStates() >= largest.nodes()) {
                largest = new Extent(graph.reachableStates(), graph.transitions(), graph.depth());
                firings = graph.firings();
            }
            stateBytes = graph.stateBytes();
            workers = Math.max(graph.crew().engaged(), workers());
            if (graph.sawAssertionFail()) {
                sawAssertionFail = true;
            }
            workspace = null;
            current.release();
        }
    }

    private Stop stopWhenDecided(boolean sweep) {
        Workspace current = workspace;
        if (current == null || !current.graph.isWhole()) {
            return Stop.ALL_DECIDED;
        } else if (current.graph.anyCut()) {
            return sweep ? Stop.MODEL_BOUNDS : Stop.ALL_DECIDED;
        }
        return Stop.COMPLETE;
    }

    private static boolean isViolated(Inquiry inquiry) {
        Verdict verdict = inquiry.verdict();
        return verdict != null && verdict.status() == Status.VIOLATED;
    }
}
