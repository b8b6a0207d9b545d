package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.ARRAY;
import static dev.everypath.frontends.internal.promela.random.Construct.BUFFERED_CHANNEL;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_ARRAY;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_IN_MESSAGE;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_IN_TYPEDEF;
import static dev.everypath.frontends.internal.promela.random.Construct.INITIAL_LIST;
import static dev.everypath.frontends.internal.promela.random.Construct.INLINE_WITH_RESULT;
import static dev.everypath.frontends.internal.promela.random.Construct.LONG_CHANNEL;
import static dev.everypath.frontends.internal.promela.random.Construct.MTYPE;
import static dev.everypath.frontends.internal.promela.random.Construct.NAMED_MTYPE;
import static dev.everypath.frontends.internal.promela.random.Construct.NESTED_TYPEDEF;
import static dev.everypath.frontends.internal.promela.random.Construct.RENDEZVOUS;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF_ARRAY;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF_IN_MESSAGE;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF_PARAMETER;
import static dev.everypath.frontends.internal.promela.random.Construct.UNSIGNED;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Declares random variables and channels, and enters them in a scope. */
final class Declarations {
    private final Dice dice;
    private final Scope scope;

    Declarations(Dice dice, Scope scope) {
        this.dice = dice;
        this.scope = scope;
    }

    List<String> globals() {
        List<String> lines = new ArrayList<>();
        lines.add(dice.oneOf("", "", "show ", "local ") + scalar(Type.BYTE, "g"));
        if (dice.uses(MTYPE, 100)) {
            lines.addAll(List.of("mtype = { ping, pong }", "mtype { stop }", scalar(Type.MTYPE, "m")));
        }
        if (dice.uses(NAMED_MTYPE, 100)) {
            lines.addAll(List.of("mtype:colour = { red, green }", scalar(Type.COLOUR, "m")));
        }
        if (dice.uses(TYPEDEF, 100)) {
            lines.add("typedef Pair { bit flag%s; byte cell[2]%s }".formatted(initialValue(), initialValue()));
            lines.add("typedef Nest { Pair pair[2]; short size%s }".formatted(initialValue()));
            lines.add(structure());
        }
        if (dice.allows(TYPEDEF_PARAMETER)) {
            lines.add("typedef Duo { bit low; byte high = 1 }; typedef Box { Duo duo; short tag }");
            lines.add(parameter(Type.BOX));
        }
        if (dice.allows(CHANNEL_IN_TYPEDEF)) {
            lines.add("typedef Port { byte mark; chan line = [1] of { byte } }");
        }
        if (dice.allows(INLINE_WITH_RESULT)) {
            lines.add("inline successor(given) { return (given + 1) & 3 }");
        }
        lines.add(channel(List.of(Type.BYTE), true));
        if (dice.allows(CHANNEL_IN_TYPEDEF)) {
            // pan.c does not compile if a typedef with a channel is never used.
            lines.add("Port spare");
        }
        for (int i = dice.between(1, 4); i > 0; i--) {
            lines.add(dice.chance(50) ? leadingVariable() : channel(fields(), true));
        }
        return lines;
    }

    String variable() {
        return dice.menu()
                .add(4, () -> scalar(numberType(), "v"))
                .add(1, UNSIGNED, () -> scalar(Type.UNSIGNED, "u"))
                .add(2, ARRAY, () -> array(initialValue()))
                .add(1, TYPEDEF, this::structure)
                .draw();
    }

    String scalar(Type type, String prefix) {
        String name = dice.fresh(prefix);
        scope.variables.add(new Scope.Variable(name, type));
        return switch (type) {
            case BIT -> dice.oneOf("bit ", "bool ") + name + initialValue();
            case UNSIGNED -> "unsigned " + name + " : 2" + initialValue();
            case MTYPE, COLOUR -> type.text + " " + name + " = " + dice.pick(type.names());
            default -> type.text + " " + name + initialValue();
        };
    }

    /** A local whose first value is worked out as its process starts. */
    String computed() {
        String value = dice.oneOf("_pid", "_nr_pr", "LIMIT", new Expressions(dice, scope).variable(Type.BYTE));
        String name = dice.fresh("v");
        scope.variables.add(new Scope.Variable(name, Type.BYTE));
        return dice.oneOf("byte ", "pid ", "show byte ") + name + " = (" + value + " + 1) % 3";
    }

    /** SPIN takes a list of first values only before the first statement. */
    String leadingVariable() {
        return dice.uses(INITIAL_LIST, 25) ? array(dice.oneOf(" = { 1, 0 }", " = { 0, 1 }", " = { 1 }")) : variable();
    }

    String parameter(Type type) {
        String name = dice.fresh("p");
        if (type == Type.LINK) {
            scope.channels.add(new Scope.Channel(name, List.of(Type.BYTE), !dice.allows(RENDEZVOUS), false));
        } else if (type == Type.BOX) {
            scope.variables.add(new Scope.Variable(name, type));
            scope.variables.add(new Scope.Variable(name + ".duo.high", Type.BYTE));
            scope.variables.add(new Scope.Variable(name + ".tag", Type.SHORT));
        } else {
            scope.variables.add(new Scope.Variable(name, type));
        }
        return type.text + " " + name;
    }

    /** A variable that takes channels out of messages. */
    String link() {
        String name = dice.fresh("link");
        String first = scope.channels.get(0).text().replace("#", "0");
        scope.variables.add(new Scope.Variable(name, Type.LINK));
        scope.channels.add(new Scope.Channel(name, List.of(Type.BYTE), !dice.allows(RENDEZVOUS), true));
        return "chan " + name + " = " + first;
    }

    String channel(List<Type> fields, boolean lasting) {
        String name = dice.fresh("c");
        String index = dice.uses(CHANNEL_ARRAY, 20) ? "[#]" : "";
        String declarator = name + index.replace('#', '2');
        if (dice.uses(CHANNEL_IN_TYPEDEF, 15)) {
            scope.channels.add(new Scope.Channel(name + index + ".line", List.of(Type.BYTE), true, lasting));
            return "Port " + declarator;
        }
        boolean buffered = !dice.uses(RENDEZVOUS, 65);
        if (buffered) {
            dice.note(BUFFERED_CHANNEL);
        }
        scope.channels.add(new Scope.Channel(name + index, fields, buffered, lasting));
        String types = fields.stream().map(type -> type.text).collect(Collectors.joining(", "));
        int capacity = !buffered ? 0 : dice.uses(LONG_CHANNEL, 15) ? dice.between(8, 40) : dice.between(1, 3);
        return "chan %s = [%d] of { %s }".formatted(declarator, capacity, types);
    }

    List<Type> fields() {
        List<Type> fields = new ArrayList<>();
        if (dice.uses(TYPEDEF_IN_MESSAGE, 25)) {
            return dice.chance(70) ? List.of(Type.PAIR) : List.of(Type.BYTE, Type.PAIR);
        }
        for (int i = dice.between(1, 3); i > 0; i--) {
            fields.add(dice.uses(CHANNEL_IN_MESSAGE, 25) ? Type.LINK : plainType());
        }
        return fields;
    }

    Type plainType() {
        if (dice.uses(MTYPE, 15)) {
            return Type.MTYPE;
        }
        return dice.uses(NAMED_MTYPE, 15) ? Type.COLOUR : numberType();
    }

    private Type numberType() {
        return dice.pick(List.of(Type.BIT, Type.BYTE, Type.BYTE, Type.SHORT, Type.INT));
    }

    private String array(String initialValue) {
        String name = dice.fresh("a");
        Type type = numberType();
        scope.variables.add(new Scope.Variable(name + "[#]", type));
        scope.arrays.add(name);
        return type.text + " " + name + "[2]" + initialValue;
    }

    private String structure() {
        String name = dice.fresh("s");
        if (!dice.uses(NESTED_TYPEDEF, 70)) {
            enterPair(name);
            return "Pair " + name;
        }
        String index = dice.uses(TYPEDEF_ARRAY, 60) ? "[#]" : "";
        enterPair(name + index + ".pair[#]");
        scope.variables.add(new Scope.Variable(name + index + ".size", Type.SHORT));
        return "Nest " + name + index.replace('#', '2');
    }

    private void enterPair(String text) {
        scope.variables.add(new Scope.Variable(text, Type.PAIR));
        scope.variables.add(new Scope.Variable(text + ".flag", Type.BIT));
        scope.variables.add(new Scope.Variable(text + ".cell[#]", Type.BYTE));
    }

    private String initialValue() {
        return dice.oneOf("", "", " = 0", " = 1");
    }
}
