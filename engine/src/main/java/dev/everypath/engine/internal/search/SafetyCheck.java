package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Decides deadlock, assertion, invariant, reachability and maximum goals in one search. Use an instance once.
 *
 * <p>The search has a thread of its own, and the caller's thread keeps the time. So a budget or a cancellation ends the
 * check even when the model's own code never returns.
 */
public final class SafetyCheck {
    private static final long STACK_BYTES = 16L << 20;
    private static final long TICK_MILLIS = 200;
    private static final long GRACE_MILLIS = 1500;

    private final Checkable model;
    private final SearchOptions options;
    private final Agenda agenda;
    private final Findings findings;
    private final Brake brake = new Brake();
    private final long startNanos = System.nanoTime();
    private volatile @Nullable Exploration exploration;

    public SafetyCheck(Checkable model, List<Goal> goals, SearchOptions options, SearchListener listener) {
        this.model = model;
        this.options = options;
        this.agenda = new Agenda(goals, options.sweep() ? model.measures() : List.of());
        this.findings = new Findings(agenda, listener);
    }

    /** Blocks until the check ends. An interrupt cancels it, and stays set. */
    public Report run() {
        if (findings.allDecided() && !options.sweep()) {
            return report(Ending.of(Stop.NOT_EXECUTED, options.budget()));
        }
        FutureTask<Ending> search = new FutureTask<>(this::search);
        Thread thread = new Thread(null, search, "everypath-search", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return report(await(search));
        } finally {
            brake.request(Stop.CANCELLED);
            search.cancel(true);
        }
    }

    /** Makes {@link #run} return soon, with what has been found so far. Any thread may call it. */
    public void cancel() {
        brake.request(Stop.CANCELLED);
    }

    private Ending search() {
        StateSpace space = model.stateSpace(agenda.atoms());

        MemoryLedger ledger = new MemoryLedger(options.budget().memoryBytes());
        Exploration started = new Exploration(new Setting(space, agenda, findings, options, ledger, brake));
        exploration = started;
        return started.run();
    }

    private Ending await(Future<Ending> search) {
        boolean interrupted = false;
        long giveUpAt = Long.MAX_VALUE;
        try {
            while (true) {
                long left = options.budget().millis() - elapsedMillis();
                if (left <= 0) {
                    brake.request(Stop.TIME_BUDGET);
                }
                Stop requested = brake.requested();
                if (requested != null) {
                    giveUpAt = Math.min(giveUpAt, elapsedMillis() + GRACE_MILLIS);
                    if (elapsedMillis() >= giveUpAt) {
                        return Ending.of(requested, options.budget())
                                .withDetail("a step of the model was still running, and may never end");
                    }
                }
                try {
                    return search.get(left > 0 ? Math.min(left, TICK_MILLIS) : TICK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    findings.reportProgress(counters());
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    cancel();
                } catch (ExecutionException failure) {
                    return endingAfter(failure);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Ending endingAfter(ExecutionException failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof OutOfMemoryError) {
            return Ending.outOfHeap();
        }
        if (cause instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        throw new IllegalStateException("the search failed", cause);
    }

    private Report report(Ending ending) {
        findings.close();
        Exploration explored = exploration;
        List<String> doubts = explored == null ? List.of() : explored.doubts();
        List<Verdict> verdicts = new ArrayList<>();
        Map<String, Long> measures = new LinkedHashMap<>();
        for (Agenda.Item item : agenda.items()) {
            if (!item.isMeasure()) {
                verdicts.add(Verdicts.of(item, findings, ending, doubts));
            } else if (ending.stop() == Stop.COMPLETE) {
                measures.put(item.goal().id(), findings.maximum(item));
            }
        }
        List<String> warnings = new ArrayList<>(model.warnings());
        if (findings.unwatchedAssertionFailed()) {
            warnings.add("an assertion fails, but the property 'assert' was not checked");
        }
        if (explored != null) {
            warnings.addAll(explored.warnings());
        }
        SearchSummary summary = new SearchSummary(
                options,
                ending.stop(),
                ending.text(),
                counters(),
                explored == null ? 0 : explored.stateBytes(),
                1,
                false,
                options.reduce() ? "no reduction is available for this model" : "reductions were turned off");
        return new Report(
                model.info(),
                summary,
                List.copyOf(verdicts),
                Collections.unmodifiableMap(measures),
                Optional.ofNullable(ending.modelError()),
                List.copyOf(warnings));
    }

    private Counters counters() {
        Exploration explored = exploration;
        return explored == null ? new Counters(0, 0, 0, elapsedMillis(), 0) : explored.counters(elapsedMillis());
    }

    private long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }
}
