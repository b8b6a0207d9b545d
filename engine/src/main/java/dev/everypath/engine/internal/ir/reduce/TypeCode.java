package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.FrameShape;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The code of one type of process, with what each edge uses and the shape of its control flow. */
final class TypeCode {
    final int index;
    final ProcessType type;
    final FrameShape shape;
    final Uses birth;

    /** Those of the whole control flow. */
    final StrongComponents flow;

    /** Those that stay within one move. */
    final StrongComponents withinMove;

    private final Uses[][] uses;
    private final BitSet continued = new BitSet();

    TypeCode(Interpreter interpreter, int index) {
        this.index = index;
        this.type = interpreter.program().types().get(index);
        this.shape = interpreter.shape(new Owner(0, index, 0));
        this.birth = Uses.ofBirth(type);
        this.uses = new Uses[size()][];
        int[][] targets = new int[size()][];
        int[][] continuations = new int[size()][];
        for (int at = 0; at < size(); at++) {
            List<Edge> edges = edges(at);
            uses[at] = new Uses[edges.size()];
            BitSet all = new BitSet();
            BitSet continuing = new BitSet();
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                uses[at][i] = Uses.of(edge);
                if (!uses[at][i].exits) {
                    all.set(edge.target());
                }
                if (edge.continuation() != Edge.Continuation.YIELD) {
                    continuing.set(edge.target());
                }
            }
            continued.or(continuing);
            targets[at] = members(all);
            continuations[at] = members(continuing);
        }
        this.flow = new StrongComponents(targets);
        this.withinMove = new StrongComponents(continuations);
    }

    static int[] members(BitSet set) {
        int[] members = new int[set.cardinality()];
        int member = -1;
        for (int i = 0; i < members.length; i++) {
            member = set.nextSetBit(member + 1);
            members[i] = member;
        }
        return members;
    }

    /** The number of locations. */
    int size() {
        return type.locations().size();
    }

    List<Edge> edges(int location) {
        return type.locations().get(location).edges();
    }

    /** One for each edge. The caller must not change the array. */
    Uses[] uses(int location) {
        return uses[location];
    }

    boolean holds(Variable variable) {
        return shape.offset(variable) >= 0;
    }

    /** Whether a process can come here in the middle of a move. */
    boolean isContinued(int location) {
        return continued.get(location);
    }

    /** The locations whose edges a move that begins at this one may try. */
    int[] span(int start) {
        BitSet span = new BitSet();
        span.set(start);
        Deque<Integer> pending = new ArrayDeque<>();
        pending.push(start);
        while (!pending.isEmpty()) {
            for (Edge edge : edges(pending.pop())) {
                if (edge.continuation() != Edge.Continuation.YIELD && !span.get(edge.target())) {
                    span.set(edge.target());
                    pending.push(edge.target());
                }
            }
        }
        return members(span);
    }
}
