package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.ELSE;
import static dev.everypath.frontends.internal.promela.random.Construct.ENABLED;
import static dev.everypath.frontends.internal.promela.random.Construct.FOR_RANGE;
import static dev.everypath.frontends.internal.promela.random.Construct.GET_PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.INIT;
import static dev.everypath.frontends.internal.promela.random.Construct.INLINE;
import static dev.everypath.frontends.internal.promela.random.Construct.NOTRACE;
import static dev.everypath.frontends.internal.promela.random.Construct.PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.RANDOM_RECEIVE;
import static dev.everypath.frontends.internal.promela.random.Construct.RENDEZVOUS;
import static dev.everypath.frontends.internal.promela.random.Construct.RUN;
import static dev.everypath.frontends.internal.promela.random.Construct.SET_PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.SORTED_SEND;
import static dev.everypath.frontends.internal.promela.random.Construct.TRACE;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF;
import static dev.everypath.frontends.internal.promela.random.Construct.TYPEDEF_IN_MESSAGE;

import java.util.List;
import java.util.Set;

/** A random model, and the constructs that occur in it. */
public record RandomModel(String text, Set<Construct> constructs) {

    public static RandomModel of(long seed) {
        Dice dice = new Dice(seed);
        avoidWhatCannotMeet(dice);
        String watcher = dice.uses(TRACE, 20) ? "trace" : dice.uses(NOTRACE, 25) ? "notrace" : "";
        if (!watcher.isEmpty()) {
            // pan shows the trace the last message for any send and the first for any receive, whichever has moved.
            dice.forbid(SORTED_SEND, RANDOM_RECEIVE);
        }
        Scope globals = new Scope();
        List<String> units = new Declarations(dice, globals).globals();
        Processes processes = new Processes(dice, globals);
        for (int i = dice.allows(INLINE) ? dice.between(1, 2) : 0; i > 0; i--) {
            units.add(processes.inline());
        }
        for (int i = dice.allows(RUN) ? dice.between(1, 2) : 0; i > 0; i--) {
            units.add(processes.worker());
        }
        int count = dice.chance(75) ? 2 : 3;
        int init = dice.uses(INIT, 50) ? dice.between(1, count) : 0;
        for (int i = 1; i <= count; i++) {
            units.add(i == init ? processes.init() : processes.active());
        }
        if (!watcher.isEmpty()) {
            units.add(Text.braced(watcher, new Transfers(dice, globals).trace()));
        }
        return new RandomModel(String.join("\n", units) + "\n", dice.used());
    }

    private static void avoidWhatCannotMeet(Dice dice) {
        if (!dice.allows(TYPEDEF)) {
            dice.forbid(TYPEDEF_IN_MESSAGE);
        }
        // SPIN refuses these in a model with a rendezvous channel.
        if (dice.allows(RENDEZVOUS)) {
            dice.forbid(ENABLED, PRIORITY, SET_PRIORITY, GET_PRIORITY);
        } else if (dice.chance(50)) {
            dice.forbid(PRIORITY, SET_PRIORITY, GET_PRIORITY);
        }
        // For enabled(), pan judges the other process's else by whether the asking process has had a move.
        if (dice.allows(ENABLED)) {
            dice.forbid(ELSE, FOR_RANGE);
        }
    }
}
