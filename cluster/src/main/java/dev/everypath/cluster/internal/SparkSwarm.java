package dev.everypath.cluster.internal;

import dev.everypath.cli.internal.Checker;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.approximate.ApproximateFormulas;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.ReductionSummary;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.search.Verdicts;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.saved.Replayed;
import dev.everypath.frontends.internal.saved.Replayer;
import dev.everypath.frontends.internal.saved.RunReader;
import dev.everypath.frontends.internal.saved.StoredRun;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.broadcast.Broadcast;

/** A swarm whose members run as tasks. A task sends back each run that it has found by its steps' names, and the driver replays it. */
final class SparkSwarm {
    private static final int MOST_MEMBERS_IN_A_TASK = 8;
    private static final int TASKS_FOR_EACH_CORE = 2;

    private final Jobs jobs;
    private final Checker.Request request;
    private final Plan plan;
    private final Brake brake = new Brake();
    private final Map<String, Verdict> decided = new HashMap<>();
    private final Map<String, Double> missChances = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final long began = System.nanoTime();
    private Counters counters = new Counters(0, 0, 0, 0, 0);
    private ReductionSummary reduction = new ReductionSummary(ReductionSummary.Outcome.ABSENT, "no member has ended");
    private int stateBytes;
    private long[] firings = {};

    SparkSwarm(Jobs jobs, Checker.Request request) {
        this.jobs = jobs;
        this.request = request;
        this.plan = request.plan();
    }

    Report run() {
        request.onCancel().accept(() -> brake.request(Stop.CANCELLED));
        Budget budget = plan.options().budget();
        CompletableFuture<Void> alarm = new CompletableFuture<Void>()
                .completeOnTimeout(null, Math.min(budget.millis(), Integer.MAX_VALUE * 1000L), TimeUnit.MILLISECONDS);
        var unused = alarm.thenRun(() -> brake.request(Stop.TIME_BUDGET));
        List<Goal> goals =
                plan.goals().stream().map(ApproximateFormulas::ifCheckable).toList();
        Ending ending;
        try {
            ending = search(
                    goals.stream().filter(goal -> goal.skipReason() == null).toList(), budget);
        } catch (Halt halt) {
            ending = Ending.of(halt.stop(), budget);
        } catch (Jobs.Failed failure) {
            ending = failure.ending();
        } finally {
            alarm.cancel(false);
        }
        return report(goals, ending);
    }

    /** It goes in waves, so that it can stop when there is nothing left to look for. */
    private Ending search(List<Goal> goals, Budget budget) {
        if (goals.isEmpty()) {
            return Ending.of(Stop.NOT_EXECUTED, budget);
        }
        Broadcast<Workshop> workshop = jobs.spark.broadcast(
                new Workshop(request.shipment().get(), goals, plan.options().reduce()));
        Hashing hashing = plan.options().hashing();
        Ending ending = Ending.of(Stop.APPROXIMATE, budget);
        for (long started = 0; started < hashing.swarm(); ) {
            int tasks = TASKS_FOR_EACH_CORE * jobs.spark.defaultParallelism();
            long members =
                    Math.min(hashing.swarm() - started, (long) tasks * (started == 0 ? 1 : MOST_MEMBERS_IN_A_TASK));
            int parts = (int) Math.min(tasks, members);
            long firstSeed = hashing.firstSeed() + started;
            for (Haul haul : jobs.collect(
                    jobs.tasks(parts)
                            .map(task -> Haul.hunt(
                                    workshop.value(),
                                    firstSeed + members * task / parts,
                                    members * (task + 1) / parts - members * task / parts)),
                    brake)) {
                ending = ending.orWorse(take(haul, goals));
            }
            started += members;
            request.listener().progress(counters);
            boolean isViolated = decided.values().stream().anyMatch(verdict -> verdict.status() == Status.VIOLATED);
            if (ending.stop() == Stop.INVALID_MODEL || ending.stop() == Stop.DOUBTFUL_MODEL) {
                return ending;
            } else if (decided.size() == goals.size()) {
                return Ending.of(Stop.ALL_DECIDED, budget);
            } else if (isViolated && plan.options().failFast()) {
                return Ending.of(Stop.FAIL_FAST, budget);
            }
        }
        return ending;
    }

    private Ending take(Haul haul, List<Goal> goals) {
        counters = new Counters(
                counters.states() + haul.states(),
                counters.transitions() + haul.transitions(),
                Math.max(counters.depth(), haul.depth()),
                millis(),
                0);
        stateBytes = Math.max(stateBytes, haul.stateBytes());
        reduction = new ReductionSummary(haul.reduced(), haul.reductionNote());
        firings = Arrays.copyOf(firings, haul.firings().size());
        Arrays.setAll(firings, action -> firings[action] + haul.firings().get(action));
        haul.warnings().stream()
                .filter(warning ->
                        warnings.stream().noneMatch(Interpreter::isOfAWrap) || !Interpreter.isOfAWrap(warning))
                .forEach(warnings::add);
        haul.missChances().forEach((id, chance) -> missChances.merge(id, chance, (one, other) -> one * other));
        for (Goal goal : goals) {
            String run = haul.runs().get(goal.id());
            if (run != null && !decided.containsKey(goal.id())) {
                confirm(goal, replay(run));
            }
        }
        String failure = haul.runs().get("");
        Replayed failed = failure == null ? null : replay(failure);
        if (failed != null) {
            return failed.outcome() == Replayed.Outcome.INVALID_MODEL
                    ? Ending.invalid(failed.run())
                    : Ending.doubtful(List.of("it failed in a member of the swarm, and not on the same steps here"));
        }
        return (haul.stop() == Stop.ALL_DECIDED || haul.stop() == Stop.FAIL_FAST)
                ? Ending.of(Stop.APPROXIMATE, Budget.NONE)
                : new Ending(haul.stop(), haul.stopText(), null);
    }

    private void confirm(Goal goal, Replayed replayed) {
        Goal shown = replayed.goal();
        if (shown == null
                || !shown.id().equals(goal.id())
                || replayed.outcome()
                        != (goal.kind() == Goal.Kind.REACH ? Replayed.Outcome.PASSED : Replayed.Outcome.VIOLATED)) {
            warnings.add("a member's run for '" + goal.id() + "' did not replay on the driver, and was dropped");
            return;
        }
        Verdict verdict = Verdicts.fromRun(goal, replayed.run());
        decided.put(goal.id(), verdict);
        if (verdict.status() == Status.VIOLATED) {
            request.listener().violated(verdict);
        }
    }

    private Replayed replay(String saved) {
        StoredRun run = RunReader.read(new StringReader(saved), "a member's run");
        return DeepStack.call(() -> new Replayer(plan.model(), plan.goals(), run, run.fairness()).run());
    }

    private Report report(List<Goal> goals, Ending ending) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Goal goal : goals) {
            Approximation missed = ending.stop() == Stop.APPROXIMATE
                    ? Approximation.ofSwarm(missChances.getOrDefault(goal.id(), 1.0))
                    : Approximation.UNFINISHED;
            verdicts.add(
                    goal.skipReason() != null
                            ? Verdicts.notExecuted(goal)
                            : decided.getOrDefault(goal.id(), Verdicts.approximate(goal, ending, missed)));
        }
        Counters all = new Counters(counters.states(), counters.transitions(), counters.depth(), millis(), 0);
        SearchSummary summary = new SearchSummary(
                plan.options(),
                ending.stop(),
                ending.text(),
                all,
                false,
                stateBytes,
                jobs.spark.defaultParallelism(),
                reduction);
        return new Report(
                plan.model().info(),
                summary,
                verdicts,
                Map.of(),
                Coverage.of(plan.model().stateSpace(List.of()).actions(), firings),
                Levels.NONE,
                Optional.ofNullable(ending.modelError()),
                Stream.concat(plan.model().warnings().stream(), warnings.stream())
                        .distinct()
                        .toList());
    }

    private long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }
}
