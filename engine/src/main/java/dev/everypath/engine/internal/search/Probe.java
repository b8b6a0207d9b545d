package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The depth-first half of {@code auto}: a second walk, with a small share of the work, that meets errors too deep for
 * the breadth-first one. What it finds is held back for a while, in case a shortest run turns out to be affordable.
 */
final class Probe {
    /** A graph smaller than this is done before a probe could help. */
    private static final long START = 16_384;

    /** The probe keeps pace with the main walk for this many states, and then gets one in {@link #LATER_SHARE} of one worker's. */
    private static final long EQUAL_SHARE = 50_000;

    private static final long LATER_SHARE = 40;

    /** How many more states the main walk may visit to find a shortest run. */
    private static final long PATIENCE = 250_000;

    private static final long NEVER = Long.MAX_VALUE;
    private static final int QUOTA = 256;

    private final Setting setting;
    private @Nullable DepthFirst walk;
    private boolean retired;
    private @Nullable Trace modelError;
    private long patienceEnds = NEVER;

    Probe(Setting setting) {
        this.setting = setting;
    }

    /** Does the probe's share of the work, and ends the search if a finding has waited long enough. */
    void keepUpWith(Walk main) {
        long lead = main.visited() - START;
        if (lead > 0) {
            advanceTo(Math.min(lead, EQUAL_SHARE + lead / LATER_SHARE / main.crew.engaged()), main.graph.encoding());
        }
        if (main.visited() >= patienceEnds) {
            patienceEnds = NEVER;
            settle();
        } else if (patienceEnds == NEVER
                && (modelError != null || setting.findings().hasProvisionalRun())) {
            patienceEnds = main.visited() + PATIENCE;
        }
    }

    /** Goes on alone until its own budget ends, after the main walk has used up its budget and been released. */
    void takeOver(Encoding encoding) {
        settle();
        retired = false;
        while (!retired) {
            advanceTo((walk == null ? 0 : walk.visited()) + QUOTA, encoding);
            settle();
        }
    }

    /** Makes final what the probe has found. */
    private void settle() {
        setting.findings().announceAll();
        throwModelError();
        setting.haltIfSettled();
    }

    void throwModelError() {
        if (modelError != null) {
            throw new BrokenModel(modelError);
        }
    }

    Optional<Walk> walk() {
        return Optional.ofNullable(walk);
    }

    private void advanceTo(long visits, Encoding encoding) {
        if (retired) {
            return;
        }
        try {
            DepthFirst probe = walk;
            if (probe == null) {
                probe = new DepthFirst(setting, encoding, Walk.Role.PROBE);
                walk = probe;
                probe.start();
            }
            probe.watch.drop(item -> setting.findings().run(item) != null);
            while (probe.visited() < visits) {
                if (probe.watch.isIdle() || !probe.advance(QUOTA)) {
                    retire();
                    return;
                }
            }
        } catch (BrokenModel broken) {
            modelError = broken.run();
            retire();
        } catch (StoreFull full) {
            retire();
        }
    }

    /** Gives its memory back. */
    void retire() {
        retired = true;
        if (walk != null) {
            walk.release();
            walk = null;
        }
    }
}
