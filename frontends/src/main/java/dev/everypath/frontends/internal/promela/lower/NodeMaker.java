package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes the nodes of one process, and keeps track of what encloses the next. */
final class NodeMaker {
    private final Universe universe;
    private final Proctype proctype;
    private final Deque<Node> loopExits = new ArrayDeque<>();
    private int ranks;
    Node.Enclosure enclosure = new Node.Enclosure(false, null, List.of());
    Names names;

    NodeMaker(Universe universe, Proctype proctype, Names names) {
        this.universe = universe;
        this.proctype = proctype;
        this.names = names;
    }

    Node node(Node.Kind kind, Lexeme place, String text) {
        Node node = new Node(kind, place, text, enclosure);
        proctype.nodes.add(node);
        complete(node);
        return node;
    }

    void complete(Node node) {
        node.rank = ranks++;
    }

    /** A step that the second pass will lower, with the names that are in sight now. */
    Fragment step(Lexeme place, String text, Function<Expressions, Action> lowering) {
        Node step = node(Node.Kind.STEP, place, text);
        Names inSight = names;
        step.action = () -> lowering.apply(new Expressions(universe, proctype, inSight));
        return Fragment.of(step);
    }

    Expressions expressions() {
        return new Expressions(universe, proctype, names);
    }

    Fragment breakOut(Lexeme place) {
        Node jump = node(Node.Kind.JUMP, place, "break");
        if (loopExits.isEmpty()) {
            throw place.problem(Problem.SEMANTIC, "this 'break' is not inside a loop");
        }
        jump.next = loopExits.peek();
        return Fragment.of(jump);
    }

    Fragment selection(Lexeme place, Supplier<List<Fragment>> options) {
        Node choice = node(Node.Kind.CHOICE, place, "if");
        Node join = node(Node.Kind.JOIN, place, "");
        branch(choice, options.get(), join);
        return new Fragment(choice, choice, join);
    }

    Fragment repetition(Lexeme place, Supplier<List<Fragment>> options) {
        Node again = node(Node.Kind.JOIN, place, "");
        Node choice = node(Node.Kind.CHOICE, place, "do");
        Node exit = node(Node.Kind.LOOP_EXIT, place, "");
        again.leadTo(choice);
        branch(choice, breakingTo(exit, options), again);
        return new Fragment(again, choice, exit);
    }

    /** Makes statements in which a {@code break} leads to this exit. */
    <T> T breakingTo(Node exit, Supplier<T> statements) {
        loopExits.push(exit);
        try {
            return statements.get();
        } finally {
            loopExits.pop();
        }
    }

    /** An {@code else} is tried last, wherever it is written. */
    private void branch(Node choice, List<Fragment> options, Node after) {
        complete(choice);
        Node otherwise = null;
        for (Fragment option : options) {
            option.last().leadTo(after);
            if (option.first().kind != Node.Kind.ELSE) {
                choice.parts.add(option.first());
            } else if (otherwise == null) {
                otherwise = option.first();
            } else {
                throw option.first().place.problem(Problem.SEMANTIC, "this is a second 'else' in one choice");
            }
        }
        if (otherwise != null) {
            choice.parts.add(otherwise);
        }
    }
}
