package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A {@code trace} or {@code notrace}: an automaton that follows the sends and receives on the channels that it names.
 * Its location is a global variable, which each such statement moves on.
 */
final class TraceMonitor {
    /** One way for the automaton to move; with no event, on any. */
    private record Rule(int from, @Nullable Transfer event, int to) {}

    private final boolean negated;
    private final Expr.Read location;
    private final List<Rule> rules = new ArrayList<>();
    private final Set<Integer> validEnds = new HashSet<>();
    private final int end;

    TraceMonitor(Universe universe, Proctype claim, boolean negated) {
        this.negated = negated;
        Processes lowered = new Processes(universe, claim, UnaryOperator.identity());
        int finalLocation = claim.locations.size();
        for (Map.Entry<Node, Integer> at : claim.locations.entrySet()) {
            if (at.getKey().marks.contains(Mark.END)) {
                validEnds.add(at.getValue());
            }
            for (ControlFlow.Option option : ControlFlow.options(at.getKey())) {
                Node step = option.step();
                Transfer event = lowered.action(step).transfer();
                if (step.kind == Node.Kind.END) {
                    finalLocation = at.getValue();
                } else if (event == null && !step.isPassage()) {
                    universe.problems.add(step.place.problem(
                            Problem.SEMANTIC, "a " + claim.name + " can hold only sends, receives and control flow"));
                } else {
                    rules.add(new Rule(
                            at.getValue(), event, claim.locations.getOrDefault(ControlFlow.destination(step), 0)));
                }
            }
        }
        this.end = finalLocation;
        validEnds.add(end);
        this.location = Expr.read(Variable.scalar(claim.name, 0, claim.locations.size(), 0));
        universe.globals.variables.add(location.variable());
    }

    Program.Monitor monitor() {
        return new Program.Monitor(location.variable(), Set.copyOf(validEnds));
    }

    /** A statement of the model, with what the automaton does when it happens. Copying a message is no event. */
    Action observe(Action action) {
        Transfer transfer = action.transfer();
        if (transfer == null || (transfer instanceof Transfer.Receive receive && receive.keep())) {
            return action;
        }
        List<Expr> inScope = new ArrayList<>();
        List<Expr> matches = new ArrayList<>();
        Expr next = negated ? Expr.constant(end) : location;
        for (int i = rules.size() - 1; i >= 0; i--) {
            Rule rule = rules.get(i);
            Transfer event = rule.event();
            if (event == null || event.getClass() == transfer.getClass()) {
                Expr match = Arithmetic.equal(location, Expr.constant(rule.from()));
                if (event != null) {
                    inScope.add(Arithmetic.equal(transfer.channel(), event.channel()));
                    match = Arithmetic.both(
                            match, Arithmetic.both(inScope.get(inScope.size() - 1), fits(event, transfer)));
                }
                matches.add(match);
                next = new Expr.Conditional(match, Expr.constant(rule.to()), next);
            }
        }
        Expr watched = Expr.fold(BinaryOp.OR, inScope, 0);
        Expr matched = Expr.fold(BinaryOp.OR, matches, 0);
        Expr broken = negated
                ? Arithmetic.both(matched, Arithmetic.equal(next, Expr.constant(end)))
                : Arithmetic.not(matched);
        List<Effect> effects = new ArrayList<>();
        effects.add(new Effect.Assert(
                Arithmetic.not(Arithmetic.both(watched, broken)),
                Fault.Kind.TRACE,
                negated
                        ? "this completes the sequence that the notrace forbids"
                        : "the trace does not allow this now"));
        effects.add(new Effect.Assign(location, new Expr.Conditional(watched, next, location)));
        effects.addAll(action.effects());
        return new Action(action.guard(), transfer, effects);
    }

    /** Only constants in an event must match; a variable there stands for any value. */
    private static Expr fits(Transfer event, Transfer happening) {
        List<Optional<Expr>> wanted = fields(event);
        List<Expr> tests = new ArrayList<>();
        for (int field = 0; field < wanted.size(); field++) {
            Expr value = wanted.get(field).orElse(null);
            if (value instanceof Expr.Constant) {
                boolean exists = field < fields(happening).size();
                tests.add(exists ? Arithmetic.equal(new Expr.MessageField(field), value) : Arithmetic.FALSE);
            }
        }
        return Expr.fold(BinaryOp.AND, tests, 1);
    }

    private static List<Optional<Expr>> fields(Transfer transfer) {
        return transfer instanceof Transfer.Receive receive
                ? receive.pattern()
                : ((Transfer.Send) transfer).values().stream().map(Optional::of).toList();
    }
}
