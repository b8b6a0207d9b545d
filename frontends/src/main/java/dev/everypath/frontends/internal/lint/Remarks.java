package dev.everypath.frontends.internal.lint;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what is said of one formula, each thing once. */
final class Remarks {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    void warn(String text) {
        warnings.add(text);
    }

    void note(String text) {
        notes.add(text);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
