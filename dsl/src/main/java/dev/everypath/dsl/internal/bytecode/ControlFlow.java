package dev.everypath.dsl.internal.bytecode;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Runs an interpreter over a method until nothing changes, and remembers which instruction can follow which. */
final class ControlFlow extends Analyzer<Operand> {
    private final Map<Integer, BitSet> next = new HashMap<>();
    private final Map<Integer, BitSet> handlers = new HashMap<>();

    ControlFlow(Interpreter<Operand> interpreter) {
        super(interpreter);
    }

    /** The instructions that can run after one of {@code done} has run, or one of {@code begun} has thrown. */
    BitSet after(BitSet done, BitSet begun) {
        BitSet reached = new BitSet();
        addTargets(next, done, reached);
        addTargets(handlers, begun, reached);
        for (int known = 0; reached.cardinality() > known; ) {
            known = reached.cardinality();
            addTargets(next, reached, reached);
            addTargets(handlers, reached, reached);
        }
        return reached;
    }

    @Override
    protected void newControlFlowEdge(int from, int to) {
        addEdge(next, from, to);
    }

    @Override
    protected boolean newControlFlowExceptionEdge(int from, int to) {
        addEdge(handlers, from, to);
        return true;
    }

    private static void addEdge(Map<Integer, BitSet> edges, int from, int to) {
        edges.computeIfAbsent(from, unused -> new BitSet()).set(to);
    }

    private static void addTargets(Map<Integer, BitSet> edges, BitSet from, BitSet targets) {
        for (int i = from.nextSetBit(0); i >= 0; i = from.nextSetBit(i + 1)) {
            BitSet to = edges.get(i);
            if (to != null) {
                targets.or(to);
            }
        }
    }
}
