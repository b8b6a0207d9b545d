package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Outgrown;

/**
 * One search with one table. Hashes cannot be repacked as states can, so when the encoding widens it empties the table
 * and begins again.
 */
final class Sortie {
    /** Goes through the graph once, and gives back the memory that it took. */
    @FunctionalInterface
    interface Pass {
        void run(Encoding encoding, Table table, Tally tally);
    }

    private final int actions;
    private Encoding encoding;
    private volatile Tally tally;

    Sortie(Encoding encoding, int actions) {
        this.encoding = encoding;
        this.actions = actions;
        this.tally = new Tally(actions);
    }

    /** Runs to the end, or throws. Either way it releases the table. An instance may be used again. */
    Approximation run(Table table, Pass pass) {
        try {
            boolean isDone = false;
            while (!isDone) {
                isDone = attempt(table, pass);
            }
            boolean leftStatesOut = tally.cutByOwnLimit || tally.cutByDepthBudget;
            return leftStatesOut ? Approximation.UNFINISHED : table.estimate(tally.entries);
        } finally {
            table.release();
        }
    }

    Tally tally() {
        return tally;
    }

    /** Hands over the counts of the last run, and keeps none. */
    Tally takeTally() {
        Tally taken = tally;
        tally = new Tally(actions);
        return taken;
    }

    private boolean attempt(Table table, Pass pass) {
        Tally fresh = new Tally(actions);
        fresh.words = encoding.words();
        tally = fresh;
        try {
            pass.run(encoding, table, fresh);
            return true;
        } catch (Outgrown outgrown) {
            encoding = outgrown.wider();
            table.clear();
            return false;
        } catch (Table.Emptied enlarged) {
            return false;
        }
    }
}
