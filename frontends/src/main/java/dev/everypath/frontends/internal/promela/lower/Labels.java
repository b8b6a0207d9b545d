package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The labels of one process. An inline that is used twice brings its labels twice, in different blocks. */
final class Labels {
    private record Label(Node node, Names.Block block, Lexeme place) {}

    private final Map<String, List<Label>> labels = new LinkedHashMap<>();

    void put(Lexeme name, Names.Block block, Node node) {
        List<Label> namesakes = labels.computeIfAbsent(name.text(), unseen -> new ArrayList<>());
        for (Label label : namesakes) {
            if (label.block().equals(block)) {
                throw name.problem(
                        Problem.SEMANTIC,
                        "the label '" + name.text() + "' is already used, at "
                                + label.place().origin().fileAndLine());
            }
        }
        namesakes.add(new Label(node, block, name));
        node.labelled = true;
        Mark.of(name.text()).ifPresent(node.marks::add);
    }

    /** The nearest label of that name: in the same block, else in one around it, else in the closest other. */
    Node find(Lexeme name, Names.Block from) {
        Label best = null;
        int bestNearness = -1;
        for (Label label : labels.getOrDefault(name.text(), List.of())) {
            int shared = label.block().sharedDepth(from);
            int nearness = 2 * shared + (shared == label.block().depth() ? 1 : 0);
            if (nearness >= bestNearness) {
                best = label;
                bestNearness = nearness;
            }
        }
        if (best == null) {
            throw name.problem(
                    Problem.SEMANTIC,
                    "there is no label '" + name.text() + "'" + Spelling.didYouMean(name.text(), labels.keySet()));
        }
        return best.node();
    }

    /** The node that each name stands for, seen from outside the process. */
    Map<String, Node> byName(Names.Block outside) {
        Map<String, Node> nodes = new LinkedHashMap<>();
        labels.forEach(
                (name, namesakes) -> nodes.put(name, find(namesakes.get(0).place(), outside)));
        return nodes;
    }

    boolean has(Mark mark) {
        return labels.keySet().stream().anyMatch(name -> Mark.of(name).equals(Optional.of(mark)));
    }
}
