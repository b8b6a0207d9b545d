package dev.everypath.cli.internal.svg;

import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** An order of a panel's nodes that decides which end of each arrow is the upper one. */
final class TopDown {
    private final Panel panel;
    private final List<List<Integer>> successors = new ArrayList<>();
    private final List<Integer> nodes = new ArrayList<>();
    private final BitSet seen = new BitSet();
    private final int[] ranks;

    TopDown(Panel panel) {
        this.panel = panel;
        int count = panel.nodes().size();
        panel.nodes().forEach(node -> successors.add(new ArrayList<>()));
        panel.arrows().forEach(arrow -> successors.get(arrow.from()).add(arrow.to()));
        visit(IntStream.range(0, count).filter(this::isStart).boxed().toList());
        for (int node = seen.nextClearBit(0); node < count; node = seen.nextClearBit(node)) {
            visit(List.of(node));
        }
        ranks = new int[count];
        for (int rank = 0; rank < count; rank++) {
            ranks[nodes.get(rank)] = rank;
        }
    }

    List<Integer> nodes() {
        return nodes;
    }

    int upper(Arrow arrow) {
        return ranks[arrow.from()] < ranks[arrow.to()] ? arrow.from() : arrow.to();
    }

    int lower(Arrow arrow) {
        return ranks[arrow.from()] < ranks[arrow.to()] ? arrow.to() : arrow.from();
    }

    /** About how many pieces a layout has to place: the nodes, and each arrow once for each layer that it passes. */
    long work() {
        List<Arrow> arrows = panel.arrows().stream()
                .filter(arrow -> arrow.from() != arrow.to())
                .sorted(Comparator.comparingInt(arrow -> ranks[upper(arrow)]))
                .toList();
        int[] layers = new int[ranks.length];
        for (Arrow arrow : arrows) {
            layers[lower(arrow)] = Math.max(
                    layers[lower(arrow)], layers[upper(arrow)] + (arrow.lines().isEmpty() ? 1 : 2));
        }
        return ranks.length
                + panel.arrows().size()
                + arrows.stream()
                        .mapToLong(arrow -> layers[lower(arrow)] - layers[upper(arrow)] - 1)
                        .sum();
    }

    private boolean isStart(int node) {
        return panel.nodes().get(node).shape() == Shape.POINT
                || panel.nodes().get(node).look() == Look.INITIAL;
    }

    private void visit(List<Integer> starts) {
        if (panel.isSequential()) {
            Deque<Integer> finished = new ArrayDeque<>();
            starts.forEach(start -> depthFirst(start, finished));
            nodes.addAll(finished);
        } else {
            int next = nodes.size();
            starts.forEach(this::enqueue);
            while (next < nodes.size()) {
                successors.get(nodes.get(next++)).forEach(this::enqueue);
            }
        }
    }

    private void enqueue(int node) {
        if (!seen.get(node)) {
            seen.set(node);
            nodes.add(node);
        }
    }

    /** In reverse postorder, only an arrow that closes a loop leads back. */
    private void depthFirst(int node, Deque<Integer> finished) {
        if (!seen.get(node)) {
            seen.set(node);
            for (int next : successors.get(node)) {
                depthFirst(next, finished);
            }
            finished.addFirst(node);
        }
    }
}
