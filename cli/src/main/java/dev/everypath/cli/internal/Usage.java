package dev.everypath.cli.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What a command accepts, and what its help says. */
final class Usage {
    static final String MODEL_FAILED = "the model failed while it ran";
    static final String NOTHING_PROVED = "none of these; nothing is proved";

    private record Operand(String label, String description, boolean repeats) {}

    private final String description;
    private final List<Operand> operands = new ArrayList<>();
    private final Map<Flag, String> flags = new EnumMap<>(Flag.class);
    private final Map<ExitCode, String> exits = new EnumMap<>(ExitCode.class);
    private @Nullable String otherForm;

    Usage(String description) {
        this.description = description;
    }

    /** For a command whose first operand is a model, for which {@code --class} can stand. */
    static Usage onModel(String description) {
        return new Usage(description)
                .operand("MODEL", "A file in one of the formats that 'everypath formats' lists.")
                .flags(Flag.FORMAT, Flag.OVERFLOW);
    }

    Usage operand(String label, String meaning) {
        operands.add(new Operand(label, meaning, false));
        return this;
    }

    /** Any number of last operands. */
    Usage operands(String label, String meaning) {
        operands.add(new Operand(label, meaning, true));
        return this;
    }

    /** The second line of the synopsis, in the place of that with {@code --class}. */
    Usage orElse(String form) {
        otherForm = form;
        return this;
    }

    Usage flag(Flag... accepted) {
        for (Flag flag : accepted) {
            flags.put(flag, flag.description());
        }
        return this;
    }

    /** A flag that means something of its own to this command. */
    Usage flag(Flag flag, String meaning) {
        flags.put(flag, meaning);
        return this;
    }

    Usage flags(Flag first, Flag last) {
        return flag(EnumSet.range(first, last).toArray(new Flag[0]));
    }

    boolean takesOperands() {
        return !operands.isEmpty();
    }

    Set<Flag> flags() {
        return flags.keySet();
    }

    Usage exit(ExitCode code, String meaning) {
        exits.put(code, meaning);
        return this;
    }

    CommandSpec spec(String name) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(description);
        if (flags.isEmpty()) {
            return spec;
        }
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            spec.addPositional(PositionalParamSpec.builder()
                    .index(operand.repeats() ? i + "..*" : Integer.toString(i))
                    .arity(operand.repeats() ? "0..*" : "0..1")
                    .type(operand.repeats() ? String[].class : String.class)
                    .paramLabel(operand.label())
                    .description(operand.description())
                    .build());
        }
        flags.forEach((flag, meaning) -> spec.addOption(flag.spec(meaning)));
        spec.usageMessage()
                .customSynopsis(synopsis("everypath " + name))
                .sortOptions(false)
                .width(110)
                .longOptionsMaxWidth(24)
                .exitCodeListHeading("Exit codes; the first that applies:%n")
                .exitCodeList(exitCodes());
        return spec;
    }

    private String[] synopsis(String call) {
        StringBuilder all = new StringBuilder();
        StringBuilder withClass = new StringBuilder("--class NAME");
        for (Operand operand : operands) {
            if (!all.isEmpty() && !operand.repeats()) {
                withClass.append(' ').append(operand.label());
            }
            all.append(operand.repeats() ? " [" + operand.label() + "...]" : " " + operand.label());
        }
        String usual = call + all + " [OPTIONS]";
        return flags.containsKey(Flag.CLASS)
                ? new String[] {
                    usual, "       " + call + " " + (otherForm == null ? withClass + " [OPTIONS]" : otherForm)
                }
                : new String[] {usual};
    }

    private Map<String, String> exitCodes() {
        Map<ExitCode, String> all = new EnumMap<>(exits);
        all.put(ExitCode.DEFECT, "a defect in Everypath; no verdict");
        all.put(ExitCode.REJECTED, "bad usage, or input that is unreadable or refused");
        Map<String, String> byNumber = new LinkedHashMap<>();
        all.forEach((code, meaning) -> byNumber.put(Integer.toString(code.number()), meaning));
        return byNumber;
    }
}
