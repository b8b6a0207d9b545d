package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.GraphModel;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The CTL of .gts files: negation, conjunction and three existential operators. */
final class GtsFormula {
    private static final Set<String> TRUTH = Set.of("true", "True", "TRUE");

    private final Scanner in;
    private final GraphModel model;
    private final FormulaParts parts;

    private GtsFormula(Source source, GraphModel model) {
        this.in = new Scanner(source);
        this.model = model;
        this.parts = new FormulaParts(in);
    }

    static Temporal.Stated read(Source source, GraphModel model) {
        GtsFormula reader = new GtsFormula(source, model);
        Formula whole = reader.formula();
        if (!reader.in.atEnd()) {
            throw reader.expected("'/\\' or the end of the formula");
        }
        return reader.parts.finish(whole);
    }

    private static boolean isAtomPart(int c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }

    private Formula formula() {
        List<Formula> operands = new ArrayList<>();
        do {
            operands.add(unary());
        } while (in.accept("/\\"));
        return operands.size() == 1 ? operands.get(0) : Formula.of(Op.AND, operands);
    }

    private Formula unary() {
        if (in.accept("!")) {
            return Formula.of(Op.NOT, in.nested(this::unary));
        } else if (in.accept("\\E")) {
            return Formula.of(Op.SOME_PATH, in.nested(this::path));
        } else if (in.accept("(")) {
            Formula inner = in.nested(this::formula);
            expect(")");
            return inner;
        }
        int start = in.offset();
        String atom = in.run(GtsFormula::isAtomPart);
        if (atom.isEmpty()) {
            throw expected("a label or a formula");
        }
        return TRUTH.contains(atom) ? Formula.TRUE : parts.proposition(model, atom, start);
    }

    private Formula path() {
        if (in.accept("\\X")) {
            return Formula.of(Op.NEXT, unary());
        } else if (in.accept("\\G")) {
            return Formula.of(Op.ALWAYS, unary());
        }
        Formula left = formula();
        expect("\\U");
        return Formula.of(Op.UNTIL, left, formula());
    }

    private void expect(String token) {
        if (!in.accept(token)) {
            throw expected("'" + token + "'");
        }
    }

    private Rejection expected(String what) {
        for (String missing : List.of("\\A", "\\F", "\\/")) {
            if (in.sees(missing)) {
                return in.malformed(
                        in.offset(),
                        "formulas for .gts have no " + missing + ", only !, /\\, \\E\\X, \\E\\G and \\E f \\U g;"
                                + " --ctl takes all of CTL");
            }
        }
        return Stream.of("\\X", "\\G", "\\U").anyMatch(in::sees)
                ? in.malformed(
                        in.offset(), "expected " + what + "; the temporal forms are \\E\\X f, \\E\\G f and \\E f \\U g")
                : in.expected(what);
    }
}
