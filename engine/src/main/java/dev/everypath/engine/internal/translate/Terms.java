package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.translate.Term.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Makes terms, and simplifies them as it does. Each rule serves an operator and its dual; the comments show it for
 * {@code U} and for {@code &&}.
 */
final class Terms {
    static final int MAX_TERMS = 50_000;

    /** Comparing all pairs of operands is not worth its time in a wider junction. */
    private static final int MAX_COMPARED = 100;

    private final Bdd bdd;
    private final Effort effort;
    private final Implications implications;
    private final Map<List<Object>, Term> made = new HashMap<>();

    Terms(Bdd bdd, Effort effort) {
        this.bdd = bdd;
        this.effort = effort;
        this.implications = new Implications(bdd, effort);
    }

    Term guard(int function) {
        return make(Kind.GUARD, function, List.of());
    }

    Term next(Term operand) {
        return operand.ignoresPrefix() ? operand : make(Kind.NEXT, -1, List.of(operand));
    }

    /** {@code F} for {@code UNTIL}, and {@code G} for {@code RELEASE}. */
    Term unary(Kind kind, Term operand) {
        return temporal(kind, guard(kind == Kind.UNTIL ? Bdd.TRUE : Bdd.FALSE), operand);
    }

    Term temporal(Kind kind, Term left, Term right) {
        boolean until = kind == Kind.UNTIL;
        if ((until ? right.eventual : right.universal) || implies(until, left, right)) {
            return right;
        }
        // a U (b U c) needs only the weaker of a and b
        if (right.kind == kind && implies(until, left, right.left())) {
            return right;
        } else if (right.kind == kind && implies(until, right.left(), left)) {
            return temporal(kind, left, right.right());
        }
        // X a U X b = X (a U b)
        if (right.kind == Kind.NEXT && (left.kind == Kind.NEXT || left.ignoresPrefix())) {
            return next(temporal(kind, left.kind == Kind.NEXT ? left.right() : left, right.right()));
        }
        // a U (b && G F c) = (a U b) && G F c, and the same for ||
        if (right.kind == Kind.AND || right.kind == Kind.OR) {
            List<Term> inside = new ArrayList<>();
            List<Term> outside = new ArrayList<>();
            for (Term operand : right.operands) {
                (operand.ignoresPrefix() ? outside : inside).add(operand);
            }
            if (!outside.isEmpty()) {
                outside.add(temporal(kind, left, junction(right.kind, inside)));
                return junction(right.kind, outside);
            }
        }
        int idle = until ? Bdd.TRUE : Bdd.FALSE;
        if (left.guard == idle && right.isUnary(kind.dual())) {
            return inTheLimit(kind, left, right);
        }
        // !b U b = F b
        if (left.kind == Kind.GUARD
                && right.kind == Kind.GUARD
                && left.guard != idle
                && (until ? bdd.or(left.guard, right.guard) : bdd.and(left.guard, right.guard)) == idle) {
            return unary(kind, right);
        }
        return make(kind, -1, List.of(left, right));
    }

    /** {@code F G (a && X b) = F G (a && b)}, and {@code F G (a || G b) = F G a || F G b}. */
    private Term inTheLimit(Kind kind, Term idle, Term inner) {
        Kind spreading = kind == Kind.UNTIL ? Kind.AND : Kind.OR;
        Term body = inner.right();
        List<Term> kept = new ArrayList<>();
        List<Term> apart = new ArrayList<>();
        if (body.kind == spreading) {
            for (Term part : body.operands) {
                kept.add(part.kind == Kind.NEXT || part.isUnary(inner.kind) ? part.right() : part);
            }
        } else if (body.kind == spreading.dual()) {
            for (Term part : body.operands) {
                if (kind == Kind.UNTIL ? part.universal : part.eventual) {
                    apart.add(unary(kind, part));
                } else {
                    kept.add(part);
                }
            }
        }
        if (kept.equals(body.operands) || (kept.isEmpty() && apart.isEmpty())) {
            return make(kind, -1, List.of(idle, inner));
        }
        apart.add(unary(kind, unary(inner.kind, junction(body.kind, kept))));
        return junction(spreading.dual(), apart);
    }

    Term junction(Kind kind, Term left, Term right) {
        return junction(kind, List.of(left, right));
    }

    Term junction(Kind kind, Collection<Term> operands) {
        boolean and = kind == Kind.AND;
        int neutral = and ? Bdd.TRUE : Bdd.FALSE;
        int function = neutral;
        TreeSet<Term> distinct = new TreeSet<>();
        for (Term operand : operands) {
            for (Term part : operand.parts(kind)) {
                effort.spend(8);
                if (part.kind == Kind.GUARD) {
                    function = and ? bdd.and(function, part.guard) : bdd.or(function, part.guard);
                } else {
                    distinct.add(part);
                }
            }
        }
        if (distinct.isEmpty() || function == bdd.not(neutral)) {
            return guard(function);
        } else if (function != neutral) {
            distinct.add(guard(function));
        }
        List<Term> parts = new ArrayList<>(distinct);
        if (parts.size() <= MAX_COMPARED) {
            dropImplied(and, parts);
        }
        List<Term> merged = mergeAlike(kind, parts);
        if (merged.size() < parts.size()) {
            return junction(kind, merged);
        }
        return parts.size() == 1 ? parts.get(0) : make(kind, -1, List.copyOf(parts));
    }

    private void dropImplied(boolean and, List<Term> parts) {
        for (int i = parts.size() - 1; i >= 0; i--) {
            for (int j = 0; j < parts.size(); j++) {
                if (i != j && implies(and, parts.get(j), parts.get(i))) {
                    parts.remove(i);
                    break;
                }
            }
        }
    }

    /** Joins the operands that differ in one place, over which the junction distributes. */
    private List<Term> mergeAlike(Kind kind, List<Term> parts) {
        Kind spreadsRight = kind == Kind.AND ? Kind.RELEASE : Kind.UNTIL;
        Map<List<Object>, List<Term>> groups = new LinkedHashMap<>();
        for (Term part : parts) {
            List<Object> shared = sharedShape(spreadsRight, part);
            groups.computeIfAbsent(shared, unused -> new ArrayList<>()).add(part);
        }
        List<Term> merged = new ArrayList<>();
        for (List<Term> group : groups.values()) {
            merged.add(group.size() == 1 ? group.get(0) : merge(kind, spreadsRight, group));
        }
        return merged;
    }

    private static List<Object> sharedShape(Kind spreadsRight, Term part) {
        if (part.kind == Kind.NEXT || isLimit(spreadsRight, part)) {
            return List.of(part.kind);
        } else if (part.kind == spreadsRight) {
            return List.of(part.kind, part.left());
        }
        return part.kind == spreadsRight.dual() ? List.of(part.kind, part.right()) : List.of(part);
    }

    private static boolean isLimit(Kind inner, Term term) {
        return term.isUnary(inner.dual()) && term.right().isUnary(inner);
    }

    private Term merge(Kind kind, Kind spreadsRight, List<Term> group) {
        Term first = group.get(0);
        boolean onTheRight = first.kind != spreadsRight.dual() || isLimit(spreadsRight, first);
        List<Term> differing = new ArrayList<>();
        for (Term member : group) {
            differing.add(onTheRight ? member.right() : member.left());
        }
        Term joined = junction(kind, differing);
        if (first.kind == Kind.NEXT) {
            return next(joined);
        }
        return onTheRight ? temporal(first.kind, first.left(), joined) : temporal(first.kind, joined, first.right());
    }

    private boolean implies(boolean forwards, Term first, Term second) {
        return forwards ? implications.holds(first, second) : implications.holds(second, first);
    }

    private Term make(Kind kind, int guard, List<Term> operands) {
        effort.spend(8);
        List<Object> key = List.of(kind, guard, operands);
        Term term = made.get(key);
        if (term == null) {
            term = new Term(made.size(), kind, guard, operands);
            made.put(key, term);
            effort.limit(made.size(), MAX_TERMS, "subformulas");
        }
        return term;
    }
}
