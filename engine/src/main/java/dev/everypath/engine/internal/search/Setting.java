package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.store.MemoryLedger;

/** What the walks of one check share. */
public record Setting(
        StateSpace space, Agenda agenda, Findings findings, SearchOptions options, MemoryLedger ledger, Brake brake) {

    /** Ends the search if the findings so far make the rest of it pointless. */
    void haltIfSettled() {
        boolean decided = findings.allDecided();
        if (options.failFast() && findings.anyViolated()) {
            throw new Halt(decided ? Stop.ALL_DECIDED : Stop.FAIL_FAST);
        }
        if (decided && !options.sweep()) {
            throw new Halt(Stop.ALL_DECIDED);
        }
    }
}
