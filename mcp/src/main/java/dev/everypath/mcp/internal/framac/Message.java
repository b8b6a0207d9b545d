package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A warning or an error of Frama-C. They are read from its output, as its requests for them lose some.
 *
 * @param category may be empty
 */
record Message(String plugin, String category, Place place, boolean isError, String text) {
    private static final Pattern START = Pattern.compile("(?m)^(?=\\[)");
    private static final Pattern PARTS = Pattern.compile(
            "(?s)\\[([\\w-]+):?([^]\\n]*)] (?:([^\\n]+?):(\\d{1,9}): ?)?\\s*(Warning:|User Error:|Failure:|(?=syntax error))(.*)");

    /** Frama-C quotes whatever file a {@code #line} names. */
    private static final Pattern QUOTED_SOURCE = Pattern.compile("(?m)^  (\\d.*|\\s*\\^+)$");

    private static final Pattern SUMS_UP =
            Pattern.compile("(warning .* treated as fatal|stopping on file|Deferred error).*");

    static List<Message> in(String output) {
        return START.splitAsStream(output)
                .map(PARTS::matcher)
                .filter(Matcher::matches)
                .map(Message::of)
                .filter(message -> !SUMS_UP.matcher(message.text).matches())
                .distinct()
                .toList();
    }

    /** Why a process has failed. */
    static String failure(Scratch.Outcome outcome) {
        if (!outcome.cut().isEmpty()) {
            return outcome.cut();
        }
        return in(outcome.out()).stream()
                .filter(Message::isError)
                .findFirst()
                .map(Message::toString)
                .orElseGet(() -> "it ended with the status " + outcome.exit()
                        + outcome.out()
                                .lines()
                                .filter(line -> line.contains("Unexpected error") || line.contains(" aborted"))
                                .findFirst()
                                .map(line -> ": " + line.strip())
                                .orElse(""));
    }

    private static Message of(Matcher parts) {
        String text = CText.oneLine(QUOTED_SOURCE.matcher(parts.group(6)).replaceAll(""));
        return new Message(
                parts.group(1),
                parts.group(2),
                parts.group(3) == null ? Place.NONE : Place.of(parts.group(3), Integer.parseInt(parts.group(4))),
                !parts.group(5).equals("Warning:") || parts.group(2).matches("annot-error|ghost:bad-use"),
                text);
    }

    ObjectNode json() {
        return place.into(
                        Json.object().put("kind", isError ? "error" : "warning").put("plugin", plugin))
                .put("message", text);
    }

    @Override
    public String toString() {
        return place.prefix() + text;
    }
}
