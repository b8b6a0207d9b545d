package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PatternContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PatternsContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ReferenceContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The arguments of a receive: for each field of the message, a value that it must have or a variable that takes it. */
final class Patterns {
    private final List<Optional<Expr>> wanted = new ArrayList<>();
    private final List<Effect> bindings = new ArrayList<>();

    Patterns(Expressions expressions, PatternsContext written) {
        References references = expressions.references();
        for (PatternContext pattern : flatten(written)) {
            ReferenceContext reference = pattern.reference();
            if (pattern.expr() != null) {
                expressions.values(List.of(pattern.expr())).forEach(value -> wanted.add(Optional.of(value)));
            } else if (reference == null) {
                long value = Literals.inPromela(Word.of(pattern.NUMBER()));
                wanted.add(Optional.of(Expr.constant(pattern.minus == null ? value : -value)));
            } else if (references.isMtypeName(reference)) {
                wanted.add(Optional.of(references.value(reference)));
            } else if (References.isDiscard(reference)) {
                wanted.add(Optional.empty());
            } else {
                references.targets(reference).forEach(this::bind);
            }
        }
    }

    /** Takes a whole message into these variables. */
    Patterns(List<Expr.Read> targets) {
        targets.forEach(this::bind);
    }

    List<Optional<Expr>> wanted() {
        return wanted;
    }

    List<Effect> bindings() {
        return bindings;
    }

    private void bind(Expr.Read target) {
        bindings.add(new Effect.Assign(target, new Expr.MessageField(wanted.size())));
        wanted.add(Optional.empty());
    }

    private static List<PatternContext> flatten(PatternsContext written) {
        List<PatternContext> patterns = new ArrayList<>();
        for (PatternsContext rest = written; rest != null; rest = rest.patterns()) {
            patterns.addAll(rest.pattern());
        }
        return patterns;
    }
}
