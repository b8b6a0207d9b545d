package dev.everypath.engine.internal.result;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** How often each action, transition or statement fired in the states that a search expanded. */
public record Coverage(List<Count> counts) {
    public static final Coverage NONE = new Coverage(List.of());

    private static final int MOST_NAMES = 8;

    /** The figure for one of them. */
    public record Count(StepLabel action, long firings) {
        /** A statement is known by its process and its place too. */
        public String name() {
            Origin origin = action.origin();
            return action.process().isEmpty()
                    ? action.command()
                    : action.process() + ": " + action.command()
                            + (origin == null ? "" : " (" + origin.fileAndLine() + ")");
        }
    }

    /** Actions past the end of {@code firings} have not fired. */
    public static Coverage of(List<StepLabel> actions, long[] firings) {
        return new Coverage(IntStream.range(0, actions.size())
                .mapToObj(action -> new Count(actions.get(action), action < firings.length ? firings[action] : 0))
                .toList());
    }

    public Map<String, Long> byName() {
        Map<String, Long> firings = new LinkedHashMap<>();
        counts.forEach(count -> firings.merge(count.name(), count.firings(), Long::sum));
        return Collections.unmodifiableMap(firings);
    }

    /** Names those that never fired, if there are any. It means something only after every state has been expanded. */
    public Optional<String> warning() {
        List<String> idle = counts.stream()
                .filter(count -> count.firings() == 0)
                .map(Coverage::briefly)
                .toList();
        if (idle.isEmpty()) {
            return Optional.empty();
        }
        String more = idle.size() > MOST_NAMES ? " and " + (idle.size() - MOST_NAMES) + " more" : "";
        return Optional.of("never fired: " + String.join(", ", idle.subList(0, Math.min(idle.size(), MOST_NAMES)))
                + more);
    }

    private static String briefly(Count count) {
        StepLabel action = count.action();
        Origin origin = action.origin();
        boolean isStatement = !action.process().isEmpty();
        return isStatement && origin != null && origin.line() > 0
                ? "'" + action.command() + "' in " + action.process() + " at line " + origin.line()
                : "'" + action.command() + "'" + (isStatement ? " in " + action.process() : "");
    }
}
