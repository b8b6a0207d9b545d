package dev.everypath.frontends.internal.promela.random;

import static dev.everypath.frontends.internal.promela.random.Construct.BAD_INDEX;
import static dev.everypath.frontends.internal.promela.random.Construct.BLOCKING_IN_D_STEP;
import static dev.everypath.frontends.internal.promela.random.Construct.COMMAND_LINE_MACRO;
import static dev.everypath.frontends.internal.promela.random.Construct.ELSE;
import static dev.everypath.frontends.internal.promela.random.Construct.ENABLED;
import static dev.everypath.frontends.internal.promela.random.Construct.EXCLUSIVE_USE;
import static dev.everypath.frontends.internal.promela.random.Construct.FOR_RANGE;
import static dev.everypath.frontends.internal.promela.random.Construct.GET_PRIORITY;
import static dev.everypath.frontends.internal.promela.random.Construct.INCLUDE;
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

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A random model, and the constructs that occur in it.
 *
 * @param header the file {@link #HEADER}, which must be found in a folder of includes; empty if the model has none
 * @param definitions macros for the command line
 */
public record RandomModel(String text, String header, List<String> definitions, Set<Construct> constructs) {
    public static final String HEADER = "globals.h";

    public static RandomModel of(long seed) {
        Dice dice = new Dice(seed);
        avoidWhatCannotMeet(dice);
        String watcher = dice.uses(TRACE, 20) ? "trace" : dice.uses(NOTRACE, 25) ? "notrace" : "";
        if (!watcher.isEmpty()) {
            // pan shows the trace the last message for any send and the first for any receive, whichever has moved.
            dice.forbid(SORTED_SEND, RANDOM_RECEIVE);
        }
        Scope globals = new Scope();
        List<String> definitions =
                dice.uses(COMMAND_LINE_MACRO, 50) ? List.of("LIMIT=" + dice.between(0, 3)) : List.of();
        List<String> units = Macros.definitions(dice);
        units.addAll(new Declarations(dice, globals).globals());
        String header = dice.uses(INCLUDE, 50) ? lines(units) : "";
        if (!header.isEmpty()) {
            units = new ArrayList<>(List.of("#include \"" + HEADER + "\""));
        }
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
        units.addAll(new Claims(dice, globals).some());
        return new RandomModel(lines(units), header, definitions, dice.used());
    }

    /** The model as one file that needs no options. */
    @Override
    public String toString() {
        List<String> macros = definitions.stream()
                .map(it -> "#define " + it.replace('=', ' '))
                .toList();
        return lines(macros) + text.replace("#include \"" + HEADER + "\"\n", header);
    }

    private static String lines(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    static void avoidWhatCannotMeet(Dice dice) {
        // A run-time error leaves no count to compare, so few models get one.
        if (dice.chance(85)) {
            dice.forbid(BAD_INDEX, BLOCKING_IN_D_STEP);
        }
        if (!dice.allows(TYPEDEF)) {
            dice.forbid(TYPEDEF_IN_MESSAGE);
        }
        // SPIN refuses these in a model with a rendezvous channel.
        if (dice.allows(RENDEZVOUS)) {
            dice.forbid(ENABLED, PRIORITY, SET_PRIORITY, GET_PRIORITY);
        } else if (dice.chance(50)) {
            dice.forbid(PRIORITY, SET_PRIORITY, GET_PRIORITY);
        } else {
            // Priorities make pan ask whether each process is enabled; see Scope.Elder for why it must not ask back.
            dice.forbid(ENABLED);
        }
        // SPIN refuses an else beside a transfer in a model with xr or xs.
        if (dice.allows(ELSE)) {
            dice.forbid(EXCLUSIVE_USE);
        }
        // For enabled(), pan judges the other process's else by whether the asking process has had a move.
        if (dice.allows(ENABLED)) {
            dice.forbid(ELSE, FOR_RANGE);
        }
    }
}
