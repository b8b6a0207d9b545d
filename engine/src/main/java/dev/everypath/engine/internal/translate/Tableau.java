package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.translate.Draft.Arc;
import dev.everypath.engine.internal.translate.Term.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds an automaton after Couvreur (FM 1999). A state is a set of terms that the rest of the word owes. An until that
 * is put off leaves a promise of its goal, and an arc has the marks of the goals that it does not promise.
 */
final class Tableau {
    private static final int MAX_OBLIGATIONS = 2_000;
    private static final int MAX_MOVES = 20_000;
    private static final int MAX_MOVES_KEPT = 1_000_000;

    /** One way to meet a term: a letter now, and obligations from the next letter on. */
    private record Move(int guard, BitSet owed, long promises) {}

    private final Bdd bdd;
    private final Effort effort;
    private final Map<Term, List<Move>> expansions = new HashMap<>();
    private final Map<Term, BitSet> closures = new HashMap<>();
    private final Map<Term, Integer> goals = new HashMap<>();

    /** A term comes after those of its closure. */
    private final List<Term> obligations = new ArrayList<>();

    private int movesKept;

    Tableau(Bdd bdd, Effort effort) {
        this.bdd = bdd;
        this.effort = effort;
    }

    Draft build(Term formula) {
        List<BitSet> states = new ArrayList<>(List.of(closure(formula)));
        Map<BitSet, Integer> numbers = new HashMap<>(Map.of(states.get(0), 0));
        List<List<Arc>> arcs = new ArrayList<>();
        int arcCount = 0;
        for (int state = 0; state < states.size(); state++) {
            List<Arc> leaving = new ArrayList<>();
            for (Move move : moves(states.get(state))) {
                Integer target = numbers.putIfAbsent(move.owed, states.size());
                if (target == null) {
                    target = states.size();
                    states.add(move.owed);
                }
                leaving.add(new Arc(move.guard, target, move.promises));
            }
            arcs.add(leaving);
            arcCount += leaving.size();
            effort.limit(states.size(), Draft.MAX_STATES, "states");
            effort.limit(arcCount, Draft.MAX_ARCS, "edges");
        }
        Draft draft = new Draft(arcs, goals.size());
        for (List<Arc> leaving : arcs) {
            for (int i = 0; i < leaving.size(); i++) {
                leaving.set(
                        i,
                        leaving.get(i).marked(draft.allMarks() & ~leaving.get(i).marks()));
            }
        }
        return draft;
    }

    /**
     * What is owed with a term: itself, and the terms that each of its moves meets too. So {@code G F a} with and
     * without {@code F a} is one state. Mere implication would not do: {@code G X F a} implies {@code F a}, but would
     * never keep the promise.
     */
    private BitSet closure(Term term) {
        BitSet closure = closures.get(term);
        if (closure == null) {
            closure = new BitSet();
            if (term.kind == Kind.AND) {
                for (Term operand : term.operands) {
                    closure.or(closure(operand));
                }
            } else if (term.guard != Bdd.TRUE) {
                if (term.kind == Kind.RELEASE) {
                    closure.or(closure(term.right()));
                }
                closure.set(obligations.size());
                obligations.add(term);
                effort.limit(obligations.size(), MAX_OBLIGATIONS, "temporal subformulas");
            }
            closures.put(term, closure);
        }
        return closure;
    }

    private List<Move> moves(BitSet state) {
        List<Move> moves = now(Bdd.TRUE);
        BitSet left = (BitSet) state.clone();
        while (!left.isEmpty()) {
            Term term = obligations.get(left.length() - 1);
            moves = both(moves, expansion(term));
            left.andNot(closure(term));
        }
        return moves;
    }

    private List<Move> expansion(Term term) {
        List<Move> moves = expansions.get(term);
        if (moves == null) {
            moves = expand(term);
            expansions.put(term, moves);
            movesKept += moves.size();
            effort.limit(movesKept, MAX_MOVES_KEPT, "edges for subformulas");
        }
        return moves;
    }

    private List<Move> expand(Term term) {
        return switch (term.kind) {
            case GUARD -> now(term.guard);
            case NEXT -> later(term.right(), 0);
            case AND, OR -> {
                List<Move> moves = expansion(term.left());
                for (Term operand : term.operands.subList(1, term.operands.size())) {
                    moves = term.kind == Kind.AND ? both(moves, expansion(operand)) : either(moves, expansion(operand));
                }
                yield moves;
            }
            case UNTIL ->
                either(expansion(term.right()), both(expansion(term.left()), later(term, promise(term.right()))));
            case RELEASE -> both(expansion(term.right()), either(expansion(term.left()), later(term, 0)));
        };
    }

    private static List<Move> now(int guard) {
        return guard == Bdd.FALSE ? List.of() : List.of(new Move(guard, new BitSet(), 0));
    }

    private List<Move> later(Term term, long promises) {
        return List.of(new Move(Bdd.TRUE, closure(term), promises));
    }

    private long promise(Term goal) {
        Integer known = goals.putIfAbsent(goal, goals.size());
        effort.limit(goals.size(), Automaton.MAX_MARKS, "eventualities");
        return 1L << (known == null ? goals.size() - 1 : known);
    }

    private List<Move> either(List<Move> first, List<Move> second) {
        Map<List<Object>, Move> moves = new LinkedHashMap<>();
        for (List<Move> side : List.of(first, second)) {
            for (Move move : side) {
                add(move, moves);
            }
        }
        return undominated(moves);
    }

    private List<Move> both(List<Move> first, List<Move> second) {
        Map<List<Object>, Move> moves = new LinkedHashMap<>();
        for (Move one : first) {
            effort.spend(second.size());
            for (Move other : second) {
                int guard = bdd.and(one.guard, other.guard);
                if (guard != Bdd.FALSE) {
                    BitSet owed = (BitSet) one.owed.clone();
                    owed.or(other.owed);
                    add(new Move(guard, owed, one.promises | other.promises), moves);
                }
            }
        }
        return undominated(moves);
    }

    private void add(Move move, Map<List<Object>, Move> moves) {
        effort.spend(20);
        List<Object> key = List.of(move.owed, move.promises);
        Move alike = moves.get(key);
        moves.put(key, alike == null ? move : new Move(bdd.or(alike.guard, move.guard), move.owed, move.promises));
        effort.limit(moves.size(), MAX_MOVES, "edges from one state");
    }

    /** Takes from each move the letters on which another owes and promises less. */
    private List<Move> undominated(Map<List<Object>, Move> distinct) {
        Move[] moves = distinct.values().toArray(new Move[0]);
        long[][] owed = new long[moves.length][];
        for (int i = 0; i < moves.length; i++) {
            owed[i] = moves[i].owed.toLongArray();
        }
        List<Move> kept = new ArrayList<>();
        for (int i = 0; i < moves.length; i++) {
            effort.spend(moves.length);
            int guard = moves[i].guard;
            for (int j = 0; j < moves.length && guard != Bdd.FALSE; j++) {
                if (i != j && (moves[j].promises & ~moves[i].promises) == 0 && isSubset(owed[j], owed[i])) {
                    guard = bdd.without(guard, moves[j].guard);
                }
            }
            if (guard != Bdd.FALSE) {
                kept.add(new Move(guard, moves[i].owed, moves[i].promises));
            }
        }
        return kept;
    }

    private static boolean isSubset(long[] small, long[] large) {
        if (small.length > large.length) {
            return false;
        }
        for (int i = 0; i < small.length; i++) {
            if ((small[i] & ~large[i]) != 0) {
                return false;
            }
        }
        return true;
    }
}
