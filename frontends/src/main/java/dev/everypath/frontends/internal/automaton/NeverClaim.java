package dev.everypath.frontends.internal.automaton;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import dev.everypath.frontends.internal.formula.WrittenAtom;
import dev.everypath.frontends.internal.report.Printable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a state-based automaton in Promela. The names of its propositions are taken for Promela expressions. */
public final class NeverClaim {
    private static final String ACCEPT_ALL = "accept_all";
    private static final Pattern NAME = Pattern.compile("\\w+");

    private final NamedAutomaton named;
    private final Automaton automaton;

    private NeverClaim(NamedAutomaton named) {
        this.named = named;
        this.automaton = named.automaton();
    }

    /** Throws a {@code Rejection} for an atom that cannot be Promela. */
    public static void requireExpressions(ParsedFormula ltl) {
        for (WrittenAtom atom : ltl.atoms()) {
            if (PropositionNames.isQuoted(atom)) {
                throw ltl.source()
                        .reject(
                                "unsupported-input",
                                atom.at(),
                                "Promela has no names in quotes; for a never claim, write the condition without them");
            }
        }
    }

    public static String text(NamedAutomaton named) {
        return new NeverClaim(named).write();
    }

    private String write() {
        String comment = Printable.line(named.title()).replace("*/", "* /");
        StringBuilder claim = new StringBuilder("never { /* " + comment + " */\n");
        for (int state = 0; state < automaton.states() && !automaton.acceptsAnything(0); state++) {
            if (!automaton.acceptsAnything(state)) {
                claim.append(label(state)).append(":\n").append(choices(state));
            }
        }
        // A claim that reaches its end has matched, which takes no search for cycles.
        if (IntStream.range(0, automaton.states()).anyMatch(automaton::acceptsAnything)) {
            claim.append(ACCEPT_ALL + ":\n    skip\n");
        }
        return claim.append("}\n").toString();
    }

    private String choices(int state) {
        if (automaton.edges().get(state).isEmpty()) {
            return "    false;\n";
        }
        StringBuilder choices = new StringBuilder("    if\n");
        for (Edge edge : automaton.edges().get(state)) {
            choices.append("    :: (" + expression(edge.guard()) + ") -> goto " + label(edge.target()) + "\n");
        }
        return choices.append("    fi;\n").toString();
    }

    private String label(int state) {
        return automaton.acceptsAnything(state)
                ? ACCEPT_ALL
                : (automaton.isAccepting(state) ? "accept_S" : "T0_S") + state;
    }

    private String expression(Formula guard) {
        return switch (guard.op()) {
            case TRUE -> "true";
            case FALSE -> "false";
            case ATOM -> Printable.line(named.propositions().get(guard.proposition()));
            case NOT -> negation(guard.first());
            case AND -> guard.operands().stream().map(this::operand).collect(Collectors.joining(" && "));
            case OR -> guard.operands().stream().map(this::operand).collect(Collectors.joining(" || "));
            case IMPLIES -> negation(guard.first()) + " || " + operand(guard.second());
            case IFF -> negation(guard.first()) + " == " + negation(guard.second());
            default -> throw new IllegalArgumentException("not a guard: " + guard.op());
        };
    }

    /** Never writes {@code !!}, which is a sorted send. */
    private String negation(Formula guard) {
        return "!" + enclosed(expression(guard));
    }

    private String operand(Formula guard) {
        return guard.op() == Formula.Op.NOT ? expression(guard) : enclosed(expression(guard));
    }

    private static String enclosed(String expression) {
        return NAME.matcher(expression).matches() ? expression : "(" + expression + ")";
    }
}
