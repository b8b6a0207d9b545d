package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.translate.Term.Kind;
import java.util.HashMap;
import java.util.Map;

/** Sees from the shapes of two terms that one implies the other. "No" means only that it does not see it. */
final class Implications {
    private static final int MAX_REMEMBERED = 200_000;

    private final Bdd bdd;
    private final Effort effort;
    private final Map<Long, Boolean> known = new HashMap<>();

    Implications(Bdd bdd, Effort effort) {
        this.bdd = bdd;
        this.effort = effort;
    }

    boolean holds(Term strong, Term weak) {
        effort.spend(8);
        if (strong == weak || strong.guard == Bdd.FALSE || weak.guard == Bdd.TRUE) {
            return true;
        } else if (strong.kind == Kind.GUARD && weak.kind == Kind.GUARD) {
            return bdd.implies(strong.guard, weak.guard);
        }
        long pair = (long) strong.id * Terms.MAX_TERMS + weak.id;
        Boolean answer = known.get(pair);
        if (answer == null) {
            answer = byWeak(strong, weak) || byStrong(strong, weak);
            if (known.size() == MAX_REMEMBERED) {
                known.clear();
            }
            known.put(pair, answer);
        }
        return answer;
    }

    private boolean byWeak(Term strong, Term weak) {
        return switch (weak.kind) {
            case GUARD -> false;
            case NEXT ->
                (strong.kind == Kind.NEXT && holds(strong.right(), weak.right()))
                        || (strong.universal && holds(strong, weak.right()));
            case AND, OR -> {
                boolean deciding = weak.kind == Kind.OR;
                for (Term operand : weak.operands) {
                    if (holds(strong, operand) == deciding) {
                        yield deciding;
                    }
                }
                yield !deciding;
            }
            case UNTIL ->
                holds(strong, weak.right())
                        || (strong.kind == Kind.UNTIL
                                && holds(strong.left(), weak.left())
                                && holds(strong.right(), weak));
            case RELEASE ->
                (holds(strong, weak.right()) && (strong.universal || holds(strong, weak.left())))
                        || (strong.kind == Kind.RELEASE
                                && holds(strong.left(), weak.left())
                                && holds(strong.right(), weak.right()));
        };
    }

    private boolean byStrong(Term strong, Term weak) {
        return switch (strong.kind) {
            case GUARD -> false;
            case NEXT -> weak.eventual && holds(strong.right(), weak);
            case AND, OR -> {
                boolean deciding = strong.kind == Kind.AND;
                for (Term operand : strong.operands) {
                    if (holds(operand, weak) == deciding) {
                        yield deciding;
                    }
                }
                yield !deciding;
            }
            case UNTIL -> holds(strong.right(), weak) && (weak.eventual || holds(strong.left(), weak));
            case RELEASE -> holds(strong.right(), weak);
        };
    }
}
