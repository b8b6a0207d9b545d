package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Term;
import dev.everypath.frontends.internal.expression.TermLowering;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the text of a condition its meaning in a model that was read from an IR. */
public final class IrCondition {
    /** {@code P@label}, {@code P:1@label} or {@code P[1]@label}, unless it is within quotes. */
    private static final Pattern AT_LABEL =
            Pattern.compile("\"[^\"]*+\"|'[^']*+'|(?<!\\w)(\\w++)(?::(\\d++)|\\[(\\d++)])?\\s*+@\\s*+(\\w++)");

    private final Scope scope;
    private final ConditionText text;

    private IrCondition(Scope scope, ConditionText text) {
        this.scope = scope;
        this.text = text;
    }

    public static Expr read(Scope scope, String condition, String source) {
        ConditionText text = new ConditionText(AT_LABEL.matcher(condition).replaceAll(IrCondition::asOneName), source);
        return new IrCondition(scope, text).lower(text.parse());
    }

    /** The grammar of conditions has no {@code @}, but it has names in quotes. */
    private static String asOneName(MatchResult found) {
        String pid = found.group(2) == null ? found.group(3) : found.group(2);
        return found.group(1) == null ? "$0" : "\"$1" + (pid == null ? "" : ":" + pid) + "@$4\"";
    }

    private Expr lower(Term term) {
        return TermLowering.lower(term, leaf -> leaf instanceof Term.Call call ? call(call) : name(leaf));
    }

    private Expr name(Term term) {
        // The place of a net may be called fork[1].
        Optional<Variable> scalar = scope.variable(spelling(term))
                .filter(variable -> variable.dimensions().isEmpty());
        return scalar.isPresent() ? Expr.read(scalar.get()) : reference(term);
    }

    private Expr reference(Term term) {
        List<Expr> indices = new ArrayList<>();
        String name = path(term, indices);
        if (indices.isEmpty() && scope.variable(name).isEmpty()) {
            Optional<Expr> other = otherName(name, place(term));
            if (other.isPresent()) {
                return other.get();
            }
        }
        Variable variable = scope.requireVariable(name, place(term));
        int dimensions = variable.dimensions().size();
        if (indices.size() != dimensions) {
            throw text.reject(
                    term,
                    "'" + name + "' takes "
                            + (dimensions == 0 ? "no index" : dimensions == 1 ? "one index" : dimensions + " indices"));
        }
        return new Expr.Read(variable, indices);
    }

    private Optional<Expr> otherName(String name, Scope.Place place) {
        int at = name.lastIndexOf('@');
        if (at > 0) {
            return Optional.of(scope.isAt(name.substring(0, at), name.substring(at + 1), place));
        } else if (name.equals("_nr_pr")) {
            return Optional.of(scope.fact(TreeOp.NRPR, 0, place));
        }
        Stream<Variable> fields = scope.channels().stream().flatMap(channel -> channel.fields().stream());
        return Stream.concat(scope.names().stream().flatMap(known -> scope.variable(known).stream()), fields)
                .flatMap(variable -> variable.domain().notation() instanceof Notation.Named named
                                && named.names().contains(name)
                        ? Stream.of(Expr.constant(
                                (long) named.first() + named.names().indexOf(name)))
                        : Stream.empty())
                .findFirst();
    }

    private Expr call(Term.Call call) {
        Term argument = call.arguments().size() == 1 ? call.arguments().get(0) : call;
        if (call.name().equals("pc_value") && argument instanceof Term.Numeral process) {
            return scope.pcValue(process.value(), place(call));
        }
        return switch (call.arguments().size() == 1 ? call.name() : "") {
            case "len" -> new Expr.Length(channel(argument));
            case "empty" -> Expr.not(new Expr.Length(channel(argument)));
            case "nempty" -> Expr.not(Expr.not(new Expr.Length(channel(argument))));
            case "full" -> new Expr.IsFull(channel(argument));
            case "nfull" -> Expr.not(new Expr.IsFull(channel(argument)));
            default ->
                throw text.reject(
                        call,
                        "in an IR the functions are len, empty, nempty, full and nfull of a channel, and pc_value of a number");
        };
    }

    /** Promela declares a variable together with each channel, and that may have come to stand for another. */
    private Expr channel(Term term) {
        Optional<Channel> named = scope.channel(spelling(term));
        boolean hasVariable = scope.variable(path(term, new ArrayList<>())).isPresent();
        return named.isPresent() && !hasVariable ? new Expr.ChannelId(named.get()) : lower(term);
    }

    /** The name without its indices, which are added to the list. */
    private String path(Term term, List<Expr> indices) {
        if (term instanceof Term.Name name) {
            return name.name();
        } else if (term instanceof Term.Member member) {
            return path(member.owner(), indices) + "." + member.name();
        } else if (term instanceof Term.Index index) {
            String array = path(index.array(), indices);
            indices.add(lower(index.index()));
            return array;
        }
        throw text.reject(term, "expected a name here; put one with unusual characters in quotes");
    }

    /** The name with its indices; one that is no number makes a name that nothing has. */
    private static String spelling(Term term) {
        if (term instanceof Term.Name name) {
            return name.name();
        } else if (term instanceof Term.Member member) {
            return spelling(member.owner()) + "." + member.name();
        }
        return term instanceof Term.Index index && index.index() instanceof Term.Numeral numeral
                ? spelling(index.array()) + "[" + numeral.value() + "]"
                : "\0";
    }

    private Scope.Place place(Term term) {
        return cause -> text.reject(term, cause);
    }
}
