package dev.everypath.engine.internal.translate;

import java.util.List;

/** A formula in negation normal form. {@link Terms} makes each only once, so identity is equality. */
final class Term implements Comparable<Term> {
    /** {@code F a} is {@code true U a}, and {@code G a} is {@code false R a}. */
    enum Kind {
        GUARD,
        NEXT,
        AND,
        OR,
        UNTIL,
        RELEASE;

        Kind dual() {
            return switch (this) {
                case GUARD, NEXT -> this;
                case AND -> OR;
                case OR -> AND;
                case UNTIL -> RELEASE;
                case RELEASE -> UNTIL;
            };
        }
    }

    /** Higher than that of any operand. */
    final int id;

    final Kind kind;
    final List<Term> operands;

    /** The {@link Bdd} of a {@link Kind#GUARD}, and -1 for the other kinds. */
    final int guard;

    /** It is known to equal {@code F} of itself. */
    final boolean eventual;

    /** It is known to equal {@code G} of itself. */
    final boolean universal;

    Term(int id, Kind kind, int guard, List<Term> operands) {
        this.id = id;
        this.kind = kind;
        this.guard = guard;
        this.operands = operands;
        boolean allEventual = kind != Kind.GUARD || Bdd.isConstant(guard);
        boolean allUniversal = allEventual;
        for (Term operand : operands) {
            allEventual &= operand.eventual;
            allUniversal &= operand.universal;
        }
        boolean binary = kind == Kind.UNTIL || kind == Kind.RELEASE;
        eventual = binary ? isUnary(Kind.UNTIL) || right().eventual : allEventual;
        universal = binary ? isUnary(Kind.RELEASE) || right().universal : allUniversal;
    }

    Term left() {
        return operands.get(0);
    }

    Term right() {
        return operands.get(operands.size() - 1);
    }

    /** Whether it is an {@code F}, for {@code UNTIL}, or a {@code G}, for {@code RELEASE}. */
    boolean isUnary(Kind temporal) {
        return kind == temporal && left().guard == (temporal == Kind.UNTIL ? Bdd.TRUE : Bdd.FALSE);
    }

    /** Whether it has the same value at every position of a word, as {@code G F a} has. */
    boolean ignoresPrefix() {
        return eventual && universal;
    }

    /** Its operands if it is such a junction, or else itself. */
    List<Term> parts(Kind junction) {
        return kind == junction ? operands : List.of(this);
    }

    @Override
    public int compareTo(Term other) {
        return Integer.compare(id, other.id);
    }
}
