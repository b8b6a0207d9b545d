package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.Worklist;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Gives each state, when first asked, the number of its {@link Letter}. Few letters occur, so they are kept once. */
public final class Labels {
    private static final int FALSE = 0;
    private static final int TRUE = 1;
    private static final int FAILED = 2;
    private static final int OUTCOMES = 3;

    private final StateGraph graph;
    private final int[] atoms;
    private final List<Formula> conditions;
    private final IntPages numberPlusOne;
    private final List<Letter> letters = new ArrayList<>();
    private final int[] outcomes;

    /** A tree with a level for each proposition; a leaf holds its letter's number plus one. */
    private int[] tree = new int[16 * OUTCOMES];

    private int treeEnd = OUTCOMES;
    private int labelledBelow;

    /**
     * Labels with the propositions that have these atoms.
     *
     * @param conditions each must be decidable in every state that gets a label, or the model is invalid
     */
    public Labels(StateGraph graph, int[] atoms, List<Formula> conditions) {
        this.graph = graph;
        this.atoms = atoms.clone();
        this.conditions = conditions;
        this.numberPlusOne = new IntPages(graph.ledger());
        this.outcomes = new int[atoms.length];
    }

    public int numberAt(int state) {
        int known = numberPlusOne.get(state);
        return known != 0 ? known - 1 : label(state);
    }

    /** As {@link #numberAt}, for any worker, of a state that has been labelled. */
    public int knownNumberAt(int state) {
        return numberPlusOne.get(state) - 1;
    }

    /** Lets workers {@link #tryToLabel} the states that the graph has now. */
    public void reserve() {
        numberPlusOne.reserve(graph.size());
    }

    /** As {@link #numberAt}, for any worker. It returns -1 where it takes the leader, as for a letter that is new. */
    public int tryToLabel(int worker, int state) {
        int known = numberPlusOne.get(state);
        if (known != 0 || graph.isDueForAudit(state)) {
            return known - 1;
        }
        graph.brake().haltIfRequested();
        Expander expander = graph.expander(worker);
        int node = 0;
        for (int atom : atoms) {
            node = tree[node + evaluate(expander, state, atom)];
            if (node == 0) {
                return -1;
            }
        }
        numberPlusOne.set(state, tree[node]);
        return tree[node] - 1;
    }

    /** Labels each state that the graph has so far. */
    public void labelAll() {
        labelBelow(graph.size());
    }

    public void labelBelow(int limit) {
        Worklist unlabelled = new Worklist(graph.ledger(), graph.pace());
        try {
            reserve();
            while (labelledBelow < limit) {
                // Few at first, as every letter is new then.
                int end = (int) Math.min(limit, labelledBelow + labelledBelow / 8 + 1L);
                unlabelled.clear();
                unlabelled.collect(labelledBelow, end, this::listUnlabelled);
                for (long i = 0; i < unlabelled.size(); i++) {
                    graph.brake().haltIfRequested();
                    numberAt((int) unlabelled.get(i));
                }
                labelledBelow = end;
            }
        } finally {
            unlabelled.release();
        }
    }

    public Letter at(int state) {
        return letters.get(numberAt(state));
    }

    /** The letters that have occurred so far, by number. */
    public List<Letter> letters() {
        return Collections.unmodifiableList(letters);
    }

    public Letter plainLetter(PlainState state) {
        return Letter.of(state, atoms);
    }

    /** Makes the model invalid if deciding the condition in this state needs a proposition that fails there. */
    public void require(Formula condition, int state) {
        require(condition, at(state), state);
    }

    public void release() {
        numberPlusOne.release();
    }

    private void require(Formula condition, Letter letter, int state) {
        OptionalInt failure = letter.failureIn(condition);
        if (failure.isPresent()) {
            throw new BrokenModel(graph.replayTo(state).confirmModelError(List.of(atoms[failure.getAsInt()])));
        }
    }

    private void listUnlabelled(int worker, long first, long end, Worklist.Outbox out) {
        for (int state = (int) first; state < end; state++) {
            if (tryToLabel(worker, state) < 0) {
                out.add(state);
            }
        }
    }

    private int label(int state) {
        Expander expander = graph.expander(Crew.LEADER);
        int node = 0;
        for (int i = 0; i < atoms.length; i++) {
            outcomes[i] = evaluate(expander, state, atoms[i]);
            node = child(node + outcomes[i]);
        }
        if (tree[node] == 0) {
            Letter letter = letterOfOutcomes();
            conditions.forEach(condition -> require(condition, letter, state));
            letters.add(letter);
            tree[node] = letters.size();
        }
        int number = tree[node] - 1;
        if (graph.isDueForAudit(state)) {
            audit(state, letters.get(number));
        }
        numberPlusOne.set(state, number + 1);
        return number;
    }

    private static int evaluate(Expander expander, int state, int atom) {
        try {
            return expander.load(state).evaluate(atom) != 0 ? TRUE : FALSE;
        } catch (ModelFault fault) {
            expander.unload();
            return FAILED;
        }
    }

    private int child(int branch) {
        if (tree[branch] == 0) {
            if (treeEnd == tree.length) {
                tree = Arrays.copyOf(tree, 2 * treeEnd);
            }
            tree[branch] = treeEnd;
            treeEnd += OUTCOMES;
        }
        return tree[branch];
    }

    private Letter letterOfOutcomes() {
        Letter letter = new Letter(new BitSet(), new BitSet());
        for (int i = 0; i < atoms.length; i++) {
            letter.truths().set(i, outcomes[i] == TRUE);
            letter.failures().set(i, outcomes[i] == FAILED);
        }
        return letter;
    }

    private void audit(int state, Letter letter) {
        if (!letter.equals(plainLetter(graph.decode(state)))) {
            throw graph.replayTo(state).diverged("a proposition gave two answers in the last state");
        }
    }
}
