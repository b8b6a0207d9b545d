package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The symbolic constants of a model. Each group numbers its own from 1; the unnamed group is called "". */
final class Mtypes {
    private final Map<String, List<String>> groups = new HashMap<>();
    private final Map<String, Integer> values = new LinkedHashMap<>();
    private final Map<String, String> groupOf = new HashMap<>();

    /** As in SPIN, the last name of a declaration gets the lowest free number. */
    void declare(String group, List<Lexeme> names) {
        List<String> members = members(group);
        for (int i = names.size() - 1; i >= 0; i--) {
            Lexeme name = names.get(i);
            if (values.containsKey(name.text())) {
                throw name.problem(Problem.SEMANTIC, "the mtype name '" + name.text() + "' is declared twice");
            }
            if (members.size() == Limits.MTYPE_NAMES) {
                throw Limits.exceeded(name, "there are too many mtype names", Limits.MTYPE_NAMES);
            }
            members.add(name.text());
            values.put(name.text(), members.size());
            groupOf.put(name.text(), group);
        }
    }

    /** The value of a name, or 0 if it is no mtype name. */
    int value(String name) {
        return values.getOrDefault(name, 0);
    }

    Set<String> names() {
        return values.keySet();
    }

    /** It also shows the names that are declared later. */
    Notation.Named notation(String group) {
        return new Notation.Named(1, Collections.unmodifiableList(members(group)));
    }

    Notation.Named notationOf(String name) {
        return notation(groupOf.getOrDefault(name, ""));
    }

    private List<String> members(String group) {
        return groups.computeIfAbsent(group, unseen -> new ArrayList<>());
    }
}
