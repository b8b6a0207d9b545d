package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.BAD_INDEX;
import static dev.everypath.frontends.internal.promela.random.Construct.BIT_EXPRESSION;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_TEST;
import static dev.everypath.frontends.internal.promela.random.Construct.CONDITIONAL_EXPRESSION;
import static dev.everypath.frontends.internal.promela.random.Construct.ENABLED;
import static dev.everypath.frontends.internal.promela.random.Construct.GET_PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.LAST;
import static dev.everypath.frontends.internal.promela.random.Construct.LENGTH;
import static dev.everypath.frontends.internal.promela.random.Construct.MACRO;
import static dev.everypath.frontends.internal.promela.random.Construct.MTYPE;
import static dev.everypath.frontends.internal.promela.random.Construct.PID;
import static dev.everypath.frontends.internal.promela.random.Construct.POLL;
import static dev.everypath.frontends.internal.promela.random.Construct.PROCESS_COUNT;
import static dev.everypath.frontends.internal.promela.random.Construct.REMOTE_LABEL;
import static dev.everypath.frontends.internal.promela.random.Construct.REMOTE_VARIABLE;
import static dev.everypath.frontends.internal.promela.random.Construct.TIMEOUT;
import static dev.everypath.frontends.internal.promela.random.Construct.TOKEN_PASTING;

import java.util.List;
import java.util.regex.Pattern;

/** Random expressions. None overflows, divides by zero or shifts too far, since C leaves those undefined. */
final class Expressions {
    /** The label that every process has, for others to ask about. */
    static final String WATCHED_LABEL = "here";

    private static final Pattern INDEX = Pattern.compile("#");

    private final Dice dice;
    private final Scope scope;

    Expressions(Dice dice, Scope scope) {
        this.dice = dice;
        this.scope = scope;
    }

    /** A whole guard: SPIN takes the tests of a channel only outside any negation or comparison. */
    String guard() {
        return dice.menu()
                .add(8, () -> condition(2))
                .add(2, CHANNEL_TEST, this::channelTest)
                .add(1, CHANNEL_TEST, () -> channelTest() + dice.oneOf(" && ", " || ") + condition(1))
                .add(2, TIMEOUT, () -> dice.chance(70) ? "timeout" : "timeout || " + condition(0))
                .draw();
    }

    String condition(int depth) {
        int nested = depth > 0 ? 1 : 0;
        boolean polls = !scope.channels(Scope.Channel::buffered).isEmpty();
        int elders = scope.elders.isEmpty() ? 0 : 1;
        List<Scope.Elder> askable =
                scope.elders.stream().filter(elder -> !elder.asks()).toList();
        return dice.menu()
                .add(
                        6,
                        () -> number(depth)
                                + dice.oneOf(" == ", " != ", " != ", " < ", " > ", " <= ", " >= ")
                                + constant())
                .add(nested, () -> "!(" + condition(depth - 1) + ")")
                .add(
                        2 * nested,
                        () -> "(" + condition(depth - 1) + dice.oneOf(" && ", " || ", " || ") + condition(depth - 1)
                                + ")")
                .add(polls ? 1 : 0, POLL, () -> new Transfers(dice, scope).poll())
                .add(1, MTYPE, () -> variable(Type.MTYPE) + " != " + value(Type.MTYPE))
                .add(2 * elders, REMOTE_LABEL, () -> elder(dice.pick(scope.elders)) + "@" + WATCHED_LABEL)
                .add(
                        askable.isEmpty() ? 0 : 2,
                        ENABLED,
                        () -> "enabled(" + dice.pick(askable).pid() + ")")
                .draw();
    }

    String number(int depth) {
        int nested = depth > 0 ? 1 : 0;
        return dice.menu()
                .add(3, this::constant)
                .add(10, () -> reference(dice.pick(scope.variables(Type::isNumber))))
                .add(3 * nested, () -> "(" + number(depth - 1) + dice.oneOf(" + ", " - ", " * ") + number(0) + ")")
                .add(nested, () -> "(" + number(depth - 1) + dice.oneOf(" / ", " % ") + dice.between(1, 3) + ")")
                .add(nested, () -> "(" + condition(depth - 1) + ")")
                .add(2 * nested, BIT_EXPRESSION, () -> bits(depth - 1))
                .add(
                        nested,
                        CONDITIONAL_EXPRESSION,
                        () -> "(%s -> %s : %s)".formatted(condition(0), number(depth - 1), number(0)))
                .add(nested, MACRO, () -> "CLIP(" + number(depth - 1) + " + LIMIT)")
                .add(1, TOKEN_PASTING, this::pastedName)
                .add(1, LENGTH, () -> "len(" + channel(dice.pick(scope.channels)) + ")")
                .add(1, PID, () -> "_pid")
                .add(1, PROCESS_COUNT, () -> "_nr_pr")
                .add(1, LAST, () -> "_last")
                .add(1, GET_PRIORITY, () -> dice.oneOf("get_priority(_pid)", "get_priority(0)", "_priority"))
                .add(scope.elders.isEmpty() ? 0 : 1, REMOTE_VARIABLE, this::remoteVariable)
                .draw();
    }

    /** A number from a handful, so that loops reach few states. */
    String small() {
        return dice.menu()
                .add(2, this::constant)
                .add(2, () -> "(" + number(2) + " & 3)")
                .add(1, () -> number(1) + " % 3")
                .draw();
    }

    String value(Type type) {
        return switch (type) {
            case MTYPE, COLOUR -> dice.chance(70) ? dice.pick(type.names()) : variable(type);
            case LINK -> channel(dice.pick(scope.channels(it -> it.isLink() && it.lasting())));
            case PAIR, BOX -> variable(type);
            default -> small();
        };
    }

    String variable(Type type) {
        return reference(dice.pick(scope.variables(type::equals)));
    }

    String reference(Scope.Variable variable) {
        return indexed(variable.text());
    }

    String channel(Scope.Channel channel) {
        return indexed(channel.text());
    }

    /** With constant indices: pan undoes a store by evaluating its indices again, so they must not have changed. */
    String fixed(String text) {
        return INDEX.matcher(text).replaceAll(unused -> dice.oneOf("0", "1"));
    }

    String constant() {
        return Integer.toString(dice.between(0, 2));
    }

    private String indexed(String text) {
        String counter = scope.variables.get(0).text();
        return INDEX.matcher(text)
                .replaceAll(unused -> dice.uses(BAD_INDEX, 15) ? counter : dice.oneOf("0", "1", counter + " & 1"));
    }

    private String pastedName() {
        String name = scope.variables.get(0).text();
        return "JOIN(" + name.charAt(0) + ", " + name.substring(1) + ")";
    }

    private String bits(int depth) {
        return dice.menu()
                .add(
                        3,
                        () -> "(" + number(depth) + dice.oneOf(" & ", " | ", " ^ ") + number(0)
                                + dice.oneOf("", " | 1", " & 2", " ^ 1") + ")")
                .add(1, () -> "((" + number(depth) + " & 7)" + dice.oneOf(" << ", " >> ") + constant() + ")")
                .add(1, () -> "(" + dice.oneOf("~", "-") + number(depth) + ")")
                .draw();
    }

    private String channelTest() {
        return dice.oneOf("empty", "nempty", "full", "nfull") + "(" + channel(dice.pick(scope.channels)) + ")";
    }

    private String remoteVariable() {
        Scope.Elder elder = dice.pick(scope.elders);
        return "(" + elder(elder) + ":" + fixed(dice.pick(elder.locals()).text()) + ")";
    }

    private String elder(Scope.Elder elder) {
        return elder.alone() && dice.chance(40) ? elder.name() : elder.name() + "[" + elder.pid() + "]";
    }
}
