package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.store.Worklist;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** A set of a whole graph's states, which all workers read and change at once. */
final class SharedSet {
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private final StateGraph graph;
    private final long[] words;

    SharedSet(StateGraph graph, BitSet members) {
        this.graph = graph;
        this.words = Arrays.copyOf(members.toLongArray(), graph.size() / Long.SIZE + 1);
    }

    static SharedSet all(StateGraph graph) {
        BitSet all = new BitSet();
        all.set(0, graph.size());
        return new SharedSet(graph, all);
    }

    boolean has(int state) {
        return ((long) WORD.getOpaque(words, state / Long.SIZE) & 1L << state) != 0;
    }

    /** Says whether the state is new. Of several workers that add it, one hears so. */
    boolean add(int state) {
        return ((long) WORD.getAndBitwiseOr(words, state / Long.SIZE, 1L << state) & 1L << state) == 0;
    }

    /** Only for the state that a {@link #select} is testing, since no other worker has one in the same word. */
    void flip(int state) {
        WORD.setOpaque(words, state / Long.SIZE, words[state / Long.SIZE] ^ 1L << state);
    }

    BitSet toBitSet() {
        return BitSet.valueOf(words);
    }

    /** The members that pass a test. */
    BitSet select(IntPredicate test) {
        return select(graph.size(), test);
    }

    /** As {@link #select}, from the last member to the first, with at most about so many states in work at once. */
    BitSet select(long atOnce, IntPredicate test) {
        long[] passed = new long[words.length];
        int size = graph.pace().lightPieceSize(atOnce);
        Crew crew = size < atOnce || graph.pace().isEager() ? graph.pace().crew() : Crew.alone();
        crew.split(0, words.length, Math.max(1, size / Long.SIZE), (worker, first, end) -> {
            graph.brake().haltIfRequested();
            for (int word = words.length - 1 - (int) first; word >= words.length - end; word--) {
                passed[word] = passing(word, test);
            }
        });
        return BitSet.valueOf(passed);
    }

    /** Appends the members to a list, in order. */
    void listInto(Worklist list) {
        list.collect(0, words.length, (worker, first, end, out) -> {
            for (int word = (int) first; word < end; word++) {
                for (long left = words[word]; left != 0; left &= left - 1) {
                    out.add((long) word * Long.SIZE + Long.numberOfTrailingZeros(left));
                }
            }
        });
    }

    private long passing(int word, IntPredicate test) {
        long passed = 0;
        for (long left = words[word]; left != 0; left ^= Long.highestOneBit(left)) {
            if (test.test(word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(left))) {
                passed |= Long.highestOneBit(left);
            }
        }
        return passed;
    }
}
