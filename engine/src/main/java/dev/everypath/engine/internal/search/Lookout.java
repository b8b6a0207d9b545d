package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Watches for the safety goals on behalf of one thread of a search that stores no states. What it finds, it replays and
 * reports at once. Any method may throw {@link Outgrown}, {@link BrokenModel} or {@link Halt}.
 */
public final class Lookout {
    /** Knows the way to the state that was loaded last. */
    @FunctionalInterface
    public interface Route {
        /** Adds each state from an initial one to that one. */
        void trace(Successors path);
    }

    private final Setting setting;
    private final Encoding encoding;
    private final Route route;
    private final Cursor cursor;
    private final Watch watch;

    public Lookout(Setting setting, Encoding encoding, Route route) {
        this.setting = setting;
        this.encoding = encoding;
        this.route = route;
        this.cursor = encoding.newCursor();
        this.watch = new Watch(setting.agenda(), false);
    }

    public void initialStates(Successors out) {
        try {
            cursor.initialStates(out);
        } catch (ModelFault fault) {
            throw BrokenModel.atTheStart(setting.space(), setting.brake());
        }
        noteFaults(out.takeFaults(), this::beforeTheStart);
        if (out.end() == 0) {
            throw BrokenModel.withoutInitialState();
        }
    }

    public void load(long[] words, int offset) {
        cursor.load(words, offset);
    }

    /** Loads a state and checks it. Says whether it is within the model's own bounds. */
    public boolean examine(long[] words, int offset) {
        try {
            cursor.load(words, offset);
            for (Agenda.Item item = watch.firstDecided(cursor); item != null; item = watch.firstDecided(cursor)) {
                found(item, this::replay);
            }
            return !cursor.isCut();
        } catch (ModelFault fault) {
            throw modelError();
        }
    }

    /** Adds the successors of the loaded state, and checks its steps. */
    public void expand(Successors out) {
        int from = out.end();
        try {
            cursor.successors(out);
            int faults = out.takeFaults();
            if (watch.isNews(faults)) {
                noteFaults(faults, this::replay);
            } else if (faults == 0 && out.end() == from && watch.wantsDeadlock() && !cursor.isValidEnd()) {
                watch.open(Goal.Kind.DEADLOCK).forEach(item -> found(item, this::replay));
            }
        } catch (ModelFault fault) {
            throw modelError();
        }
    }

    private void noteFaults(int faults, Supplier<Replay> replay) {
        int firstSeen = watch.noteFaults(faults);
        if ((firstSeen & Fault.Kind.ASSERTION.bit()) != 0) {
            setting.findings().noteAssertionFailure();
        }
        watch.violatedBy(firstSeen).forEach(item -> found(item, replay));
    }

    /** Another thread, or an earlier pass, may have found it already. */
    private void found(Agenda.Item item, Supplier<Replay> replay) {
        if (setting.findings().run(item) == null) {
            setting.findings().keep(item, replay.get().confirm(item));
        }
        watch.drop(other -> other.number() == item.number());
        setting.findings().announce(item);
        setting.haltIfSettled();
    }

    private BrokenModel modelError() {
        return new BrokenModel(replay().confirmModelError(watch.atoms()));
    }

    private Replay beforeTheStart() {
        return new Replay(setting.space(), List.of(), true, setting.brake());
    }

    /** Even a breadth-first search may have missed a state on a shorter way. */
    private Replay replay() {
        Graph graph = new Graph(encoding, Budget.UNLIMITED, new MemoryLedger(Budget.UNLIMITED), Crew.alone());
        Successors path = graph.newBuffer();
        route.trace(path);
        graph.store().addAll(path.words(), path.end());
        long[] states =
                Shortcuts.shorten(LongStream.range(0, graph.store().size()).toArray(), graph, setting.brake());
        return new Replay(setting.space(), graph.decode(states), false, setting.brake());
    }
}
