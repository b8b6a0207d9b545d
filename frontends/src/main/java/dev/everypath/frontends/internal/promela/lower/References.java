package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GroupContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.MemberContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ReferenceContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.RemoteContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.VariableContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves names: variables with their indices and fields, mtype names, and what belongs to other processes. */
final class References {
    private final Universe universe;
    private final Names names;
    private final Expressions expressions;

    References(Universe universe, Names names, Expressions expressions) {
        this.universe = universe;
        this.names = names;
        this.expressions = expressions;
    }

    static boolean isDiscard(ReferenceContext reference) {
        return reference.getStart().equals(reference.getStop())
                && Word.of(reference).is("_");
    }

    /** The reference that an expression is, if it is nothing else. */
    static @Nullable ReferenceContext referenceIn(ExprContext expr) {
        ExprContext inner = expr;
        while (inner instanceof GroupContext group && group.then == null) {
            inner = group.expr(0);
        }
        return inner instanceof VariableContext variable && variable.op == null ? variable.reference() : null;
    }

    Expr value(ReferenceContext reference) {
        Lexeme name = Word.of(reference);
        if (isMtypeName(reference)) {
            return Expr.constant(universe.mtypes.value(name.text()));
        }
        return isPredefined(reference) ? expressions.predefined(name) : scalar(place(reference), reference);
    }

    boolean isMtypeName(ReferenceContext reference) {
        return reference.getStart().equals(reference.getStop())
                && universe.mtypes.value(Word.of(reference).text()) != 0
                && names.find(Word.of(reference).text()) == null;
    }

    /** Each set of mtype names counts from 1, so a name from another set would pass for one of the variable's own. */
    void checkMtypeSet(Expr variable, ExprContext value) {
        ReferenceContext reference = referenceIn(value);
        if (reference != null
                && isMtypeName(reference)
                && variable instanceof Expr.Read read
                && read.variable().domain().notation() instanceof Notation.Named own
                && !own.names().isEmpty()
                && !own.names().contains(Word.of(reference).text())) {
            Lexeme name = Word.of(reference);
            universe.warn(
                    name,
                    "'" + name.text() + "' is not in the mtype set of '"
                            + read.variable().name() + "', where it counts as "
                            + own.show(universe.mtypes.value(name.text())));
        }
    }

    /** The declared variable, element or field that an expression names, if that is all it does. */
    Member.@Nullable Place placeOf(ExprContext expr) {
        ReferenceContext reference = referenceIn(expr);
        return reference == null || isMtypeName(reference) || isPredefined(reference) ? null : place(reference);
    }

    Member.Place place(ReferenceContext reference) {
        return walk(variable(Word.of(reference)), reference, false);
    }

    /** As {@link #place}, where an array may stand without an index. */
    Member.Place whole(ReferenceContext reference) {
        return walk(variable(Word.of(reference)), reference, true);
    }

    /** The scalars that a reference can be assigned through. */
    List<Expr.Read> targets(ReferenceContext reference) {
        Lexeme name = Word.of(reference);
        if (name.is("_priority") && expressions.predefined(name) instanceof Expr.Read own) {
            return List.of(own);
        }
        if (isPredefined(reference) || isMtypeName(reference)) {
            throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' cannot be assigned");
        }
        return place(reference).cells();
    }

    Expr.Read target(ReferenceContext reference) {
        return isPredefined(reference) || isMtypeName(reference)
                ? targets(reference).get(0)
                : scalar(place(reference), reference);
    }

    Expr channel(ExprContext expr) {
        ReferenceContext reference = referenceIn(expr);
        if (reference != null) {
            return channel(reference);
        }
        if (expr instanceof RemoteContext remote && remote.label == null) {
            return remote(remote);
        }
        throw Word.of(expr).problem(Problem.SEMANTIC, "this must name a channel");
    }

    Expr channel(ReferenceContext reference) {
        Member.Place place = place(reference);
        if (!place.member().isChannel()) {
            throw Word.of(reference)
                    .problem(
                            Problem.SEMANTIC,
                            "'" + Word.text(reference) + "' is not a channel: its type is "
                                    + place.member().typeName());
        }
        return scalar(place, reference);
    }

    /** {@code P[pid]@label} or {@code P[pid]:local}; without a pid, of the first live process of that type. */
    Expr remote(RemoteContext remote) {
        Proctype proctype = universe.proctype(Word.of(remote));
        Expr pid = remote.expr() == null ? new Expr.FirstPid(proctype.index) : expressions.value(remote.expr());
        if (pid instanceof Expr.Constant constant && !universe.mayHavePid(proctype, constant.value())) {
            universe.warn(
                    Word.of(remote),
                    "no '" + proctype.name + "' ever has pid " + constant.value()
                            + "; pids count the processes of all types, from 0");
        }
        if (remote.label == null) {
            Lexeme name = Word.of(remote.reference());
            Member local = proctype.storage.members.get(name.text());
            if (local == null) {
                throw name.problem(
                        Problem.SEMANTIC,
                        "'" + proctype.name + "' has no variable '" + name.text() + "'"
                                + Spelling.didYouMean(name.text(), proctype.storage.members.keySet()));
            }
            return new Expr.Remote(pid, scalar(walk(local, remote.reference(), false), remote.reference()));
        }
        Node labelled = proctype.labels.find(Word.of(remote.label), names.block());
        Integer location = proctype.locationOf(labelled);
        Expr isOfType = Arithmetic.equal(
                new Expr.ProcessFact(Expr.ProcessFact.Kind.TYPE, pid), Expr.constant(proctype.index + 1L));
        Expr isThere = Arithmetic.equal(
                new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, pid),
                Expr.constant(location == null ? -1 : location + 1L));
        return Arithmetic.binary(BinaryOp.AND, isOfType, isThere);
    }

    private static boolean isPredefined(ReferenceContext reference) {
        return reference.getStart().equals(reference.getStop())
                && Expressions.isPredefined(Word.of(reference).text());
    }

    private Member variable(Lexeme name) {
        Member member = names.find(name.text());
        if (member == null) {
            Problem earlier = universe.misdeclared.get(name.text());
            if (earlier != null) {
                throw earlier;
            }
            List<String> known = names.all();
            known.addAll(universe.mtypes.names());
            throw name.problem(
                    Problem.SEMANTIC,
                    universe.mtypes.value(name.text()) != 0
                            ? "'" + name.text() + "' is an mtype name, and a variable is needed here"
                            : "'" + name.text() + "' is not declared" + Spelling.didYouMean(name.text(), known));
        }
        return member;
    }

    private Member.Place walk(Member root, ReferenceContext reference, boolean wholeArray) {
        Member.Place place = root.place();
        List<MemberContext> path = reference.member();
        for (int i = 0; i < path.size(); i++) {
            MemberContext step = path.get(i);
            Lexeme name = Word.of(step);
            if (i > 0) {
                place = new Member.Place(field(place.member(), name), place.indices());
            }
            if (step.expr() != null) {
                place = indexed(place, name, expressions.value(step.expr()));
            } else if (place.member().length() > 0 && !(wholeArray && i == path.size() - 1)) {
                throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' is an array, and needs an index");
            }
        }
        return place;
    }

    /** SPIN lets a scalar pass for an array of one. */
    private static Member.Place indexed(Member.Place place, Lexeme name, Expr index) {
        if (place.member().length() > 0) {
            return place.index(index);
        }
        if (index instanceof Expr.Constant constant && constant.value() == 0) {
            return place;
        }
        throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' is not an array");
    }

    private static Member field(Member structure, Lexeme name) {
        Member field = structure.fields().get(name.text());
        if (field == null) {
            throw name.problem(
                    Problem.SEMANTIC,
                    "'" + structure.name() + "' is a " + structure.typeName() + ", which has no field '" + name.text()
                            + "'"
                            + Spelling.didYouMean(
                                    name.text(), structure.fields().keySet()));
        }
        return field;
    }

    private static Expr.Read scalar(Member.Place place, ReferenceContext reference) {
        if (place.member().variable() == null) {
            throw Word.of(reference)
                    .problem(
                            Problem.SEMANTIC,
                            "'" + Word.text(reference) + "' is a whole "
                                    + place.member().typeName() + "; name one of its fields");
        }
        return place.cells().get(0);
    }
}
