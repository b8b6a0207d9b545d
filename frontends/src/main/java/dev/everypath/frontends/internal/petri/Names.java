package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** What the places, or the transitions, of a net are called. Ids are unique; the names in an editor need not be. */
final class Names {
    private final String kind;
    private final List<? extends Net.Node> nodes;
    private final Map<String, Integer> byId = new LinkedHashMap<>();
    private final Map<String, Set<Integer>> bySpelling = new LinkedHashMap<>();

    Names(String kind, List<? extends Net.Node> nodes) {
        this.kind = kind;
        this.nodes = nodes;
        for (int i = 0; i < nodes.size(); i++) {
            byId.put(nodes.get(i).id(), i);
            for (String spelling : List.of(nodes.get(i).id(), nodes.get(i).name())) {
                bySpelling.computeIfAbsent(spelling, unused -> new TreeSet<>()).add(i);
            }
        }
        for (int i = 0; i < nodes.size(); i++) {
            bySpelling.computeIfAbsent(label(i), unused -> new TreeSet<>()).add(i);
        }
    }

    /** What runs show: the name, followed by the id where the name alone could mean another node. */
    String label(int index) {
        Net.Node node = nodes.get(index);
        boolean shared = bySpelling.getOrDefault(node.name(), Set.of()).size() > 1;
        return shared ? node.name() + " (" + node.id() + ")" : node.name();
    }

    boolean knows(String spelling) {
        return bySpelling.containsKey(spelling);
    }

    /** Finds a node by its id, as files do. */
    int withId(String id, Function<String, Rejection> rejection) {
        Integer index = byId.get(id);
        if (index == null) {
            throw rejection.apply(
                    "the net has no " + kind + " with the id '" + id + "'" + Spelling.didYouMean(id, byId.keySet()));
        }
        return index;
    }

    /** Finds a node by its id, name or label, as people do. */
    int find(String spelling, Function<String, Rejection> rejection) {
        Set<Integer> found = bySpelling.get(spelling);
        if (found == null) {
            String hint = Spelling.didYouMean(spelling, bySpelling.keySet());
            throw rejection.apply("the net has no " + kind + " '" + spelling + "'"
                    + (hint.isEmpty() && !nodes.isEmpty() ? "; it has " + labels(byId.values()) : hint));
        }
        if (found.size() > 1) {
            throw rejection.apply(
                    "'" + spelling + "' could mean more than one " + kind + "; write one of " + labels(found));
        }
        return found.iterator().next();
    }

    private String labels(Collection<Integer> indices) {
        return Spelling.list(indices.stream()
                .map(this::label)
                .map(label -> label.matches("[\\p{L}_][\\p{L}\\d_]*") ? label : '"' + label + '"')
                .toList());
    }
}
