package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.PlainState;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes in what {@link Sentry sentries} have seen. Each path is a shortest one, and is replayed here before it counts. */
public record Outpost(Setting setting) {
    public void confirm(int goal, List<PlainState> path) {
        Agenda.Item item = setting.agenda().items().get(goal);
        setting.findings().keep(item, replay(path).confirm(item));
        setting.findings().announce(item);
    }

    /** What to throw if the model failed at the end of this path, or before any state if it is empty. */
    public BrokenModel modelError(List<PlainState> path, Set<Integer> decidedEarlier) {
        Watch watch = new Watch(setting.agenda(), true);
        watch.drop(item -> decidedEarlier.contains(item.number()));
        return new BrokenModel(replay(path).confirmModelError(watch.atoms()));
    }

    /** What to throw if the model did not do the same twice at the end of this path. */
    public RuntimeException diverged(List<PlainState> path, String difference) {
        return replay(path).diverged(difference);
    }

    public void note(int faults, Map<Integer, Long> maxima) {
        if ((faults & Fault.Kind.ASSERTION.bit()) != 0) {
            setting.findings().noteAssertionFailure();
        }
        maxima.forEach((goal, value) ->
                setting.findings().keepMaximum(setting.agenda().items().get(goal), value));
    }

    /** For each depth in turn, the number of states that are at most so deep. */
    public void levelStored(long states) {
        setting.findings().reportLevel(states);
    }

    /** Throws {@link Halt} if the findings so far make the rest of the search pointless. */
    public void haltIfSettled() {
        setting.haltIfSettled();
    }

    private Replay replay(List<PlainState> path) {
        return new Replay(setting.space(), path, true, setting.brake());
    }
}
