package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.COPYING_RECEIVE;
import static dev.everypath.frontends.internal.promela.random.Construct.EVAL;
import static dev.everypath.frontends.internal.promela.random.Construct.RANDOM_RECEIVE;
import static dev.everypath.frontends.internal.promela.random.Construct.SORTED_SEND;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Random sends, receives and polls, and the trace that may watch them. */
final class Transfers {
    private final Dice dice;
    private final Scope scope;
    private final Expressions expressions;

    Transfers(Dice dice, Scope scope) {
        this.dice = dice;
        this.scope = scope;
        this.expressions = new Expressions(dice, scope);
    }

    String send(Scope.Channel channel) {
        String operator = channel.buffered() && dice.uses(SORTED_SEND, 30) ? "!!" : "!";
        return expressions.fixed(channel.text())
                + operator
                + message(channel.fields().stream().map(expressions::value).toList());
    }

    String receive(Scope.Channel channel) {
        Set<Scope.Variable> taken = new HashSet<>();
        List<String> patterns = new ArrayList<>();
        for (Type field : channel.fields()) {
            patterns.add(field != Type.PAIR && dice.chance(25) ? wanted(field, taken) : target(channel, field, taken));
        }
        String operator = channel.buffered() && dice.uses(RANDOM_RECEIVE, 30) ? "??" : "?";
        boolean copies = channel.buffered() && dice.uses(COPYING_RECEIVE, 20);
        return expressions.fixed(channel.text())
                + operator
                + (copies ? "<" + message(patterns) + ">;" : message(patterns));
    }

    String poll() {
        Scope.Channel channel = dice.pick(scope.channels(Scope.Channel::buffered));
        List<String> patterns = new ArrayList<>();
        for (Type field : channel.fields()) {
            patterns.add(
                    field != Type.PAIR && dice.chance(60)
                            ? wanted(field, new HashSet<>())
                            : target(channel, field, new HashSet<>()));
        }
        return expressions.channel(channel) + (dice.uses(RANDOM_RECEIVE, 40) ? "??[" : "?[") + message(patterns) + "]";
    }

    /**
     * The body of a trace or a notrace on the first channel. It is deterministic, as SPIN demands. It leaves out
     * rendezvous sends, which pan holds against the trace even if no receiver takes them and so they never happen.
     */
    String trace() {
        String channel = expressions.fixed(scope.channels.get(0).text());
        List<String> steps = new ArrayList<>();
        for (int i = dice.between(1, 3); i > 0; i--) {
            List<String> events = new ArrayList<>();
            for (String direction : scope.channels.get(0).buffered() ? List.of("!", "?") : List.of("?")) {
                for (String value : dice.chance(60) ? List.of("_") : List.of("0", "1", "2")) {
                    if (events.isEmpty() || dice.chance(75)) {
                        events.add(channel
                                + direction
                                + (value.equals("_") ? scope.variables.get(0).text() : value));
                    }
                }
            }
            steps.add(
                    (dice.chance(30) ? dice.fresh("end") + ": " : "") + "if :: " + String.join(" :: ", events) + " fi");
        }
        String sequence = String.join(";\n", steps);
        return dice.chance(50) ? sequence : Text.choice("do", List.of(sequence), "od");
    }

    /** pan evaluates an {@code eval} again to undo the receive, so it reads nothing that the receive assigns. */
    private String wanted(Type field, Set<Scope.Variable> taken) {
        if (field == Type.LINK) {
            String link = expressions.fixed(scope.channels.get(0).text());
            return dice.uses(EVAL, 100) ? "eval(" + link + ")" : "_";
        } else if (!field.isNumber()) {
            return dice.pick(field.names());
        }
        List<Scope.Variable> free = scope.variables(Type::isNumber).stream()
                .filter(it -> !taken.contains(it) && !it.text().matches(".*(flag|cell).*"))
                .toList();
        if (free.isEmpty() || !dice.uses(EVAL, 40)) {
            return expressions.constant();
        }
        Scope.Variable variable = dice.pick(free);
        taken.add(variable);
        return "eval(" + expressions.fixed(variable.text()) + dice.oneOf("", " & 1") + ")";
    }

    /**
     * pan undoes a receive by putting the variables back in the channel. So each must hold its field whole, none may
     * be named twice, and none may be the one that names the channel.
     */
    private String target(Scope.Channel channel, Type field, Set<Scope.Variable> taken) {
        Type stored = channel.fields().equals(List.of(Type.BIT)) ? Type.BYTE : field;
        List<Scope.Variable> targets = scope.variables(type -> type.holds(stored)).stream()
                .filter(it -> !taken.contains(it) && !it.text().equals(channel.text()))
                .filter(it -> !channel.fields().contains(Type.PAIR)
                        || field == Type.PAIR
                        || !it.text().contains("."))
                .toList();
        if (field != Type.PAIR && (targets.isEmpty() || dice.chance(20))) {
            return "_";
        }
        Scope.Variable target = dice.pick(targets);
        taken.add(target);
        return expressions.fixed(target.text());
    }

    private String message(List<String> fields) {
        return fields.size() > 1 && fields.get(0).matches("[a-z]{3,5}") && dice.chance(40)
                ? fields.get(0) + "(" + String.join(", ", fields.subList(1, fields.size())) + ")"
                : String.join(", ", fields);
    }
}
