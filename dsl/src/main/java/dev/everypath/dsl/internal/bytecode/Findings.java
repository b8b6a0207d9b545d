package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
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

    List<String> doubts() {
        List<String> all = new ArrayList<>(doubts);
        changed.forEach((field, change) -> {
            Origin use = dependedOn.get(field);
            if (use != null) {
                String name = field.substring(field.lastIndexOf('/') + 1).replace('$', '.');
                all.add("the model changes " + name + " (" + change.fileAndLine() + ") and depends on it ("
                        + use.fileAndLine() + "), but only the model's instance fields are state");
            }
        });
        return List.copyOf(all);
    }
}
