package dev.everypath.cli.internal.mcd;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The flags of one command. Each takes one dash or two, and its value after a space or an equals sign; the last one counts. */
final class Options {
    private final Map<Option, List<String>> given = new EnumMap<>(Option.class);
    private final List<Option> known;
    private boolean wantsHelp;

    /** The command takes the flags of its own group, and those for an input. */
    Options(List<String> words, Option.Group own) {
        this.known = Arrays.stream(Option.values())
                .filter(option -> option.group == own || option.group == Option.Group.INPUT)
                .toList();
        Iterator<String> rest = words.iterator();
        while (rest.hasNext() && !wantsHelp) {
            String word = rest.next();
            wantsHelp = McdHelp.isAskedBy(word);
            if (!wantsHelp) {
                read(word, rest);
            }
        }
    }

    static Rejection misuse(String message) {
        return new Rejection("usage", null, message);
    }

    boolean wantsHelp() {
        return wantsHelp;
    }

    List<String> values(Option option) {
        return given.getOrDefault(option, List.of());
    }

    Optional<String> value(Option option) {
        return values(option).stream().reduce((earlier, later) -> later);
    }

    boolean isOn(Option option) {
        String value = value(option).orElse("false");
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "t", "1" -> true;
            case "false", "f", "0" -> false;
            default -> throw misuse(option + " is true or false, not '" + value + "'");
        };
    }

    /** 0 if the flag is absent. */
    long number(Option option, long min, long max) {
        String value = value(option).orElse("0");
        if (!value.matches("[-+]?\\d{1,18}")) {
            throw misuse(option + " takes a whole number, not '" + value + "'");
        }
        long number = Long.parseLong(value);
        if (number < min || number > max) {
            throw misuse(option + " must be "
                    + (max == Long.MAX_VALUE ? "at least " + min : "from " + min + " to " + max) + ", not " + value);
        }
        return number;
    }

    private void read(String word, Iterator<String> rest) {
        if (!word.startsWith("-")) {
            throw misuse("unexpected '" + word + "'; a model follows --promela, --petri or --ir");
        }
        String[] parts =
                word.replaceFirst("^-D(?=\\w)", "-D=").replaceFirst("^--?", "").split("=", 2);
        Option option = known.stream()
                .filter(candidate -> candidate.word().equals(parts[0]))
                .findFirst()
                .orElseThrow(() -> misuse("this command has no flag --" + parts[0]
                        + Spelling.didYouMean(
                                "--" + parts[0],
                                known.stream().map(Option::toString).toList())));
        boolean isSwitch = option.value.isEmpty();
        if (parts.length == 1 && !isSwitch && !rest.hasNext()) {
            throw misuse(option + " needs a value: " + option + " " + option.value);
        }
        given.computeIfAbsent(option, first -> new ArrayList<>())
                .add(parts.length == 2 ? parts[1] : isSwitch ? "true" : rest.next());
    }
}
