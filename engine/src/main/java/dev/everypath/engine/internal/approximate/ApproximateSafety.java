package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Expedition;
import dev.everypath.engine.internal.search.Setting;
import java.util.List;

/** Looks for violations of the safety goals, with hashes in the place of stored states. */
public final class ApproximateSafety implements Expedition {
    private final Setting setting;
    private final Hunt hunt;

    public ApproximateSafety(Setting setting) {
        this.setting = setting;
        this.hunt = new Hunt(
                setting.space(),
                setting.options(),
                setting.ledger(),
                setting.brake(),
                (encoding, stack) -> new SafetyTerrain(setting, encoding, stack));
    }

    @Override
    public Ending run() {
        Ending ending =
                hunt.run((crew, encoding, table, tally) -> new Flood(setting, crew, encoding, table, tally).run());
        boolean ranItsCourse = ending.stop() == Stop.APPROXIMATE || ending.stop() == Stop.ALL_DECIDED;
        return ranItsCourse && !doubts().isEmpty() ? Ending.doubtful(doubts()) : ending;
    }

    @Override
    public Counters counters(long millis) {
        return hunt.counters(millis);
    }

    @Override
    public List<String> doubts() {
        return setting.space().doubts();
    }

    @Override
    public long[] firings() {
        return hunt.tally().firings.clone();
    }

    @Override
    public int workers() {
        return hunt.workers();
    }

    @Override
    public int stateBytes() {
        return Long.BYTES * hunt.tally().words;
    }

    @Override
    public Approximation approximation() {
        return hunt.approximation();
    }
}
