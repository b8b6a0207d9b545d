package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Strength;
import java.util.List;
import java.util.Optional;

/** How a command line wants a model searched. */
record SearchFlags(Arguments arguments) {
    SearchOptions options() {
        SearchSettings search = new SearchSettings(SearchOptions.defaults());
        arguments.choice(Flag.SEARCH, SearchOrder.values()).ifPresent(search::order);
        arguments.choice(Flag.REDUCE, List.of("auto", "none")).ifPresent(mode -> search.reduce(mode.equals("auto")));
        arguments
                .number(Flag.WORKERS, 1)
                .ifPresent(workers -> search.workers((int) Math.min(workers, Integer.MAX_VALUE)));
        arguments.number(Flag.BUDGET_STATES, 1).ifPresent(search::states);
        arguments.number(Flag.BUDGET_DEPTH, 1).ifPresent(search::depth);
        arguments.number(Flag.BUDGET_MS, 1).ifPresent(search::millis);
        arguments.number(Flag.BUDGET_MEM_MB, 1).ifPresent(search::megabytes);
        fairness().ifPresent(search::fairness);
        search.satisfying(arguments.has(Flag.SATISFYING));
        search.sweep(arguments.has(Flag.SWEEP));
        search.failFast(arguments.has(Flag.FAIL_FAST));
        hashing(search);
        search.options().requireCoherent();
        return search.options();
    }

    Optional<Strength> fairness() {
        return arguments.choice(Flag.FAIRNESS, Strength.values());
    }

    private void hashing(SearchSettings search) {
        Optional<Store> store = arguments.choice(Flag.STORE, Store.values());
        if (arguments.has(Flag.SWARM) && store.equals(Optional.of(Store.EXACT))) {
            throw Arguments.misuse("a swarm keeps only hashes of states, so choose either --swarm or --store exact");
        }
        store.ifPresent(search::store);
        arguments.number(Flag.SWARM, 1).ifPresent(search::swarm);
        arguments.number(Flag.SEED, 0).ifPresent(search::seed);
    }
}
