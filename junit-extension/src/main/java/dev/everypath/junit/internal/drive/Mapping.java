package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a real object stands to its model.
 *
 * @param factory makes one that is in the state after this leg
 * @param isForEachStart whether the factory looks at that leg
 * @param calls by the names of the actions
 * @param skipped actions that happen in the model alone; {@code *} is all that have no call
 * @param observers by the paths of the model's variables
 * @param comparisons these throw if the real object differs from the model after a leg
 */
public record Mapping<R>(
        Function<Leg, R> factory,
        boolean isForEachStart,
        Map<String, Code<R>> calls,
        Set<String> skipped,
        Map<String, Function<? super R, ? extends @Nullable Object>> observers,
        List<Code<R>> comparisons) {
    private static final String ALL = "*";

    /** The user's code for one leg. */
    public interface Code<R> {
        void run(R real, Leg leg) throws Throwable;
    }

    public static <R> Mapping<R> of(Function<Leg, R> factory, boolean isForEachStart) {
        return new Mapping<>(factory, isForEachStart, Map.of(), Set.of(), Map.of(), List.of());
    }

    public Mapping<R> calling(String action, Code<R> call) {
        requireNew(action);
        Map<String, Code<R>> more = new LinkedHashMap<>(calls);
        more.put(action, call);
        return new Mapping<>(factory, isForEachStart, more, skipped, observers, comparisons);
    }

    public Mapping<R> skipping(List<String> actions) {
        actions.forEach(this::requireNew);
        Set<String> more = new LinkedHashSet<>(skipped);
        more.addAll(actions);
        return new Mapping<>(factory, isForEachStart, calls, more, observers, comparisons);
    }

    public Mapping<R> observing(String variable, Function<? super R, ? extends @Nullable Object> observer) {
        Map<String, Function<? super R, ? extends @Nullable Object>> more = new LinkedHashMap<>(observers);
        if (more.put(variable, observer) != null) {
            throw new Misuse("'" + variable + "' is observed twice");
        }
        return new Mapping<>(factory, isForEachStart, calls, skipped, more, comparisons);
    }

    public Mapping<R> comparing(Code<R> comparison) {
        return new Mapping<>(
                factory,
                isForEachStart,
                calls,
                skipped,
                observers,
                Stream.concat(comparisons.stream(), Stream.of(comparison)).toList());
    }

    public boolean comparesStates() {
        return !observers.isEmpty() || !comparisons.isEmpty();
    }

    private void requireNew(String action) {
        if (calls.containsKey(action) || skipped.contains(action)) {
            throw new Misuse("the action '" + action + "' is given twice");
        }
    }

    /** Null for a step that the real object has no part in. */
    @Nullable
    Code<R> callFor(Leg leg) {
        String name = nameOf(leg);
        if (name == null && !skipped.contains(ALL) && !leg.label().equals(StepLabel.PAUSE)) {
            throw unmapped(List.of(leg.action()));
        }
        return name == null ? null : calls.get(name);
    }

    /** The name under which the user has mapped or skipped it. */
    @Nullable
    String nameOf(Leg leg) {
        for (String name : List.of(leg.label().command(), leg.action())) {
            if (calls.containsKey(name) || skipped.contains(name)) {
                return name;
            }
        }
        return leg.label().process().isEmpty()
                ? null
                : Stream.concat(calls.keySet().stream(), skipped.stream())
                        .filter(name -> Cue.named(name).fits(leg.label()))
                        .findFirst()
                        .orElse(null);
    }

    /** Refuses a name that is no action, and an action without a name, as far as the model lists its actions. */
    void requireFit(List<StepLabel> labels) {
        if (labels.isEmpty()
                || labels.stream().anyMatch(label -> !label.process().isEmpty())) {
            return;
        }
        List<String> actions =
                labels.stream().map(StepLabel::command).distinct().toList();
        List<String> names = Stream.concat(calls.keySet().stream(), skipped.stream())
                .filter(name -> !name.equals(ALL))
                .toList();
        for (String name : names) {
            if (actions.stream().noneMatch(action -> overlap(name, action))) {
                throw new Misuse("the model has no action '" + name + "'" + Spelling.didYouMean(name, actions)
                        + "\nThe actions are: " + Spelling.list(actions));
            }
        }
        List<String> missing = actions.stream()
                .filter(action -> names.stream().noneMatch(name -> overlap(name, action)))
                .toList();
        if (!missing.isEmpty() && !skipped.contains(ALL)) {
            throw unmapped(missing);
        }
    }

    private static boolean overlap(String name, String action) {
        return name.equals(action) || name.startsWith(action + "(") || action.startsWith(name + "(");
    }

    private static Misuse unmapped(List<String> actions) {
        return new Misuse("nothing says what to do for " + Spelling.list(actions)
                + "; give each action a call with on(...), or skip(...) it if the real object has no part in it");
    }
}
