package dev.everypath.cluster.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Expedition;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.search.Outpost;
import dev.everypath.engine.internal.search.Sentry;
import dev.everypath.engine.internal.search.Setting;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.PlainState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** The breadth-first search, round by round. The driver keeps only the checkpoints, and never the visited states. */
final class SparkSearch implements Expedition {
    private final Setting setting;
    private final Outpost outpost;
    private final Jobs jobs;
    private final Campaign campaign;
    private final List<Checkpoint> rounds = new ArrayList<>();
    private final Set<Integer> confirmed = new HashSet<>();
    private volatile @Nullable Checkpoint latest;
    private volatile int stateBytes;

    /**
     * What a search is given beside the engine's setting.
     *
     * @param plan with the goals of the safety search alone
     */
    record Campaign(
            Plan plan,
            Broadcast<Workshop> workshop,
            Checkpoints checkpoints,
            boolean resumes,
            int partitions,
            Tuning tuning) {}

    SparkSearch(Setting setting, Jobs jobs, Campaign campaign) {
        this.setting = setting;
        this.outpost = new Outpost(setting);
        this.jobs = jobs;
        this.campaign = campaign;
    }

    @Override
    public Ending run() {
        Budget budget = setting.options().budget();
        try {
            return search(budget);
        } catch (BrokenModel broken) {
            return Ending.invalid(broken.run());
        } catch (Halt halt) {
            boolean isSettled = halt.stop() == Stop.ALL_DECIDED || halt.stop() == Stop.FAIL_FAST;
            return (isSettled && !doubts().isEmpty()) ? Ending.doubtful(doubts()) : Ending.of(halt.stop(), budget);
        } catch (NarrowRound.Unsteady unsteady) {
            return unsteady();
        } catch (Jobs.Failed failure) {
            return failure.ending();
        } catch (IOException | UncheckedIOException e) {
            return new Ending(Stop.CANCELLED, "the stored states cannot be read or written: " + e.getMessage(), null);
        }
    }

    @Override
    public Counters counters(long millis) {
        Checkpoint last = latest;
        return last == null
                ? new Counters(0, 0, 0, millis, 0)
                : new Counters(last.states(), tally().transitions(), tally().deepest(), millis, 0);
    }

    @Override
    public List<String> doubts() {
        return Stream.concat(setting.space().doubts().stream(), tally().doubts().stream())
                .distinct()
                .toList();
    }

    @Override
    public long[] firings() {
        return tally().firings().stream().mapToLong(Long::longValue).toArray();
    }

    @Override
    public int workers() {
        Checkpoint last = latest;
        return last == null ? 1 : Math.min(last.partitions(), jobs.spark.defaultParallelism());
    }

    @Override
    public int stateBytes() {
        return stateBytes;
    }

    Tally tally() {
        Checkpoint last = latest;
        return last == null ? Tally.NONE : last.tally();
    }

    private Ending search(Budget budget) throws IOException {
        Expander expander = new Expander(setting.space(), campaign.plan());
        Checkpoints checkpoints = campaign.checkpoints();
        StateFiles files = new StateFiles(checkpoints.shelf(), checkpoints.key(), expander.form());
        Upkeep upkeep = new Upkeep(jobs, files, setting.brake());
        WayBack wayBack = new WayBack(
                jobs, campaign.workshop(), expander, files, campaign.tuning().smallLayer(), setting.brake());
        for (Checkpoint round :
                campaign.resumes() ? checkpoints.resume(upkeep::damage) : List.of(first(expander, files))) {
            note(round);
        }
        while (true) {
            Checkpoint last = rounds.get(rounds.size() - 1);
            stateBytes = Long.BYTES * expander.encoding().words();
            if (!confirm(last.tally(), wayBack)) {
                return unsteady();
            }
            outpost.haltIfSettled();
            if (last.states() > budget.states()) {
                return Ending.of(
                        Stop.STATE_BUDGET,
                        new Budget(last.states(), budget.depth(), budget.millis(), budget.memoryBytes()));
            } else if (last.frontier() == 0) {
                if (!expander.isSteady()) {
                    return unsteady();
                }
                return doubts().isEmpty()
                        ? Ending.of(last.tally().isCut() ? Stop.MODEL_BOUNDS : Stop.COMPLETE, budget)
                        : Ending.doubtful(doubts());
            }
            boolean expands = last.depth() <= budget.depth();
            Checkpoint next = last.frontier() <= campaign.tuning().smallLayer()
                    ? new NarrowRound(expander, files, last, setting.brake())
                            .run(jobs, campaign.tuning().aheadWords(), budget)
                    : new WideRound(
                                    campaign.workshop(),
                                    files,
                                    last,
                                    expands,
                                    budget.memoryBytes() == Budget.UNLIMITED ? 0 : budget.memoryBytes() / 3)
                            .run(jobs, setting.brake());
            if (!expands) {
                // The layer has only been checked, so a search that resumes with a larger budget must visit it again.
                checkpoints.shelf().delete(next.stored().name());
                note(next);
                if (!confirm(next.tally(), wayBack)) {
                    return unsteady();
                }
                outpost.haltIfSettled();
                return Ending.of(Stop.DEPTH_BUDGET, budget);
            }
            next = upkeep.merged(next);
            checkpoints.write(next);
            note(next);
        }
    }

    private Checkpoint first(Expander expander, StateFiles files) throws IOException {
        Checkpoints checkpoints = campaign.checkpoints();
        StateSet initial = new StateSet(files.form());
        int faults;
        try {
            faults = expander.initialStates(initial::add);
        } catch (ModelFault fault) {
            throw outpost.modelError(List.of(), Set.of());
        }
        if (initial.size() == 0 && campaign.plan().model().conventions().start() == Conventions.Start.EVERY) {
            throw BrokenModel.withoutInitialState();
        }
        List<Sighting> atTheStart = new ArrayList<>();
        new Sentry(
                        expander.goals,
                        expander.measures,
                        Set.of(),
                        goal -> atTheStart.add(new Sighting(goal, -1, List.of(), "")))
                .expanded(expander.cursor(), faults, true);
        Run run = new Run(Checkpoint.nameOf(0), false, 0);
        files.write(run.name(), out -> initial.forEach(0, initial.end(), out));
        Tally tally = new Tally(0, 0, List.of(), Map.of(), faults, false, atTheStart, List.of(), List.of());
        Checkpoint first = new Checkpoint(
                checkpoints.model(),
                checkpoints.key(),
                campaign.partitions(),
                0,
                run,
                List.of((long) initial.size()),
                0,
                initial.size(),
                List.of(run),
                tally);
        checkpoints.write(first);
        return first;
    }

    private void note(Checkpoint round) {
        long states = rounds.isEmpty() ? 0 : rounds.get(rounds.size() - 1).states();
        for (long size : round.layers()) {
            states += size;
            if (size > 0) {
                outpost.levelStored(states);
            }
        }
        rounds.add(round);
        latest = round;
        outpost.note(round.tally().faults(), round.tally().maxima());
    }

    /** Replays what has been sighted, and throws if that is a failure of the model. False if there is no way to it any more. */
    private boolean confirm(Tally tally, WayBack wayBack) throws IOException {
        for (Sighting sighting : tally.sightings().stream()
                .sorted(Comparator.comparing(one -> one.goal() < 0))
                .toList()) {
            if (confirmed.add(sighting.goal())) {
                Optional<List<PlainState>> path =
                        sighting.depth() < 0 ? Optional.of(List.of()) : wayBack.to(sighting, rounds);
                if (path.isEmpty()) {
                    return false;
                } else if (sighting.goal() == Sighting.MODEL_ERROR) {
                    throw outpost.modelError(
                            path.get(),
                            tally.sightings().stream()
                                    .filter(one -> one.depth() < sighting.depth())
                                    .map(Sighting::goal)
                                    .collect(Collectors.toSet()));
                } else if (sighting.goal() == Sighting.DIVERGENCE) {
                    throw outpost.diverged(path.get(), sighting.remark());
                }
                outpost.confirm(sighting.goal(), path.get());
            }
        }
        return true;
    }

    private Ending unsteady() {
        if (!setting.space().runsUserCode()) {
            throw new IllegalStateException("a state had other successors the second time");
        }
        return Ending.doubtful(
                Stream.concat(Stream.of("a state had other successors the second time"), doubts().stream())
                        .toList());
    }
}
