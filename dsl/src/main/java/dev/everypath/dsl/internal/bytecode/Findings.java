package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the model's methods, taken together, do outside the model. Statics are written {@code owner.name}. */
final class Findings {
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Map<String, Origin> changed = new LinkedHashMap<>();
    private final Map<String, Origin> dependedOn = new HashMap<>();
    private final Set<String> statics = new LinkedHashSet<>();
    private final Set<String> unchanging = new HashSet<>();
    private final Set<String> instantiated = new LinkedHashSet<>();
    private final List<Call> virtualCalls = new ArrayList<>();
    private final List<Postponed> postponed = new ArrayList<>();

    /** A body that lay too deep to be read where it is called. */
    record Postponed(Body body, Call call) {}

    Findings copy() {
        Findings copy = new Findings();
        copy.doubts.addAll(doubts);
        copy.changed.putAll(changed);
        copy.dependedOn.putAll(dependedOn);
        copy.statics.addAll(statics);
        copy.instantiated.addAll(instantiated);
        copy.virtualCalls.addAll(virtualCalls);
        copy.postponed.addAll(postponed);
        return copy;
    }

    void instantiates(String type) {
        instantiated.add(type);
    }

    /** Notes a call whose receiver may be of any class. */
    void callsVirtually(Call call) {
        if (virtualCalls.stream().noneMatch(call::namesSameMethod)) {
            virtualCalls.add(call);
        }
    }

    void postpone(Body body, Call call) {
        postponed.add(new Postponed(body, call));
    }

    List<String> instantiated() {
        return List.copyOf(instantiated);
    }

    List<Call> virtualCalls() {
        return List.copyOf(virtualCalls);
    }

    List<Postponed> takePostponed() {
        List<Postponed> taken = List.copyOf(postponed);
        postponed.clear();
        return taken;
    }

    /** Overrules any write that seems to reach what this field holds. */
    void cannotChange(String field) {
        unchanging.add(field);
    }

    /** Notes that the field holds something whose changes would go unseen. */
    void cannotSeeInto(String field, String type) {
        Origin use = dependedOn.get(field);
        if (use != null && !isChanged(field)) {
            doubt("depends on " + shortName(field) + ", which holds a " + type + " that may change unseen", use);
        }
    }

    void doubt(String what, Origin where) {
        doubts.add("the model " + what + " (" + where.fileAndLine() + ")");
    }

    void mentions(String field) {
        statics.add(field);
    }

    void changes(String field, Origin where) {
        changed.putIfAbsent(field, where);
    }

    void dependsOn(String field, Origin where) {
        dependedOn.putIfAbsent(field, where);
    }

    Set<String> statics() {
        return Collections.unmodifiableSet(statics);
    }

    boolean isChanged(String field) {
        return changed.containsKey(field) && !unchanging.contains(field);
    }

    /** The statics that decide something, and to which no write was found. */
    List<String> trusted() {
        return statics.stream()
                .filter(field -> dependedOn.containsKey(field) && !isChanged(field))
                .toList();
    }

    List<String> doubts() {
        List<String> all = new ArrayList<>(doubts);
        changed.forEach((field, change) -> {
            Origin use = dependedOn.get(field);
            if (use != null && isChanged(field)) {
                all.add("the model changes " + shortName(field) + " (" + change.fileAndLine() + ") and depends on it ("
                        + use.fileAndLine() + "), but only the model's instance fields are state");
            }
        });
        return List.copyOf(all);
    }

    private static String shortName(String field) {
        return field.substring(field.lastIndexOf('/') + 1).replace('$', '.');
    }
}
