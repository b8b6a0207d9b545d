package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.space.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A command line, parted into the cluster's options and those of {@code check}. A mistake in the first is refused when
 * the option is asked for, so that it is reported as any other is.
 *
 * @param own a value that is missing is empty
 */
record ClusterOptions(Map<String, String> own, List<String> rest) {
    static final String HELP = """
        On Spark, 'everypath check' also takes:
              --master=URL            Such as 'local[2]', if spark-submit has none.
              --checkpoint=FOLDER     Holds the visited states, and a checkpoint for each layer. Every executor must
                                        see it. Only a local master can do without.
              --resume                Goes on from the last whole checkpoint there.
              --partitions=N          Parts the states N ways; by default, Spark's default parallelism.

        """;
    private static final String RESUME = "--resume";
    private static final List<String> WITH_VALUES = List.of("--master", "--checkpoint", "--partitions");
    private static final int MOST_PARTITIONS = 100_000;

    static ClusterOptions of(String... words) {
        Map<String, String> own = new HashMap<>();
        List<String> rest = new ArrayList<>();
        for (int i = words.length > 0 && words[0].equals("check") ? 1 : 0; i < words.length; i++) {
            String[] parts = words[i].split("=", 2);
            if (words[i].equals(RESUME)) {
                own.put(RESUME, "");
            } else if (WITH_VALUES.contains(parts[0])) {
                own.put(
                        parts[0],
                        parts.length == 2
                                ? parts[1]
                                : (i + 1 < words.length && !words[i + 1].startsWith("--")) ? words[++i] : "");
            } else {
                rest.add(words[i]);
            }
        }
        return new ClusterOptions(own, rest);
    }

    String[] ofCheck() {
        return Stream.concat(Stream.of("check"), rest.stream()).toArray(String[]::new);
    }

    boolean wantsHelp() {
        return rest.contains("--help") || rest.contains("-h");
    }

    Optional<String> master() {
        return value("--master");
    }

    Optional<String> checkpoint() {
        return value("--checkpoint");
    }

    boolean resumes() {
        if (own.containsKey(RESUME) && checkpoint().isEmpty()) {
            throw misuse("--resume needs the folder of the checkpoints; name it with --checkpoint");
        }
        return own.containsKey(RESUME);
    }

    Optional<Integer> partitions() {
        return value("--partitions").map(text -> {
            if (!text.matches("[1-9][0-9]{0,5}") || Integer.parseInt(text) > MOST_PARTITIONS) {
                throw misuse("--partitions takes a whole number from 1 to " + MOST_PARTITIONS + ", not '" + text + "'");
            }
            return Integer.parseInt(text);
        });
    }

    static Rejection misuse(String message) {
        return new Rejection("usage", null, message);
    }

    private Optional<String> value(String flag) {
        if ("".equals(own.get(flag))) {
            throw misuse(flag + " needs a value");
        }
        return Optional.ofNullable(own.get(flag));
    }
}
