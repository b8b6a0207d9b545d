package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/** The words of a formula, with their brackets paired. Looks ahead to tell an operator from a variable of its name. */
final class Words {
    private final List<String> words;
    private final int[] closers;

    /** For each word, whether it could join two operands, going by what follows it. */
    private final boolean[] joins;

    Words(List<String> words, Complaints complaints) {
        this.words = words;
        this.closers = new int[words.size()];
        this.joins = new boolean[words.size() + 1];
        pairBrackets(complaints);
        for (int at = words.size() - 1; at >= 0; at--) {
            joins[at] = Spellings.infix(get(at)) != null && startsOperand(at + 1);
        }
    }

    int size() {
        return words.size();
    }

    /** Empty before the start and past the end. */
    String get(int at) {
        return at >= 0 && at < words.size() ? words.get(at) : "";
    }

    List<String> between(int from, int to) {
        return words.subList(from, to);
    }

    boolean is(int at, String word) {
        return get(at).equals(word);
    }

    boolean opens(int at) {
        return is(at, "(") || is(at, "[");
    }

    boolean closes(int at) {
        return is(at, ")") || is(at, "]");
    }

    /** The index after a word, or after all that it encloses. */
    int after(int at) {
        return (opens(at) ? closers[at] : at) + 1;
    }

    /** Whether an operand that reaches this far ends here. */
    boolean endsOperand(int at) {
        return at == size() || closes(at) || Spellings.infix(get(at)) != null;
    }

    boolean isTemporalInfix(int at) {
        Op op = Spellings.infix(get(at));
        return op != null && op.isTemporal();
    }

    /** Whether the word, standing where an operand is due, is an operator on what follows. */
    boolean isPrefix(int at) {
        List<Op> ops = Spellings.prefix(get(at));
        if (ops.isEmpty() || !Spellings.isValue(get(at))) {
            return !ops.isEmpty();
        }
        boolean quantifies = Spellings.isQuantifier(ops.get(ops.size() - 1));
        return (quantifies && opens(at + 1)) ? enclosesPath(at + 1) : startsOperand(at + 1);
    }

    /** Whether these parentheses hold {@code c ? a : b} or Promela's {@code c -> a : b}. */
    boolean enclosesConditional(int open) {
        return anyWithin(open, at -> is(at, ":") || isQuestion(at));
    }

    /** Whether the word is the {@code ?} of a conditional, and not of Promela's {@code c?[x]}. */
    boolean isQuestion(int at) {
        return is(at, "?") && !is(at + 1, "[");
    }

    /** Tells {@code A[p U q]} and {@code A[G p]} from {@code A[i]}. */
    private boolean enclosesPath(int open) {
        List<Op> first = Spellings.prefix(get(open + 1));
        return (!first.isEmpty() && first.get(0).isTemporal() && startsOperand(open + 2))
                || anyWithin(open, at -> joins[at] && isTemporalInfix(at));
    }

    private boolean anyWithin(int open, IntPredicate wanted) {
        for (int at = open + 1; at < closers[open]; at = after(at)) {
            if (wanted.test(at)) {
                return true;
            }
        }
        return false;
    }

    private boolean startsOperand(int at) {
        String word = get(at);
        return Spellings.isValue(word)
                ? !joins[at]
                : is(at, "(") || is(at, "~") || !Spellings.prefix(word).isEmpty();
    }

    private void pairBrackets(Complaints complaints) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < size(); at++) {
            if (opens(at)) {
                open.push(at);
            } else if (closes(at)) {
                if (open.isEmpty()) {
                    throw complaints.error(at, "this '" + get(at) + "' closes nothing");
                }
                int opener = open.pop();
                if (is(opener, "(") != is(at, ")")) {
                    throw complaints.error(at, "this '" + get(at) + "' cannot close a '" + get(opener) + "'");
                }
                closers[opener] = at;
            }
        }
        if (!open.isEmpty()) {
            throw complaints.error(open.peek(), "this '" + get(open.peek()) + "' is never closed");
        }
    }
}
