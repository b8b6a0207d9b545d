package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.ATOMIC;
import static dev.everypath.frontends.internal.promela.random.Construct.BLOCK;
import static dev.everypath.frontends.internal.promela.random.Construct.BLOCKING_IN_D_STEP;
import static dev.everypath.frontends.internal.promela.random.Construct.BREAK;
import static dev.everypath.frontends.internal.promela.random.Construct.DO;
import static dev.everypath.frontends.internal.promela.random.Construct.D_STEP;
import static dev.everypath.frontends.internal.promela.random.Construct.ELSE;
import static dev.everypath.frontends.internal.promela.random.Construct.FOR_ARRAY;
import static dev.everypath.frontends.internal.promela.random.Construct.FOR_CHANNEL;
import static dev.everypath.frontends.internal.promela.random.Construct.FOR_RANGE;
import static dev.everypath.frontends.internal.promela.random.Construct.GOTO;
import static dev.everypath.frontends.internal.promela.random.Construct.IF;
import static dev.everypath.frontends.internal.promela.random.Construct.INLINE;
import static dev.everypath.frontends.internal.promela.random.Construct.LATE_DECLARATION;
import static dev.everypath.frontends.internal.promela.random.Construct.LINE_END_SEPARATOR;
import static dev.everypath.frontends.internal.promela.random.Construct.LOOP_IN_ONE_STEP;
import static dev.everypath.frontends.internal.promela.random.Construct.RENDEZVOUS;
import static dev.everypath.frontends.internal.promela.random.Construct.RUN;
import static dev.everypath.frontends.internal.promela.random.Construct.SELECT;
import static dev.everypath.frontends.internal.promela.random.Construct.UNLESS;

import java.util.ArrayList;
import java.util.List;

/** Random control flow, for one body. */
final class Statements {
    private final Dice dice;
    private final Jumps jumps;
    private Scope scope;

    Statements(Dice dice, Scope scope, Jumps jumps) {
        this.dice = dice;
        this.scope = scope;
        this.jumps = jumps;
    }

    /** Often a loop, which lets a process meet the others in many states. */
    String body(Position at) {
        String start = new BasicStatements(dice, scope).immediate();
        if (!dice.uses(DO, 60)) {
            return followedBy(dice.chance(70) ? start : labelled(at), at, 2, 3);
        }
        List<String> options = options(at.looping());
        if (dice.chance(50)) {
            options.add(followedBy(start, at.looping(), 1, 1));
        }
        return followedBy(Text.choice("do", options, "od"), at, 0, 1);
    }

    /** SPIN refuses a label on the first statement of a block. */
    String block(Position at) {
        return followedBy(statement(at), at, 0, 2);
    }

    private String followedBy(String first, Position at, int least, int most) {
        Scope outside = scope;
        scope = scope.inner();
        StringBuilder text = new StringBuilder(first);
        for (int i = dice.between(least, most); i > 0; i--) {
            text.append(separator());
            if (dice.uses(LATE_DECLARATION, 8)) {
                text.append(new Declarations(dice, scope).variable()).append(";\n");
            }
            text.append(labelled(at));
        }
        if (at.inLoop() && dice.uses(BREAK, 20)) {
            text.append(separator()).append(label(at)).append("break");
        } else if (!at.indivisible() && dice.allows(GOTO) && dice.chance(12)) {
            text.append(separator()).append(label(at)).append(jumps.jump(at.atomic()));
        }
        scope = outside;
        return text.toString();
    }

    private String separator() {
        return dice.uses(LINE_END_SEPARATOR, 60) ? "\n" : dice.oneOf(";\n", ";\n", " ->\n");
    }

    private String label(Position at) {
        return at.indivisible() ? "" : jumps.label(at.atomic());
    }

    private String labelled(Position at) {
        return label(at) + statement(at);
    }

    private String statement(Position at) {
        BasicStatements basic = new BasicStatements(dice, scope);
        int nested = at.room() > 0 ? 1 : 0;
        int divisible = at.indivisible() ? 0 : 1;
        return dice.menu()
                .add(10, basic::immediate)
                .add(5 * divisible, () -> basic.waiting(true))
                .add(1 - divisible, BLOCKING_IN_D_STEP, () -> basic.waiting(false))
                .add(scope.runnable.isEmpty() ? 0 : 3 * divisible, RUN, () -> run(at))
                .add(divisible, SELECT, basic::select)
                .add(
                        scope.inlines.isEmpty() ? 0 : 2 * divisible,
                        INLINE,
                        () -> dice.pick(scope.inlines) + "(" + basic.number() + ")")
                .add(5 * nested, IF, () -> Text.choice("if", options(at.deeper()), "fi"))
                .add(at.atomic() ? 0 : 2 * nested, DO, () -> repetition(at))
                .add(4 * nested * divisible, ATOMIC, () -> Text.braced("atomic", block(at.inAtomic())))
                .add(2 * nested * divisible, D_STEP, () -> dStep(at.inDStep()))
                .add(3 * nested * divisible, UNLESS, () -> unless(at.deeper()))
                .add(at.atomic() ? 2 : 0, LOOP_IN_ONE_STEP, this::countUp)
                .add(nested, BLOCK, () -> Text.braced("", block(at.deeper())))
                .add(nested, FOR_RANGE, () -> loop(at))
                .draw();
    }

    private String run(Position at) {
        String run = new BasicStatements(dice, scope).run();
        return at.repeated() || dice.allows(GOTO) ? "atomic { _nr_pr < 5 -> " + run + " }" : run;
    }

    private String repetition(Position at) {
        return Text.choice("do", options(at.looping()), "od");
    }

    /** A loop that ends, as one inside an atomic sequence or a d_step must. A d_step cannot end with a loop. */
    private String countUp() {
        String counter = scope.variables.get(0).text();
        List<String> options = new ArrayList<>(List.of(counter + " < 2 -> " + counter + "++"));
        options.add(dice.between(0, 1), counter + dice.oneOf(" >= 2", " >= 1", " >= 0") + " -> break");
        return Text.choice("do", options, "od") + ";\nskip";
    }

    private List<String> options(Position at) {
        List<String> options = new ArrayList<>();
        for (int i = dice.between(1, 3); i > 0; i--) {
            options.add(option(at));
        }
        if (at.indivisible() || dice.uses(ELSE, 35)) {
            options.add(dice.between(0, options.size()), followedBy("else", at, 0, 1));
        }
        return options;
    }

    private String option(Position at) {
        return dice.menu()
                .add(
                        5,
                        () -> followedBy(
                                label(at) + new BasicStatements(dice, scope).waiting(!at.indivisible()), at, 0, 2))
                .add(5, () -> followedBy(labelled(at), at, 0, 1))
                .add(at.inLoop() ? 1 : 0, BREAK, () -> "break")
                .add(at.indivisible() || !dice.allows(GOTO) ? 0 : 1, () -> jumps.jump(at.atomic()))
                .draw();
    }

    /** SPIN refuses any question about another process in a d_step. */
    private String dStep(Position inside) {
        Scope outside = scope;
        scope = scope.inner();
        scope.elders.clear();
        String first = dice.chance(50) ? new BasicStatements(dice, scope).waiting(false) : statement(inside);
        if (dice.allows(RENDEZVOUS) && first.matches("(?s)[{\\s]*(assert|printm).*")) {
            // pan lets a d_step that opens with assert or printm run in the middle of a handshake.
            first = "skip;\n" + first;
        }
        String text = Text.braced("d_step", followedBy(first, inside, 0, 2));
        scope = outside;
        return text;
    }

    private String unless(Position at) {
        String body = dice.menu()
                .add(6, () -> Text.braced("", block(at)))
                .add(2, ATOMIC, () -> Text.braced("atomic", block(at.inAtomic())))
                .add(1, D_STEP, () -> dStep(at.inDStep()))
                .add(1, IF, () -> Text.choice("if", options(at), "fi"))
                .add(at.atomic() ? 0 : 1, DO, () -> repetition(at))
                .draw();
        String escape = dice.menu()
                .add(3, () -> followedBy(new BasicStatements(dice, scope).waiting(true), at, 0, 1))
                .add(1, IF, () -> Text.choice("if", options(at.deeper()), "fi"))
                // Inside an atomic body, pan loses an escape that opens with another unless.
                .add(body.contains("atomic") ? 0 : 1, () -> block(at))
                .draw();
        if (dice.allows(RENDEZVOUS)) {
            // A send that finds no receiver makes pan forget the escape's other ways. Everypath follows it in that
            // only where the text shows the channel to be a rendezvous, which a variable does not.
            escape = escape.replaceAll("(::\\s+(?:\\w+: )?)((?:link|p)\\d+!)", "$1true; $2");
        }
        return body + " " + Text.braced("unless", escape);
    }

    /** The counter is the process's own, and its body only reads it, so the loop ends. */
    private String loop(Position at) {
        List<Scope.Channel> ofPairs = scope.channels(it -> it.buffered()
                && it.fields().equals(List.of(Type.PAIR))
                && !it.text().contains("#"));
        String counter = "i" + at.room();
        Expressions expressions = new Expressions(dice, scope);
        String head = dice.menu()
                .add(
                        2,
                        () -> counter + " : " + dice.oneOf("0", "1") + " .. "
                                + dice.oneOf("1", "(" + expressions.number(0) + " & 1)"))
                .add(scope.arrays.isEmpty() ? 0 : 2, FOR_ARRAY, () -> counter + " in " + dice.pick(scope.arrays))
                .add(
                        ofPairs.isEmpty() || at.atomic() ? 0 : 20,
                        FOR_CHANNEL,
                        () -> "each in " + dice.pick(ofPairs).text())
                .draw();
        return Text.braced("for (" + head + ")", block(at.looping()));
    }
}
