package dev.everypath.engine.internal.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a collection holds, so that a step can show what came and went in place of both whole contents.
 *
 * @param texts each element; for a map, each key and then its value
 */
public record Collected(Kind kind, List<String> texts) {
    /** How the members are arranged. */
    public enum Kind {
        SEQUENCE,
        UNORDERED,
        MAP
    }

    /** The differences from an earlier content, such as {@code sent += Commit}; none if only the whole can show them. */
    public List<String> changesFrom(Collected before, String variable) {
        List<String> gone = new ArrayList<>(before.texts);
        List<String> added = new ArrayList<>(texts);
        if (kind == Kind.MAP) {
            return changedEntries(before.entries(), entries(), variable);
        } else if (kind == Kind.UNORDERED) {
            added.removeIf(gone::remove);
        } else if (texts.size() > gone.size() && texts.subList(0, gone.size()).equals(gone)) {
            added.subList(0, gone.size()).clear();
            gone.clear();
        } else if (gone.size() > texts.size()
                && gone.subList(gone.size() - texts.size(), gone.size()).equals(texts)) {
            gone.subList(gone.size() - texts.size(), gone.size()).clear();
            added.clear();
        } else {
            return List.of();
        }
        return Stream.concat(
                        gone.stream().map(text -> variable + " -= " + text),
                        added.stream().map(text -> variable + " += " + text))
                .toList();
    }

    private Map<String, String> entries() {
        Map<String, String> entries = new LinkedHashMap<>();
        for (int i = 0; i < texts.size(); i += 2) {
            entries.put(texts.get(i), texts.get(i + 1));
        }
        return entries;
    }

    private static List<String> changedEntries(Map<String, String> before, Map<String, String> after, String variable) {
        List<String> changes = new ArrayList<>();
        before.keySet().stream()
                .filter(key -> !after.containsKey(key))
                .forEach(key -> changes.add(variable + " -= " + key));
        after.forEach((key, value) -> {
            String old = before.get(key);
            if (!value.equals(old)) {
                changes.add(variable + "[" + key + "]" + (old == null ? " = " : ": " + old + " -> ") + value);
            }
        });
        return changes;
    }
}
