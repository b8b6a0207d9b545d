package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides deadlock, assertion, invariant, reachability and maximum goals in one search. One thread runs it, once;
 * another may ask for what it has found.
 */
public final class SafetySearch {
    private final Agenda agenda;
    private final Findings findings;
    private final SearchOptions options;
    private volatile @Nullable Expedition exploration;

    /** The goals may include skipped ones of any kind. */
    public SafetySearch(List<Goal> goals, List<Goal> measures, SearchOptions options, SearchListener listener) {
        this.agenda = new Agenda(goals, measures);
        this.findings = new Findings(agenda, listener);
        this.options = options;
    }

    /** The atoms with which the state space's own must begin. */
    public List<Atom> atoms() {
        return agenda.atoms();
    }

    public boolean hasWork() {
        return agenda.items().stream().anyMatch(item -> item.goal().skipReason() == null);
    }

    /** Searches with the exact store. */
    public Ending run(StateSpace space, Brake brake) {
        return run(space, brake, Exploration::new);
    }

    public Ending run(StateSpace space, Brake brake, Function<Setting, Expedition> method) {
        MemoryLedger ledger = new MemoryLedger(options.budget().memoryBytes());
        Expedition started = method.apply(new Setting(space, agenda, findings, options, ledger, brake));
        exploration = started;
        return started.run();
    }

    /** One verdict for each goal, in order. Whatever the search finds after this is ignored. */
    public List<Verdict> verdicts(Ending ending) {
        findings.close();
        Expedition explored = exploration;
        List<String> doubts = explored == null ? List.of() : explored.doubts();
        Approximation approximation = explored == null ? null : explored.approximation();
        // The search for a formula can bring a doubt to light after this one has ended.
        boolean ranItsCourse = ending.stop() == Stop.COMPLETE
                || ending.stop() == Stop.ALL_DECIDED
                || ending.stop().isAccepted(true, true);
        Ending last = ranItsCourse && !doubts.isEmpty() ? Ending.doubtful(doubts) : ending;
        return agenda.items().stream()
                .filter(item -> !item.isMeasure())
                .map(item -> Verdicts.of(item, findings, last, doubts, approximation))
                .toList();
    }

    public Map<String, Long> measures(Ending ending) {
        Map<String, Long> measures = new LinkedHashMap<>();
        for (Agenda.Item item : agenda.items()) {
            if (item.isMeasure() && ending.stop() == Stop.COMPLETE) {
                measures.put(item.goal().id(), findings.maximum(item));
            }
        }
        return Collections.unmodifiableMap(measures);
    }

    public boolean sawAssertionFail() {
        return findings.sawAssertionFail();
    }

    public Counters counters(long millis) {
        Expedition explored = exploration;
        return explored == null ? new Counters(0, 0, 0, millis, 0) : explored.counters(millis);
    }

    /** How often each action has fired; empty before the search starts. */
    public long[] firings() {
        Expedition explored = exploration;
        return explored == null ? new long[0] : explored.firings();
    }

    public Levels levels() {
        return findings.levels();
    }

    /** How many threads have searched. */
    public int workers() {
        Expedition explored = exploration;
        return explored == null ? 1 : explored.workers();
    }

    public int stateBytes() {
        Expedition explored = exploration;
        return explored == null ? 0 : explored.stateBytes();
    }
}
