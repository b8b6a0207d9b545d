package dev.everypath.mcp.internal.framac;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The predicates, logic functions and axiomatics of a project.
 *
 * @param definitions by each name that it defines, the text of each
 */
record Logic(Map<String, String> definitions) {
    private static final Pattern DEFINITION =
            Pattern.compile("(?ms)^/\\*@\\s*((?:predicate|logic|inductive|axiomatic|type)\\b.*?)\\*/");
    private static final Pattern NAME =
            Pattern.compile("\\b(?:predicate|inductive|type|logic)\\b[^=;({]*?(\\w+) ?(?:<[^=;({]*>)? ?[({=;]");

    static Logic of(Project project) {
        Map<String, String> definitions = new TreeMap<>();
        DEFINITION.matcher(project.printed()).results().forEach(found -> {
            String text = CText.oneLine(found.group(1));
            NAME.matcher(text).results().forEach(name -> definitions.merge(name.group(1), text, String::concat));
        });
        return new Logic(definitions);
    }

    /** Those on which the meaning of a text rests. */
    Map<String, String> behind(String text) {
        Map<String, String> used = new TreeMap<>();
        Deque<String> open = new ArrayDeque<>(CText.words(text));
        while (!open.isEmpty()) {
            String name = open.pop();
            String definition = definitions.get(name);
            if (definition != null && used.put(name, definition) == null) {
                open.addAll(CText.words(definition));
            }
        }
        return used;
    }

    List<String> recursive() {
        return definitions.entrySet().stream()
                .filter(named -> Pattern.compile("\\b" + named.getKey() + "\\b")
                                .matcher(named.getValue())
                                .results()
                                .count()
                        > 1)
                .map(Map.Entry::getKey)
                .toList();
    }
}
