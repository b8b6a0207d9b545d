package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_IN_MESSAGE;
import static dev.everypath.frontends.internal.promela.random.Construct.CHANNEL_PARAMETER;
import static dev.everypath.frontends.internal.promela.random.Construct.COMPUTED_INITIAL_VALUE;
import static dev.everypath.frontends.internal.promela.random.Construct.DETERMINISTIC_PROCESS;
import static dev.everypath.frontends.internal.promela.random.Construct.EXCLUSIVE_USE;
import static dev.everypath.frontends.internal.promela.random.Construct.LOCAL_CHANNEL;
import static dev.everypath.frontends.internal.promela.random.Construct.PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.PROCESS_ARRAY;
import static dev.everypath.frontends.internal.promela.random.Construct.PROVIDED;
import static dev.everypath.frontends.internal.promela.random.Construct.TIMEOUT;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF_PARAMETER;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Random proctypes and inlines. Each is entered in the global scope for those that follow. */
final class Processes {
    private final Dice dice;
    private final Scope globals;
    private int pids;

    Processes(Dice dice, Scope globals) {
        this.dice = dice;
        this.globals = globals;
    }

    String inline() {
        String name = dice.fresh("act");
        Scope scope = globals.inner();
        scope.variables.add(new Scope.Variable("it", Type.BIT));
        Jumps jumps = new Jumps(dice);
        String body =
                jumps.resolve(new Statements(dice, scope, jumps).block(new Position(0, true, false, false, true)));
        globals.inlines.add(name);
        return Text.braced("inline " + name + "(it)", body.replace(Expressions.WATCHED_LABEL + ": ", ""));
    }

    /** A proctype that others run. */
    String worker() {
        String name = dice.fresh("W");
        Scope scope = globals.inner();
        Declarations declarations = new Declarations(dice, scope);
        List<Type> types = new ArrayList<>();
        for (int i = dice.between(0, 2); i > 0; i--) {
            types.add(
                    dice.uses(CHANNEL_PARAMETER, 40)
                            ? Type.LINK
                            : dice.uses(TYPEDEF_PARAMETER, 30) ? Type.BOX : declarations.plainType());
        }
        String parameters = types.stream().map(declarations::parameter).collect(Collectors.joining("; "));
        String text = Text.braced(keyword() + name + "(" + parameters + ")" + priority() + provided(), body(scope, 1));
        globals.runnable.add(new Scope.Proctype(name, types));
        return text;
    }

    String active() {
        String name = dice.fresh("A");
        int count = dice.uses(PROCESS_ARRAY, 20) ? 2 : 1;
        Scope scope = globals.inner();
        String head = (count == 1 ? "active " : "active [2] ") + keyword() + name + "()" + priority() + provided();
        String text = Text.braced(head, body(scope, count == 1 ? 2 : 1));
        List<Scope.Variable> locals = scope.variables(Type::isNumber).stream()
                .filter(it -> !globals.variables.contains(it) && !it.text().contains("."))
                .toList();
        pids += count;
        globals.elders.add(new Scope.Elder(name, pids - 1, count == 1, text.contains("enabled("), locals));
        return text;
    }

    String init() {
        pids++;
        return Text.braced("init" + priority(), body(globals.inner(), 2));
    }

    private String keyword() {
        return dice.uses(DETERMINISTIC_PROCESS, 8) ? "D_proctype " : "proctype ";
    }

    private String priority() {
        return dice.uses(PRIORITY, 40) ? " priority " + dice.between(1, 3) : "";
    }

    private String provided() {
        if (!dice.uses(PROVIDED, 20)) {
            return "";
        }
        // pan shows a receiver the message of a handshake as lying in the channel.
        Scope.Channel first = globals.channels.get(0);
        String length = first.buffered() ? "len(" + first.text().replace('#', '0') + ")" : "_pid";
        String counter = globals.variables.get(0).text();
        String subject = dice.oneOf(counter, counter, counter + " + _pid", length);
        return " provided (%s != %d%s)"
                .formatted(subject, dice.between(1, 3), dice.uses(TIMEOUT, 30) ? " || timeout" : "");
    }

    private String body(Scope scope, int room) {
        Declarations declarations = new Declarations(dice, scope);
        List<String> lines = new ArrayList<>(List.of(declarations.scalar(Type.BYTE, "v")));
        if (dice.chance(40)) {
            lines.add(declarations.leadingVariable());
        }
        if (dice.uses(COMPUTED_INITIAL_VALUE, 30)) {
            lines.add(declarations.computed());
        }
        // pan reads freed memory through a channel whose process has died, so one that lends its own never ends.
        boolean lends = dice.allows(CHANNEL_IN_MESSAGE) && dice.chance(30);
        if (dice.uses(LOCAL_CHANNEL, 40)) {
            lines.add(declarations.channel(dice.chance(70) ? List.of(Type.BYTE) : declarations.fields(), lends));
        }
        if (dice.allows(CHANNEL_IN_MESSAGE)) {
            lines.add(declarations.link());
        }
        Scope.Channel first = scope.channels.get(0);
        if (room > 1 && first.buffered() && first.text().matches("\\w+") && dice.uses(EXCLUSIVE_USE, 50)) {
            lines.add(dice.oneOf("xr ", "xs ") + first.text());
            dice.forbid(EXCLUSIVE_USE);
        }
        Jumps jumps = new Jumps(dice);
        int depth = dice.chance(25) ? room + 1 : room;
        String statements = new Statements(dice, scope, jumps).body(new Position(depth, false, false, false, false));
        if (statements.contains("for (")) {
            lines.add(statements.contains("for (each") ? "byte i1, i2, i3; Pair each" : "byte i1, i2, i3");
        }
        lines.add(jumps.resolve(statements) + jumps.missingLabel() + (lends ? ";\nend: false" : ""));
        return String.join(";\n", lines);
    }
}
