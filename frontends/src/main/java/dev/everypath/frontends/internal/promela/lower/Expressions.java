package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.Operators;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.BinaryContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.CallContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.GroupContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.NumberContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.RemoteContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.RunContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.UnaryContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.VariableContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Literals;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers and type-checks the expressions of one statement or declaration. */
final class Expressions {
    private final Universe universe;
    private final @Nullable Proctype owner;

    private final References references;
    private final List<Effect> spawns = new ArrayList<>();
    private Map<ExprContext, Boolean> outcomes = Map.of();
    private Expr assumed = Arithmetic.TRUE;
    private int runsAllowed;
    private int height;
    private boolean inClaim;

    Expressions(Universe universe, @Nullable Proctype owner, Names names) {
        this.universe = universe;
        this.owner = owner;

        this.references = new References(universe, names, this);
        this.inClaim = owner != null && owner.index < 0;
    }

    static boolean isPredefined(String name) {
        return switch (name) {
            case "_", "_pid", "_nr_pr", "_last", "_priority" -> true;
            default -> false;
        };
    }

    References references() {
        return references;
    }

    /** Lets this many {@code run}s appear. They happen first, in order, and each then stands for its process's pid. */
    void allowRuns(int count) {
        runsAllowed = count;
    }

    /** Takes these conditions to have these outcomes, so that what they skip is not lowered. */
    void assume(Map<ExprContext, Boolean> given) {
        outcomes = given;
    }

    /** The guard under which the conditions have had the assumed outcomes. */
    Expr assumed() {
        return assumed;
    }

    List<Effect> spawns() {
        return spawns;
    }

    Expr value(ExprContext expr) {
        if (height++ > Limits.NESTING) {
            throw Limits.exceeded(Word.of(expr), "this expression is nested too deeply", Limits.NESTING);
        }
        Expr value = lower(expr);
        height--;
        return value;
    }

    /** An atom of a formula may say whatever a never claim may. */
    Expr proposition(ExprContext atom) {
        inClaim = true;
        return value(atom);
    }

    long constant(ExprContext expr) {
        if (value(expr) instanceof Expr.Constant constant) {
            return constant.value();
        }
        throw Word.of(expr).problem(Problem.SEMANTIC, "this must be a constant");
    }

    /** A length or a count. As in SPIN, it may name a variable, and then means its constant initial value. */
    long size(ExprContext expr, int ifZero) {
        if (value(expr) instanceof Expr.Read read && read.indices().isEmpty()) {
            long initial = universe.constantInitials.getOrDefault(read.variable(), 0L);
            return initial > 0 ? initial : ifZero;
        }
        return constant(expr);
    }

    /** The values of a message or of a run's arguments, in which a structure stands for all its scalars. */
    List<Expr> values(List<ExprContext> exprs) {
        List<Expr> values = new ArrayList<>();
        for (ExprContext expr : exprs) {
            Member.Place place = references.placeOf(expr);
            values.addAll(place == null ? List.of(value(expr)) : place.cells());
        }
        return values;
    }

    /** The variable that a predefined name stands for, or the value if it is no variable. */
    Expr predefined(Lexeme name) {
        Variable variable = name.is("_last") ? universe.last : universe.priority;
        if (name.is("_")) {
            throw name.problem(Problem.SEMANTIC, "'_' can be written, but never read");
        } else if (name.is("_nr_pr")) {
            return Expr.Builtin.PROCESS_COUNT;
        } else if (owner == null && !name.is("_last")) {
            throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' has a value only inside a process");
        } else if (name.is("_pid")) {
            return Expr.Builtin.PID;
        }
        return Expr.read(kept(variable, name));
    }

    Variable kept(@Nullable Variable variable, Lexeme name) {
        if (variable == null) {
            throw name.problem(
                    Problem.SEMANTIC, "'" + name.text() + "' is part of the state only in a model that mentions it");
        }
        return variable;
    }

    private Expr lower(ExprContext expr) {
        if (expr instanceof NumberContext number) {
            return Expr.constant(Literals.inPromela(Word.of(number)));
        } else if (expr instanceof VariableContext variable) {
            return variable.op == null ? references.value(variable.reference()) : poll(variable);
        } else if (expr instanceof BinaryContext binary) {
            return binary(binary);
        } else if (expr instanceof GroupContext group) {
            return group(group);
        } else if (expr instanceof UnaryContext unary) {
            return unary(unary);
        } else if (expr instanceof CallContext call) {
            return call(call);
        } else if (expr instanceof RunContext run) {
            return run(run);
        } else if (expr instanceof RemoteContext remote) {
            return references.remote(remote);
        } else if (Word.of(expr).is("timeout")) {
            return Expr.Builtin.TIMEOUT;
        } else if (inClaim) {
            return Arithmetic.not(universe.anyProcessAt(Mark.PROGRESS));
        }
        throw Word.of(expr).problem(Problem.SEMANTIC, "'np_' can be used only in a never claim or a formula");
    }

    private Expr group(GroupContext group) {
        Boolean outcome = outcomes.get(group.expr(0));
        if (outcome != null) {
            guardBy(group.expr(0), outcome);
            return value(outcome ? group.then : group.otherwise);
        }
        Expr first = value(group.expr(0));
        if (group.then == null) {
            return first;
        }
        Expr then = value(group.then);
        Expr otherwise = value(group.otherwise);
        if (first instanceof Expr.Constant) {
            return Arithmetic.isTrue(first) ? then : otherwise;
        }
        return new Expr.Conditional(first, then, otherwise);
    }

    private Expr unary(UnaryContext unary) {
        Expr operand = value(unary.expr());
        return switch (unary.op.getText()) {
            case "!" -> Arithmetic.not(operand);
            case "!!" -> Arithmetic.not(Arithmetic.not(operand));
            case "-" -> universe.negate(operand);
            case "~" -> Arithmetic.unary(UnaryOp.COMPLEMENT, operand);
            default -> throw temporal(Word.of(unary.op));
        };
    }

    private Expr binary(BinaryContext binary) {
        String symbol = binary.op.getText();
        Boolean outcome = outcomes.get(binary.expr(0));
        if (outcome != null) {
            guardBy(binary.expr(0), outcome);
            boolean goesOn = outcome == (symbol.equals("&&") || symbol.equals("/\\"));
            return goesOn ? Arithmetic.not(Arithmetic.not(value(binary.expr(1)))) : Expr.constant(outcome ? 1 : 0);
        }
        Expr left = value(binary.expr(0));
        return switch (symbol) {
            case "&&", "/\\" -> Arithmetic.binary(BinaryOp.AND, left, value(binary.expr(1)));
            case "||", "\\/" -> Arithmetic.binary(BinaryOp.OR, left, value(binary.expr(1)));
            case "->" -> Arithmetic.binary(BinaryOp.OR, Arithmetic.not(left), value(binary.expr(1)));
            case "<->" -> Arithmetic.equal(Arithmetic.not(left), Arithmetic.not(value(binary.expr(1))));
            case "==", "!=" -> comparison(binary, left);
            default -> universe.apply(Operators.binary(symbol), left, value(binary.expr(1)));
        };
    }

    private Expr comparison(BinaryContext binary, Expr left) {
        Expr right = value(binary.expr(1));
        references.checkMtypeSet(left, binary.expr(1));
        references.checkMtypeSet(right, binary.expr(0));
        return universe.apply(Operators.binary(binary.op.getText()), left, right);
    }

    /** A guard is evaluated before any process starts, so it cannot see one that the statement has started. */
    private void guardBy(ExprContext condition, boolean outcome) {
        Expr truth = value(condition);
        if (!spawns.isEmpty()) {
            throw Word.of(condition)
                    .problem(
                            Problem.UNSUPPORTED,
                            "a condition that decides a 'run' cannot follow another 'run' of its statement; use two statements");
        }
        assumed = Arithmetic.both(assumed, outcome ? truth : Arithmetic.not(truth));
    }

    private Expr call(CallContext call) {
        Lexeme name = Word.of(call.name);
        return switch (name.text()) {
            case "enabled" -> new Expr.ProcessFact(Expr.ProcessFact.Kind.READY, value(call.expr()));
            case "pc_value" -> new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, value(call.expr()));
            case "get_priority" -> new Expr.Remote(value(call.expr()), Expr.read(kept(universe.priority, name)));
            case "len" -> new Expr.Length(references.channel(call.expr()));
            case "empty" -> Arithmetic.not(new Expr.Length(references.channel(call.expr())));
            case "nempty" -> Arithmetic.not(Arithmetic.not(new Expr.Length(references.channel(call.expr()))));
            case "full" -> new Expr.IsFull(references.channel(call.expr()));
            default -> Arithmetic.not(new Expr.IsFull(references.channel(call.expr())));
        };
    }

    private Expr poll(VariableContext poll) {
        Patterns patterns = new Patterns(this, poll.patterns());
        boolean anywhere = poll.op.getText().equals("??");
        return new Expr.Poll(
                new Transfer.Receive(references.channel(poll.reference()), patterns.wanted(), anywhere, true));
    }

    private Expr run(RunContext run) {
        if (runsAllowed == 0) {
            throw Word.of(run)
                    .problem(
                            Problem.SEMANTIC,
                            "'run' can be a statement, or part of an assignment, an assertion or a printf");
        }
        Proctype proctype = universe.proctype(Word.of(run.name));
        List<Expr> arguments =
                values(run.exprs() == null ? List.of() : run.exprs().expr());
        int parameters = Processes.parameterCells(proctype).size();
        if (arguments.size() > parameters) {
            throw Word.of(run.name)
                    .problem(
                            Problem.SEMANTIC,
                            "too many arguments: '" + proctype.name + "' takes " + parameters + ", not "
                                    + arguments.size());
        }
        if (arguments.size() < parameters) {
            universe.warn(
                    Word.of(run.name),
                    "too few arguments: '" + proctype.name + "' takes " + parameters + ", not " + arguments.size()
                            + "; the rest start at 0");
        }
        int priority = run.rank == null ? 1 : Math.max(1, Literals.inPromela(Word.of(run.rank)));
        spawns.add(Processes.spawn(universe, proctype, arguments, priority));
        return Arithmetic.plus(Expr.Builtin.PROCESS_COUNT, spawns.size() - 1L - runsAllowed);
    }

    private static Problem temporal(Lexeme operator) {
        return operator.problem(
                Problem.SEMANTIC, "'" + operator.text() + "' is about runs, and this is a condition on one state");
    }
}
