package dev.everypath.cli.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a command line that is plainly right, in a small part of the time that it takes to set up picocli. Help,
 * mistakes and unusual forms are left to picocli.
 */
final class PlainCommandLine {
    private PlainCommandLine() {}

    /** Empty unless picocli would certainly read the same. */
    static Optional<Arguments> parse(String... words) {
        List<Command> commands = Command.candidates(words);
        Command command = commands.get(0);
        if (commands.size() > 1 || !command.usage().takesOperands()) {
            return Optional.empty();
        }
        Map<String, Flag> flags = new HashMap<>();
        for (Flag flag : command.usage().flags()) {
            flags.put(flag.spelling(), flag);
        }
        List<String> operands = new ArrayList<>();
        Map<Flag, List<String>> options = new HashMap<>();
        for (int i = 1; i < words.length; i++) {
            Flag flag = flags.get(words[i]);
            if (isValue(words[i])) {
                operands.add(words[i]);
            } else if (flag == null || (options.containsKey(flag) && !flag.isRepeatable())) {
                return Optional.empty();
            } else if (flag.isSwitch()) {
                options.put(flag, List.of());
            } else if (i + 1 < words.length && isValue(words[i + 1])) {
                options.computeIfAbsent(flag, first -> new ArrayList<>()).add(words[++i]);
            } else {
                return Optional.empty();
            }
        }
        return operands.size() <= 1 ? Optional.of(new Arguments(command, operands, options)) : Optional.empty();
    }

    private static boolean isValue(String word) {
        return !word.isEmpty() && !word.startsWith("-");
    }
}
