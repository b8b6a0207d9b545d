package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.datum.Cue;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which steps can happen without an event.
 *
 * @param unlogged those that can, by names as events have them; {@code *} is all
 * @param logged if there are any, every other step can
 */
public record Silence(List<String> unlogged, List<String> logged) {
    public static final Silence NONE = new Silence(List.of(), List.of());
    private static final String ALL = "*";

    public Silence {
        if (!unlogged.isEmpty() && !logged.isEmpty()) {
            throw new Rejection("usage", null, "name either the actions that are logged or those that are not");
        }
    }

    public boolean isNone() {
        return unlogged.isEmpty() && logged.isEmpty();
    }

    /** The names that must each stand for something. */
    List<String> names() {
        return Stream.concat(unlogged.stream(), logged.stream())
                .filter(name -> !name.equals(ALL))
                .distinct()
                .toList();
    }

    /** Whether every call of this action is silent. */
    boolean coversAction(String action) {
        return logged.isEmpty()
                ? unlogged.contains(ALL) || unlogged.contains(action)
                : !logged.contains(ALL)
                        && logged.stream().noneMatch(name -> Cue.named(name).admitsAction(action));
    }

    /** Admits each action with a call that may be silent. */
    CallFilter filter() {
        return action -> logged.isEmpty()
                ? unlogged.contains(ALL)
                        || unlogged.stream().anyMatch(name -> Cue.named(name).admitsAction(action))
                : !logged.contains(action);
    }

    /** For a move that these of the {@link #names} fit. */
    boolean covers(Set<String> fitting) {
        return logged.isEmpty()
                ? unlogged.contains(ALL) || !fitting.isEmpty()
                : !logged.contains(ALL) && fitting.isEmpty();
    }
}
