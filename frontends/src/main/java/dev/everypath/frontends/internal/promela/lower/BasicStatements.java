package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.PrintFormat;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.AssertContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GroupContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PrintfContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.PrintmContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ReferenceContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.RunContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SetPriorityContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.SimpleContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.StatementContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Literals;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.List;

/** Lowers a statement that has no control flow of its own. */
final class BasicStatements {
    private final Universe universe;
    private final Expressions expressions;
    private final References references;

    BasicStatements(Universe universe, Expressions expressions) {
        this.universe = universe;
        this.expressions = expressions;
        this.references = expressions.references();
    }

    Action lower(StatementContext statement, RunCase way) {
        expressions.assume(way.outcomes());
        if (statement instanceof SimpleContext simple && simple.op == null) {
            return condition(simple.subject, way);
        }
        if (statement instanceof SimpleContext simple && (simple.sent != null || simple.patterns() != null)) {
            return transfer(simple);
        }
        expressions.allowRuns(way.runs());
        List<Effect> own = effects(statement);
        List<Effect> all = new ArrayList<>(expressions.spawns());
        all.addAll(own);
        return new Action(expressions.assumed(), null, all);
    }

    private Action condition(ExprContext condition, RunCase way) {
        ExprContext inner = condition;
        while (inner instanceof GroupContext group && group.then == null) {
            inner = group.expr(0);
        }
        expressions.allowRuns(inner instanceof RunContext ? way.runs() : 0);
        Expr guard = expressions.value(inner);
        return inner instanceof RunContext
                ? new Action(expressions.assumed(), null, expressions.spawns())
                : Action.when(guard);
    }

    private Action transfer(SimpleContext simple) {
        Expr channel = references.channel(simple.subject);
        boolean doubled = simple.op.getText().length() == 2;
        if (simple.sent == null) {
            return Action.receive(channel, new Patterns(expressions, simple.patterns()), doubled, simple.keep != null);
        }
        List<Expr> values = expressions.values(simple.sent.expr());
        if (simple.more != null) {
            values.addAll(expressions.values(simple.more.expr()));
        }
        return Action.send(channel, values, doubled);
    }

    private List<Effect> effects(StatementContext statement) {
        if (statement instanceof AssertContext check) {
            return List.of(new Effect.Assert(
                    expressions.value(check.expr()), Fault.Kind.ASSERTION, Word.text(check) + " fails"));
        } else if (statement instanceof PrintfContext print) {
            return List.of(print(Literals.string(Word.of(print.STRING())), print.expr()));
        } else if (statement instanceof PrintmContext print) {
            return List.of(print("%e", List.of(print.expr())));
        } else if (statement instanceof SetPriorityContext set) {
            Expr pid = expressions.value(set.expr(0));
            Expr value = expressions.value(set.expr(1));
            Expr valid = Arithmetic.both(
                    Arithmetic.binary(BinaryOp.GREATER, value, Arithmetic.FALSE),
                    Arithmetic.binary(BinaryOp.LESS, value, Expr.constant(256)));
            Expr absent = Arithmetic.not(new Expr.ProcessFact(Expr.ProcessFact.Kind.TYPE, pid));
            Expr.Read priority = Expr.read(expressions.kept(universe.priority, Word.of(set)));
            return List.of(
                    new Effect.Require(Arithmetic.binary(BinaryOp.OR, valid, absent), "a priority is from 1 to 255"),
                    new Effect.AssignRemote(new Expr.Remote(pid, priority), value));
        }
        return List.of(assignment((SimpleContext) statement));
    }

    private Effect assignment(SimpleContext simple) {
        ReferenceContext reference = References.referenceIn(simple.subject);
        if (reference != null && References.isDiscard(reference) && simple.value != null) {
            return new Effect.Print(List.of(expressions.value(simple.value)), new PrintFormat("", List.of()));
        }
        if (reference == null) {
            throw Word.of(simple)
                    .problem(Problem.SEMANTIC, "only a variable of this process, or a global one, can be assigned");
        }
        Expr.Read target = references.target(reference);
        if (simple.value != null) {
            references.checkMtypeSet(target, simple.value);
            return new Effect.Assign(target, expressions.value(simple.value));
        }
        if (target.variable().domain().notation() instanceof Notation.ChannelName) {
            throw Word.of(simple.op).problem(Problem.SEMANTIC, "a channel cannot be counted up or down");
        }
        return new Effect.Assign(
                target,
                universe.apply(
                        BinaryOp.ADD, target, Expr.constant(simple.op.getText().equals("++") ? 1 : -1)));
    }

    private Effect print(String format, List<ExprContext> written) {
        List<Expr> arguments = new ArrayList<>();
        List<Notation.Named> notations = new ArrayList<>();
        for (ExprContext argument : written) {
            Expr value = expressions.value(argument);
            arguments.add(value);
            notations.add(
                    value instanceof Expr.Read read
                                    && read.variable().domain().notation() instanceof Notation.Named named
                                    && !named.names().isEmpty()
                            ? named
                            : universe.mtypes.notationOf(Word.of(argument).text()));
        }
        return new Effect.Print(arguments, new PrintFormat(format, notations));
    }
}
