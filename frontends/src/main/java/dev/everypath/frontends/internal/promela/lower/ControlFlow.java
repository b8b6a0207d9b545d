package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads off a process's nodes where it can stand, and what it can do there. */
final class ControlFlow {
    /**
     * One thing that a process can do at a node.
     *
     * @param step the statement
     * @param dStep the {@code d_step} that it opens, if it does
     * @param escape where the escape starts that it belongs to, if it belongs to one
     */
    record Option(Node step, @Nullable Node dStep, @Nullable Node escape) {
        /** The node that says whether the turn is kept, and what escapes apply. */
        Node outermost() {
            return dStep == null ? step : dStep;
        }
    }

    private ControlFlow() {}

    /** Checks the jumps, spreads the marks and numbers the locations; the first is where a process starts. */
    static void settle(Proctype proctype, Node first) {
        for (Node node : proctype.nodes) {
            if (node.kind == Node.Kind.JUMP) {
                Node target = node.next();
                if (!Objects.equals(node.enclosure.dStep(), target.enclosure.dStep())) {
                    String direction = node.enclosure.dStep() == null ? "into" : "out of";
                    throw node.place.problem(Problem.SEMANTIC, "a jump cannot lead " + direction + " a d_step");
                }
                node.keepsTurn = node.enclosure.atomic() && target.enclosure.atomic();
            }
        }
        Map<Node, Integer> locations = new LinkedHashMap<>();
        for (Mark mark : Mark.values()) {
            spread(mark, proctype.nodes);
        }
        Deque<Node> pending = new ArrayDeque<>(List.of(landing(first, false)));
        while (!pending.isEmpty()) {
            Node node = pending.remove();
            if (locations.putIfAbsent(node, locations.size()) == null) {
                for (Option option : options(node)) {
                    pending.add(destination(option.step()));
                }
            }
        }
        // All or none, since a process with a mistake is still lowered, to find its others.
        proctype.locations.putAll(locations);
    }

    /** What can be done at a node, in the order in which it is tried: escapes come first. */
    static List<Option> options(Node node) {
        if (node.options == null) {
            node.options = withEscapes(node);
        }
        return node.options;
    }

    /**
     * SPIN goes through the nodes by rank and puts each way of each escape at the front, from the innermost escape
     * out. So an escape's ways are reversed, its {@code else} first, and an escape of lower rank brings its own along.
     */
    private static List<Option> withEscapes(Node node) {
        List<Option> own = flatten(node);
        Deque<Option> all = new ArrayDeque<>(own);
        Set<Node> present = new HashSet<>();
        own.forEach(option -> present.add(option.outermost()));
        for (Option option : own) {
            Node guarded = option.outermost();
            List<Node> escapes = guarded.kind == Node.Kind.JOIN ? List.of() : guarded.enclosure.escapes();
            for (int i = escapes.size() - 1; i >= 0; i--) {
                Node escape = landing(escapes.get(i).parts.get(1), guarded.keepsTurn);
                for (Option way : escape.rank < node.rank ? options(escape) : flatten(escape)) {
                    if (present.add(way.outermost())) {
                        prepend(way, escape, all);
                    }
                }
            }
        }
        return List.copyOf(all);
    }

    /** The ways to open a {@code d_step} are one option to SPIN, so they keep their order. */
    private static void prepend(Option way, Node escape, Deque<Option> all) {
        List<Option> parts = way.dStep() == null ? List.of(way) : flatten(way.dStep());
        for (int i = parts.size() - 1; i >= 0; i--) {
            all.addFirst(new Option(parts.get(i).step(), way.dStep(), escape));
        }
    }

    /** Where a process stands after a step. */
    static Node destination(Node step) {
        if (step.kind == Node.Kind.END) {
            return step;
        }
        Node dStep = step.enclosure.dStep();
        if (dStep == null) {
            return landing(step.next(), step.keepsTurn);
        }
        Node node = step.next();
        for (int hops = 0; dStep.equals(node.enclosure.dStep()) && node.isPassage(); hops++) {
            node = onward(node, hops);
        }
        return dStep.equals(node.enclosure.dStep()) ? node : landing(node, dStep.keepsTurn);
    }

    static Edge.Continuation continuation(Node step, Node destination) {
        Node dStep = step.enclosure.dStep();
        if (dStep != null && dStep.equals(destination.enclosure.dStep())) {
            return Edge.Continuation.INDIVISIBLE;
        }
        return (dStep == null ? step : dStep).keepsTurn ? Edge.Continuation.ATOMIC : Edge.Continuation.YIELD;
    }

    /** Runs through jumps and joins. While the turn is kept it stops at the last one, which then gives the turn up. */
    static Node landing(Node start, boolean keepingTurn) {
        Node node = start;
        for (int hops = 0; node.isPassage(); hops++) {
            Node following = onward(node, hops);
            if (keepingTurn && !following.keepsTurn && node.kind != Node.Kind.UNLESS) {
                break;
            }
            node = following;
        }
        return node;
    }

    private static Node onward(Node passage, int hops) {
        if (hops > Limits.NESTING * 100 && passage.kind == Node.Kind.JUMP) {
            throw passage.place.problem(Problem.SEMANTIC, "this jump leads round in a circle, with no statement on it");
        }
        return passage.kind == Node.Kind.UNLESS ? passage.parts.get(0) : passage.next();
    }

    /** The first statements of a node, through any choices and blocks that open it. */
    private static List<Option> flatten(Node node) {
        List<Option> options = new ArrayList<>();
        flatten(node, null, options);
        return options;
    }

    private static void flatten(Node node, @Nullable Node dStep, List<Option> options) {
        switch (node.kind) {
            case CHOICE, BLOCK, D_STEP -> {
                for (Node part : node.parts) {
                    flatten(opening(part), node.kind == Node.Kind.D_STEP ? node : dStep, options);
                }
            }
            case UNLESS -> flatten(opening(node), dStep, options);
            default -> options.add(new Option(node, dStep, null));
        }
    }

    /** A jump that opens an option is a step, but the start of a loop or of an {@code unless} is not. */
    private static Node opening(Node first) {
        Node node = first;
        while (node.kind == Node.Kind.JOIN || node.kind == Node.Kind.UNLESS) {
            node = onward(node, 0);
        }
        return node;
    }

    /** No process stands at the first statement of an option, so SPIN gives its mark to where it leads. */
    private static void spread(Mark mark, List<Node> nodes) {
        List<Node> heirs = new ArrayList<>();
        for (Node node : nodes) {
            boolean opensOthers = node.kind == Node.Kind.CHOICE || node.kind == Node.Kind.BLOCK;
            for (Node part : opensOthers && node.enclosure.dStep() == null ? node.parts : List.<Node>of()) {
                if (opening(part).marks.contains(mark)) {
                    for (Option option : flatten(opening(part))) {
                        Node guarded = option.outermost();
                        heirs.add(landing(guarded.next(), guarded.keepsTurn));
                    }
                }
            }
        }
        for (Node heir : heirs) {
            heir.marks.add(mark);
            if (heir.kind == Node.Kind.JOIN) {
                destination(heir).marks.add(mark);
            }
        }
    }
}
