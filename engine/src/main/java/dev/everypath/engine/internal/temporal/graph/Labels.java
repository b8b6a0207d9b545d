package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.search.Audit;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.store.IntPages;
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
    private final Audit audit;
    private final IntPages numberPlusOne;
    private final List<Letter> letters = new ArrayList<>();
    private final int[] outcomes;

    /** A tree with a level for each proposition; a leaf holds its letter's number plus one. */
    private int[] tree = new int[16 * OUTCOMES];

    private int treeEnd = OUTCOMES;
    private long labelled;
    private long nextAudit;

    /**
     * Labels with the propositions that have these atoms.
     *
     * @param conditions each must be decidable in every state that gets a label, or the model is invalid
     */
    public Labels(StateGraph graph, int[] atoms, List<Formula> conditions) {
        this.graph = graph;
        this.atoms = atoms.clone();
        this.conditions = conditions;
        this.audit = graph.newAudit();
        this.numberPlusOne = new IntPages(graph.ledger());
        this.outcomes = new int[atoms.length];
    }

    public int numberAt(int state) {
        int known = numberPlusOne.get(state);
        return known != 0 ? known - 1 : label(state);
    }

    /** Labels each state that the graph has so far. */
    public void labelAll() {
        for (int state = 0; labelled < graph.size(); state++) {
            graph.brake().haltIfRequested();
            numberAt(state);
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

    private int label(int state) {
        int node = 0;
        for (int i = 0; i < atoms.length; i++) {
            outcomes[i] = evaluate(state, atoms[i]);
            node = child(node + outcomes[i]);
        }
        if (tree[node] == 0) {
            Letter letter = letterOfOutcomes();
            conditions.forEach(condition -> require(condition, letter, state));
            letters.add(letter);
            tree[node] = letters.size();
        }
        int number = tree[node] - 1;
        if (labelled++ >= nextAudit) {
            nextAudit = audit.next(labelled - 1);
            audit(state, letters.get(number));
        }
        numberPlusOne.set(state, number + 1);
        return number;
    }

    private int evaluate(int state, int atom) {
        try {
            return graph.load(state).evaluate(atom) != 0 ? TRUE : FALSE;
        } catch (ModelFault fault) {
            graph.unload();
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
        graph.unload();
        if (!letter.equals(plainLetter(graph.decode(state)))) {
            throw graph.replayTo(state).diverged("a proposition gave two answers in the last state");
        }
    }
}
