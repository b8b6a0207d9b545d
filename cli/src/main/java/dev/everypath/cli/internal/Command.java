package dev.everypath.cli.internal;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands, with what each accepts and what its help says. */
enum Command {
    CHECK("Decides the properties of a model."),
    SIMULATE("Shows one run of a model, chosen at random or by named steps."),
    ESTIMATE("Searches for a second, or --budget-ms, to show how large a model is."),
    LINT("Shows how LTL and CTL formulas are read, and warns of likely mistakes."),
    PARSE("Shows a model as it was read: its IR, or a Java model's outline."),
    LTL("Prints the Büchi automaton of an LTL formula."),
    FORMATS("Lists the formats that models can be written in.");

    private final String description;

    Command(String description) {
        this.description = description;
    }

    /** The command that the arguments start with, or else all. Describing the others would only delay its start. */
    static List<Command> candidates(String... arguments) {
        for (Command command : values()) {
            if (arguments.length > 0 && arguments[0].equals(command.spelling())) {
                return List.of(command);
            }
        }
        return List.of(values());
    }

    String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    CommandSpec spec() {
        CommandSpec spec = CommandSpec.create();
        if (this == FORMATS) {
            spec.usageMessage().description(description);
            return spec;
        }
        spec.addPositional(PositionalParamSpec.builder()
                .index("0")
                .arity("0..1")
                .type(String.class)
                .paramLabel(this == LTL ? "FORMULA" : "MODEL")
                .description(
                        this == LTL
                                ? "Such as 'G (request -> F grant)'."
                                : "A file in one of the formats that 'everypath formats' lists.")
                .build());
        if (this == CHECK) {
            spec.addPositional(PositionalParamSpec.builder()
                    .index("1..*")
                    .arity("0..*")
                    .type(String[].class)
                    .paramLabel("FORMULA")
                    .description("For TS, MINI and .gts: CTL in the format's own dialect, or a file that holds it."
                            + " Its id is formula1, formula2...")
                    .build());
        }
        for (Flag flag : flags()) {
            spec.addOption(flag.spec());
        }
        Map<String, String> exitCodes = new LinkedHashMap<>();
        for (ExitCode code : ExitCode.values()) {
            String meaning = meaning(code);
            if (meaning != null) {
                exitCodes.put(Integer.toString(code.number()), meaning);
            }
        }
        spec.usageMessage()
                .description(description)
                .customSynopsis(synopsis())
                .sortOptions(false)
                .width(110)
                .longOptionsMaxWidth(24)
                .exitCodeListHeading("Exit codes; the first that applies:%n")
                .exitCodeList(exitCodes);
        return spec;
    }

    private String[] synopsis() {
        String call = "everypath " + spelling();
        if (this == LTL) {
            return new String[] {call + " FORMULA [OPTIONS]"};
        }
        return new String[] {
            call + (this == CHECK ? " MODEL [FORMULA...] [OPTIONS]" : " MODEL [OPTIONS]"),
            "       " + call + (this == LINT ? " --ltl FORMULA | --ctl FORMULA" : " --class NAME [OPTIONS]")
        };
    }

    Set<Flag> flags() {
        if (this == LTL) {
            return EnumSet.of(Flag.TO, Flag.GENERALIZED);
        }
        Set<Flag> flags = EnumSet.range(Flag.FORMAT, Flag.OVERFLOW);
        flags.addAll(
                switch (this) {
                    case CHECK -> EnumSet.range(Flag.INVARIANT, Flag.ONLY_SYNTAX);
                    case SIMULATE -> EnumSet.of(Flag.SKIP, Flag.SEED, Flag.STEP, Flag.STEPS);
                    case ESTIMATE -> EnumSet.of(Flag.BUDGET_MS, Flag.TARGET_DEPTH);
                    case LINT -> EnumSet.of(Flag.LTL, Flag.CTL, Flag.PROPERTIES, Flag.ONLY, Flag.SKIP);
                    case PARSE, LTL, FORMATS -> EnumSet.noneOf(Flag.class);
                });
        flags.add(Flag.JSON);
        return flags;
    }

    /** Null for a code that this command does not end with. */
    private @Nullable String meaning(ExitCode code) {
        return switch (code) {
            case DEFECT -> "a defect in Everypath; no verdict";
            case REJECTED -> "bad usage, or input that is unreadable or refused";
            case INVALID_MODEL -> this == PARSE || this == LINT || this == LTL ? null : "the model failed while it ran";
            case VIOLATED ->
                switch (this) {
                    case CHECK, SIMULATE -> "a property is violated";
                    case LINT -> "a formula has a warning";
                    default -> null;
                };
            case INCONCLUSIVE ->
                switch (this) {
                    case CHECK -> "a property is inconclusive or was not checked";
                    case LTL -> "it was interrupted, or the heap is too small";
                    default -> null;
                };
            case SUCCESS ->
                switch (this) {
                    case CHECK -> "every property is verified";
                    case LTL -> "the automaton is printed";
                    default -> "none of these; nothing is proved";
                };
        };
    }
}
