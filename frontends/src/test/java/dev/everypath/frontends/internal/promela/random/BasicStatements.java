package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.ASSERT;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_ASSIGNMENT;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_NUMBER;
import static dev.everypath.frontends.internal.promela.random.Construct.INLINE_WITH_RESULT;
import static dev.everypath.frontends.internal.promela.random.Construct.MTYPE;
import static dev.everypath.frontends.internal.promela.random.Construct.NAMED_MTYPE;
import static dev.everypath.frontends.internal.promela.random.Construct.PRINT;
import static dev.everypath.frontends.internal.promela.random.Construct.PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.RUN_AS_VALUE;
import static dev.everypath.frontends.internal.promela.random.Construct.RUN_IN_EXPRESSION;
import static dev.everypath.frontends.internal.promela.random.Construct.SET_PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.STRINGIZING;
import static dev.everypath.frontends.internal.promela.random.Construct.TRUNCATING_STORE;

import java.util.List;
import java.util.stream.Collectors;

/** Random statements without control flow. */
final class BasicStatements {
    private final Dice dice;
    private final Scope scope;
    private final Expressions expressions;
    private final Transfers transfers;

    BasicStatements(Dice dice, Scope scope) {
        this.dice = dice;
        this.scope = scope;
        this.expressions = new Expressions(dice, scope);
        this.transfers = new Transfers(dice, scope);
    }

    /** A statement that may block. */
    String waiting(boolean mayMeet) {
        List<Scope.Channel> channels = scope.channels(channel -> mayMeet || channel.buffered());
        int weight = channels.isEmpty() ? 0 : 3;
        return dice.menu()
                .add(3, expressions::guard)
                .add(weight, () -> transfers.send(favourite(channels)))
                .add(weight, () -> transfers.receive(favourite(channels)))
                .draw();
    }

    /** A statement that never blocks. */
    String immediate() {
        List<Scope.Variable> links = scope.variables(Type.LINK::equals);
        // SPIN does not take a field of a structure for a channel here.
        List<Scope.Channel> lent =
                scope.channels(it -> it.isLink() && it.lasting() && !it.text().contains("."));
        return dice.menu()
                .add(8, () -> number() + " = " + expressions.small())
                .add(1, () -> dice.oneOf("skip", "skip", "true", "(1)"))
                .add(2, TRUNCATING_STORE, this::truncatingStore)
                .add(1, MTYPE, () -> expressions.variable(Type.MTYPE) + " = " + expressions.value(Type.MTYPE))
                .add(1, NAMED_MTYPE, () -> expressions.variable(Type.COLOUR) + " = " + expressions.value(Type.COLOUR))
                .add(
                        1,
                        CHANNEL_NUMBER,
                        () -> "assert(%s != %d)"
                                .formatted(expressions.channel(dice.pick(scope.channels)), dice.between(1, 5)))
                .add(1, MTYPE, () -> "printm(" + expressions.value(Type.MTYPE) + ")")
                .add(1, STRINGIZING, () -> "SHOW(" + expressions.constant() + " < \"two\")")
                .add(
                        links.isEmpty() || lent.isEmpty() ? 0 : 1,
                        CHANNEL_ASSIGNMENT,
                        () -> dice.pick(links).text() + " = " + expressions.channel(dice.pick(lent)))
                .add(1, INLINE_WITH_RESULT, () -> number() + " = successor(" + expressions.variable(Type.BYTE) + ")")
                .add(1, ASSERT, () -> "assert(" + expressions.condition(1) + ")")
                .add(1, PRINT, () -> "printf(\"%d\\n\", " + expressions.number(1) + ")")
                .add(
                        2,
                        SET_PRIORITY,
                        () -> "set_priority(%s, %d)".formatted(dice.oneOf("_pid", "0"), dice.between(1, 3)))
                .draw();
    }

    String run() {
        Scope.Proctype proctype = dice.pick(scope.runnable);
        String arguments = proctype.parameters().stream().map(this::argument).collect(Collectors.joining(", "));
        String run = "run " + proctype.name() + "(" + arguments + ")";
        run += dice.uses(PRIORITY, 40) ? " priority " + dice.between(1, 3) : "";
        if (dice.uses(RUN_IN_EXPRESSION, 25)) {
            return dice.oneOf("assert((%s) != 3)", "printf(\"%%d\", %s)", number() + " = (%s) & 1")
                    .formatted(run);
        }
        return dice.uses(RUN_AS_VALUE, 40) ? number() + " = " + run : run;
    }

    String select() {
        int low = dice.between(0, 1);
        String high = dice.oneOf("1", "2", "(2)", "1 + (" + expressions.number(0) + " & 1)");
        List<Scope.Variable> plain = scope.variables(Type::isNumber).stream()
                .filter(it -> it.text().matches("[a-z]\\d+"))
                .toList();
        return "select(%s : %d .. %s)".formatted(dice.pick(plain).text(), low, high);
    }

    /** A number variable to assign. */
    String number() {
        return expressions.reference(dice.pick(scope.variables(Type::isNumber)));
    }

    private String argument(Type type) {
        return switch (type) {
            case LINK -> expressions.channel(dice.pick(scope.channels(Scope.Channel::isLink)));
            case MTYPE, COLOUR -> dice.pick(type.names());
            default -> expressions.value(type);
        };
    }

    private String truncatingStore() {
        List<Scope.Variable> narrow = scope.variables(type -> type == Type.BIT || type == Type.UNSIGNED).stream()
                .filter(variable -> !variable.text().endsWith("]"))
                .toList();
        if (!narrow.isEmpty() && dice.chance(50)) {
            return expressions.reference(dice.pick(narrow)) + dice.oneOf("++", "--");
        }
        return number() + " = " + expressions.small() + dice.oneOf(" + 255", " - 2", " + 32767");
    }

    /** The first channel is used most, so that senders and receivers find each other. */
    private Scope.Channel favourite(List<Scope.Channel> channels) {
        return dice.chance(35) ? channels.get(0) : dice.pick(channels);
    }
}
