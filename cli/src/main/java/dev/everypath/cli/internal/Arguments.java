package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The words of a command line, sorted into operands and options.
 *
 * @param operands the model, and whatever else is no option
 * @param options the values of each option that was given; a switch has none
 */
record Arguments(Command command, List<String> operands, Map<Flag, List<String>> options) {
    Optional<String> modelFile() {
        return first(operands);
    }

    /**
     * For a command that takes a file after its model.
     *
     * @param example how the user could have named it
     */
    String lastOperand(String what, String example) {
        boolean isOnlyOneEnough = has(Flag.CLASS)
                && operands.size() == 1
                && !Source.extension(operands.get(0)).equals(".java");
        if (operands.size() < 2 && !isOnlyOneEnough) {
            throw misuse("name a model and then " + what + ", as in: everypath " + command.spelling() + " Model.java "
                    + example);
        }
        return operands.get(operands.size() - 1);
    }

    Arguments withoutLastOperand() {
        return new Arguments(command, operands.subList(0, operands.size() - 1), options);
    }

    /** What {@code ltl} takes in the place of a model. */
    Optional<String> formula() {
        return modelFile();
    }

    boolean has(Flag flag) {
        return options.containsKey(flag);
    }

    Optional<String> value(Flag flag) {
        return first(values(flag));
    }

    List<String> values(Flag flag) {
        return options.getOrDefault(flag, List.of());
    }

    /** The value in lower case, which must be one of these. */
    Optional<String> choice(Flag flag, List<String> choices) {
        Optional<String> chosen = value(flag).map(text -> text.toLowerCase(Locale.ROOT));
        if (chosen.isPresent() && !choices.contains(chosen.get())) {
            throw misuse(flag.spelling() + " takes one of " + Spelling.list(choices) + ", not '" + chosen.get() + "'");
        }
        return chosen;
    }

    /** The constant whose name is the value, in any case. */
    <E extends Enum<E>> Optional<E> choice(Flag flag, E[] constants) {
        List<String> names = new ArrayList<>();
        for (E constant : constants) {
            names.add(constant.name().toLowerCase(Locale.ROOT));
        }
        Optional<String> chosen = choice(flag, names);
        return chosen.isEmpty() ? Optional.empty() : Optional.of(constants[names.indexOf(chosen.get())]);
    }

    /** The file that a flag names for output, which must be writable and none of the inputs. */
    Optional<OutputFile> outputFile(Flag flag) {
        Optional<Path> path = value(flag).map(Source::pathOf);
        if (path.isPresent()) {
            List<String> inputs = new ArrayList<>(operands);
            inputs.addAll(values(Flag.PROPERTIES));
            for (String input : inputs) {
                if (new File(input).isFile() && isSameFile(path.get(), Source.pathOf(input))) {
                    throw misuse(flag.spelling() + " would overwrite " + input + ", which is an input");
                }
            }
        }
        return path.map(file -> new OutputFile(file).requireWritable());
    }

    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    OptionalLong number(Flag flag, int least) {
        Optional<String> text = value(flag);
        if (text.isEmpty()) {
            return OptionalLong.empty();
        } else if (!text.get().matches("0*[0-9]{1,18}") || Long.parseLong(text.get()) < least) {
            throw misuse(flag.spelling() + " takes a whole number from " + least + " up, not '" + text.get() + "'");
        }
        return OptionalLong.of(Long.parseLong(text.get()));
    }

    /** The names of steps that a flag lists. A comma between brackets is part of a name. */
    List<String> names(Flag flag) {
        List<String> names = new ArrayList<>();
        for (String list : values(flag)) {
            int depth = 0;
            int start = 0;
            for (int at = 0; at <= list.length(); at++) {
                char c = at < list.length() ? list.charAt(at) : ',';
                depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
                if (c == ',' && (depth <= 0 || at == list.length())) {
                    names.add(list.substring(start, at).strip());
                    start = at + 1;
                }
            }
        }
        if (names.contains("")) {
            throw misuse(flag.spelling() + " takes the names of actions, and one is empty");
        }
        return names;
    }

    static Rejection misuse(String message) {
        return new Rejection("usage", null, message);
    }

    private static Optional<String> first(List<String> words) {
        return words.isEmpty() ? Optional.empty() : Optional.of(words.get(0));
    }
}
