package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A point in a process's control flow. State counts equal SPIN's because these are the points that SPIN has. */
final class Node {
    /** What is there. */
    enum Kind {
        STEP,
        ELSE,
        /** A {@code goto} or a {@code break}. */
        JUMP,
        /** Where the branches of an {@code if} or an {@code unless} meet, or a {@code do} starts again. */
        JOIN,
        /** Where a {@code break} leads. */
        LOOP_EXIT,
        CHOICE,
        BLOCK,
        D_STEP,
        UNLESS,
        END
    }

    /**
     * What encloses a node.
     *
     * @param escapes the {@code unless} nodes, outermost first
     */
    record Enclosure(boolean atomic, @Nullable Node dStep, List<Node> escapes) {}

    final Kind kind;
    final Lexeme place;
    final String text;
    final Enclosure enclosure;

    /** The first nodes of a choice's options, of a block, or of the body and the escape of an {@code unless}. */
    final List<Node> parts = new ArrayList<>();

    /** Whether its process keeps its turn after it: inside an {@code atomic}, unless it is the way out. */
    boolean keepsTurn;

    /** Its place in the order in which nodes are completed: a choice or a block comes after all that it holds. */
    int rank;

    /** What can be done here, once that has been worked out. */
    @Nullable
    List<ControlFlow.Option> options;

    final Set<Mark> marks = EnumSet.noneOf(Mark.class);
    boolean labelled;

    /** Whether it is a {@code skip} or prints; SPIN drops a {@code skip} that follows such a step in an option. */
    boolean idle;

    boolean droppable;

    /** What follows it; for a jump, its target. */
    @Nullable
    Node next;

    /** For a block, its last node. */
    @Nullable
    Node last;

    Supplier<Action> action = () -> Action.SKIP;

    Node(Kind kind, Lexeme place, String text, Enclosure enclosure) {
        this.kind = kind;
        this.place = place;
        this.text = text;
        this.enclosure = enclosure;
        this.keepsTurn = enclosure.atomic();
    }

    /** Whether control normally runs through it without a step. */
    boolean isPassage() {
        return kind == Kind.JUMP || kind == Kind.JOIN || kind == Kind.LOOP_EXIT || kind == Kind.UNLESS;
    }

    Node next() {
        return Objects.requireNonNull(next);
    }

    /** Leads on to a node; the end of a block leads there too. A jump goes its own way. */
    void leadTo(Node following) {
        for (Node end = this; end != null && end.kind != Kind.JUMP; end = end.last) {
            end.next = following;
        }
    }
}
