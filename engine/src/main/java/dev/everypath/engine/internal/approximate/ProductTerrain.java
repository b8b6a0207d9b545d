package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The product of the model and the automaton of a {@link Pursuit}. A node is a state and one more word, with the
 * automaton's phase and the stage of the {@link Obligations}. It decides nothing: whatever looks like a violation or a
 * failure of the model, it submits.
 */
final class ProductTerrain implements Terrain {
    /** Nodes to examine after a run that was no violation, before another is submitted. So the checks stay a small part. */
    private static final long QUIET_NODES = 8L * Corridor.BALL;

    /** What the automaton can do in a phase on a letter. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read for every node.
    private record Turns(Automaton.Edge[] edges, boolean isFinal, boolean hasFailures) {}

    private final Pursuit pursuit;
    private final Automaton automaton;
    private final Encoding encoding;
    private final DiveStack stack;
    private final Cursor cursor;
    private final Successors moves;
    private final Obligations obligations;
    private final int words;
    private final int sets;

    /** The truth of each atom, and after those whether it failed. */
    private final BitSet letter = new BitSet();

    private final List<Map<BitSet, Turns>> byPhaseAndLetter;
    private final long[] node;
    private Turns turns = new Turns(new Automaton.Edge[0], false, false);
    private boolean isUnheardOf;
    private long examined;
    private long quietUntil;

    ProductTerrain(Pursuit pursuit, StateSpace space, Automaton automaton, Encoding encoding, DiveStack stack) {
        this.pursuit = pursuit;
        this.automaton = automaton;
        this.encoding = encoding;
        this.stack = stack;
        this.cursor = encoding.newCursor();
        this.words = encoding.words();
        this.moves = new Successors(words);
        this.sets = pursuit.conventions.fairnessSets().size();
        this.obligations = new Obligations(space, pursuit.options.fairness(), automaton.marks(), sets);
        this.byPhaseAndLetter = Stream.<Map<BitSet, Turns>>generate(HashMap::new)
                .limit(automaton.states())
                .toList();
        this.node = new long[words + 1];
    }

    @Override
    public int width() {
        return words + 1;
    }

    @Override
    public void roots(Successors out) {
        try {
            cursor.initialStates(moves);
        } catch (ModelFault fault) {
            pursuit.submit(encoding, stack);
            return;
        }
        pursuit.noteFaults(moves.takeFaults());
        if (moves.end() == 0 && pursuit.conventions.start() == Conventions.Start.EVERY) {
            throw BrokenModel.withoutInitialState();
        }
        for (int move = 0; move < moves.end(); move += words) {
            add(move, 0, 0, out);
        }
    }

    @Override
    public boolean examine(long[] source, int offset) {
        examined++;
        read(source, offset);
        if (isUnheardOf && turns.hasFailures()) {
            pursuit.submit(encoding, stack);
        } else if (turns.isFinal()) {
            loopClosed();
        }
        try {
            return turns.edges().length == 0 || !cursor.isCut();
        } catch (ModelFault fault) {
            pursuit.submit(encoding, stack);
            return false;
        }
    }

    @Override
    public void expand(Successors out) {
        if (turns.edges().length == 0 || !listMoves()) {
            return;
        }
        int stage = (int) node[words];
        for (Automaton.Edge edge : turns.edges()) {
            for (int move = 0; move < moves.end(); move += words) {
                add(move, edge.target(), obligations.after(stage, edge.marks(), letter, move), out);
            }
        }
    }

    @Override
    public void expandAgain(long[] source, int offset, Successors out) {
        read(source, offset);
        expand(out);
    }

    @Override
    public boolean isAccepting(long[] source, int offset) {
        return (int) source[offset + words] == Obligations.ALL_MET;
    }

    @Override
    public void loopClosed() {
        if (examined >= quietUntil) {
            pursuit.submit(encoding, stack);
            pursuit.noteFalseAlarm();
            quietUntil = examined + QUIET_NODES + stack.top();
        }
    }

    private void read(long[] source, int offset) {
        Words.copy(source, offset, node, 0, words + 1);
        cursor.load(node, 0);
        letter.clear();
        for (int i = 0; i < pursuit.atoms.size(); i++) {
            try {
                if (cursor.evaluate(pursuit.firstAtom + i) != 0) {
                    letter.set(i);
                }
            } catch (ModelFault fault) {
                letter.set(pursuit.atoms.size() + i);
                cursor.load(node, 0);
            }
        }
        int phase = (int) (node[words] >>> Integer.SIZE);
        Turns known = byPhaseAndLetter.get(phase).get(letter);
        isUnheardOf = known == null;
        turns = known == null ? decide(phase) : known;
    }

    private Turns decide(int phase) {
        // A depth-first search tries first what brings acceptance nearer.
        Automaton.Edge[] edges = automaton.edges().get(phase).stream()
                .filter(edge -> edge.guard().holds(proposition -> letter.get(sets + proposition)))
                .sorted(Comparator.comparingInt((Automaton.Edge edge) -> -Long.bitCount(edge.marks()))
                        .thenComparing(edge -> edge.target() == phase))
                .toArray(Automaton.Edge[]::new);
        boolean isFinal = pursuit.deadEndsRepeat
                && sets == 0
                && Arrays.stream(edges).anyMatch(edge -> automaton.acceptsAnything(edge.target()));
        Turns decided = new Turns(edges, isFinal, letter.length() > pursuit.atoms.size());
        byPhaseAndLetter.get(phase).put((BitSet) letter.clone(), decided);
        return decided;
    }

    /** Says whether a run can go on from here. */
    private boolean listMoves() {
        moves.truncate(0);
        obligations.clear();
        try {
            if (cursor.isCut()) {
                return false;
            } else if (obligations.needCredits()) {
                cursor.successors(moves, obligations);
            } else {
                cursor.successors(moves);
            }
        } catch (ModelFault fault) {
            pursuit.submit(encoding, stack);
            return false;
        }
        pursuit.noteFaults(moves.takeFaults());
        if (moves.end() == 0 ? pursuit.deadEndsRepeat : pursuit.conventions.stuttering()) {
            moves.add(node, 0);
        }
        return true;
    }

    private void add(int move, int phase, int stage, Successors out) {
        int offset = out.reserve();
        Words.copy(moves.words(), move, out.words(), offset, words);
        out.words()[offset + words] = (long) phase << Integer.SIZE | Integer.toUnsignedLong(stage);
    }
}
