package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/**
 * Watches for the safety goals in another process than that of the check, which hears of them through an
 * {@link Outpost}. Both know a goal by its position among the goals and then the measures.
 */
public final class Sentry {
    private final Watch watch;
    private final IntConsumer sighted;
    private final long[] maxima;
    private final List<Integer> measured;

    /** It tells of each goal that is not yet {@code decided} once, while the cursor is at the state that decides it. */
    public Sentry(List<Goal> goals, List<Goal> measures, Set<Integer> decided, IntConsumer sighted) {
        Agenda agenda = new Agenda(goals, measures);
        this.watch = new Watch(agenda, true);
        this.sighted = sighted;
        watch.drop(item -> decided.contains(item.number()));
        maxima = watch.newMaxima();
        measured = agenda.items().stream()
                .filter(item -> item.kind() == Goal.Kind.MAXIMUM && item.goal().skipReason() == null)
                .map(Agenda.Item::number)
                .toList();
    }

    /** Checks the cursor's state. It throws what the cursor throws, and can be asked again. */
    public void examine(Cursor cursor) {
        for (Agenda.Item item = watch.firstDecided(cursor); item != null; item = watch.firstDecided(cursor)) {
            sight(item);
        }
        watch.measure(cursor, maxima);
    }

    /** Checks what expanding that state has given. */
    public void expanded(Cursor cursor, int faults, boolean hasSuccessors) {
        if (watch.isNews(faults)) {
            watch.violatedBy(watch.noteFaults(faults)).forEach(this::sight);
        } else if (faults == 0 && !hasSuccessors && watch.wantsDeadlock() && !cursor.isValidEnd()) {
            watch.open(Goal.Kind.DEADLOCK).forEach(this::sight);
        }
    }

    /** The largest value of each quantity so far, by the position of its goal. */
    public Map<Integer, Long> maxima() {
        Map<Integer, Long> byGoal = new TreeMap<>();
        for (int i = 0; i < maxima.length; i++) {
            byGoal.put(measured.get(i), maxima[i]);
        }
        return byGoal;
    }

    private void sight(Agenda.Item item) {
        watch.drop(other -> other.number() == item.number());
        sighted.accept(item.number());
    }
}
