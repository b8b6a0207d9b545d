package dev.everypath.frontends.internal.promela.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A random model with one temporal property. It has no assertion that can fail, as SPIN counts those beside a claim. */
public record RandomLiveness(String text, Question question) {
    private static final Pattern LABEL = Pattern.compile("\\b(?:accept|progress|L)(\\d+)\\b");

    /** The kinds of property, each with its id in a report. */
    public enum Question {
        LTL("ltl_0"),
        NEVER("never"),
        ACCEPT("accept"),
        PROGRESS("progress");

        public final String id;

        Question(String id) {
            this.id = id;
        }
    }

    /** Two models in three are made to cycle; the third draws on the whole language. */
    public static RandomLiveness of(long seed) {
        Dice dice = new Dice(seed);
        Question question = Question.values()[Math.floorMod(seed, Question.values().length)];
        String model;
        Supplier<String> atoms;
        if (seed % 3 == 0) {
            Scope globals = new Scope();
            model = ofTheWholeLanguage(dice, globals);
            dice.forbid(Construct.PID, Construct.GET_PRIORITY);
            atoms = () -> new Expressions(dice, globals).condition(0);
        } else {
            Contenders contenders = new Contenders(dice);
            model = contenders.model();
            atoms = contenders::observation;
        }
        Watchers watchers = new Watchers(dice, atoms);
        String text = switch (question) {
            case LTL -> labelled(model + watchers.ltl(), "progress");
            case NEVER -> labelled(model + watchers.never(), dice.chance(25) ? "accept" : "progress");
            case ACCEPT, PROGRESS -> labelled(withLabel(model), question.id);
        };
        return new RandomLiveness(text, question);
    }

    private static String withLabel(String model) {
        return LABEL.matcher(model).find() ? model : model + "active proctype Z() { L0: skip }\n";
    }

    private static String labelled(String model, String prefix) {
        return LABEL.matcher(model).replaceAll(prefix + "$1");
    }

    private static String ofTheWholeLanguage(Dice dice, Scope globals) {
        dice.forbid(Construct.DETERMINISTIC_PROCESS, Construct.BAD_INDEX, Construct.BLOCKING_IN_D_STEP);
        RandomModel.avoidWhatCannotMeet(dice);
        List<String> units = new ArrayList<>(Macros.definitions(dice));
        units.addAll(new Declarations(dice, globals).globals());
        Processes processes = new Processes(dice, globals);
        if (dice.allows(Construct.RUN)) {
            units.add(processes.worker());
        }
        units.add(processes.active());
        units.add(processes.active());
        return String.join("\n", units).replace("assert(", "printf(\"%d\", ") + "\n";
    }
}
