package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The names by which a log knows the steps of a model, and how many events each has explained. */
final class Vocabulary {
    private final Silence silence;
    private final List<Cue> listed;
    private final Set<String> unmet;
    private final boolean hasProcesses;
    private final Set<String> actions = new LinkedHashSet<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();

    /** Refuses a name that is no action. A name for statements can only be told to be wrong by never being met. */
    Vocabulary(List<StepLabel> labels, Silence silence) {
        this.silence = silence;
        listed = silence.names().stream().map(Cue::named).toList();
        unmet = new LinkedHashSet<>(silence.names());
        hasProcesses = labels.stream().anyMatch(label -> !label.process().isEmpty());
        if (hasProcesses) {
            (countsByListedName() ? silence.names().stream() : labels.stream().map(Vocabulary::name))
                    .forEach(name -> counts.put(name, 0L));
        } else if (!labels.isEmpty()) {
            labels.forEach(label -> actions.add(label.command()));
            actions.stream().filter(action -> !silence.coversAction(action)).forEach(action -> counts.put(action, 0L));
            for (String name : silence.names()) {
                unknown(name).ifPresent(complaint -> {
                    throw new Rejection("usage", null, complaint + "\nThe actions are: " + Spelling.list(actions));
                });
            }
            unmet.clear();
        }
    }

    boolean hasProcesses() {
        return hasProcesses;
    }

    boolean isAction(String name) {
        return actions.contains(name) || silence.logged().contains(name);
    }

    /** Says so if the model lists its actions, and this is none of them. */
    Optional<String> unknown(String name) {
        return actions.isEmpty()
                        || actions.stream()
                                .anyMatch(
                                        action -> Cue.named(name).admitsAction(action) || action.startsWith(name + "("))
                ? Optional.empty()
                : Optional.of("the model has no action '" + name + "'" + Spelling.didYouMean(name, actions));
    }

    boolean isSilent(Move move) {
        return silence.covers(listedNames(move));
    }

    /** What an event that this move explains counts for. */
    Set<String> namesOf(Move move) {
        if (countsByListedName()) {
            return listedNames(move);
        }
        Set<String> names = new HashSet<>();
        move.hops().forEach(hop -> names.add(name(hop.label())));
        return names;
    }

    void count(Set<String> names) {
        names.forEach(name -> counts.computeIfPresent(name, (same, count) -> count + 1));
    }

    Map<String, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }

    String noun() {
        return hasProcesses && !countsByListedName() ? "statement" : "action";
    }

    List<String> warnings() {
        return unmet.stream()
                .map(name -> "'" + name + "' names no step that was enabled on the way")
                .toList();
    }

    private boolean countsByListedName() {
        return hasProcesses && !silence.logged().isEmpty() && !listed.isEmpty();
    }

    private Set<String> listedNames(Move move) {
        Set<String> names = new HashSet<>();
        for (Cue cue : listed) {
            if (cue.fits(move)) {
                names.add(Objects.requireNonNull(cue.action()));
            }
        }
        unmet.removeAll(names);
        return names;
    }

    /** As a check's coverage has it: all processes of one type share their statements. */
    private static String name(StepLabel label) {
        Call call = label.call();
        int colon = label.process().lastIndexOf(':');
        String type = colon < 0 ? label.process() : label.process().substring(0, colon);
        return call != null
                ? call.action()
                : new Coverage.Count(new StepLabel(type, label.command(), label.origin()), 0).name();
    }
}
