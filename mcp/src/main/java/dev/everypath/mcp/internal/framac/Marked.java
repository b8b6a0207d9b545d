package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Code as Frama-C prints it, with a marker on each part.
 *
 * @param marker {@code #s} and a number for a statement with its annotations, {@code #k} for it alone, {@code #l} for an
 *     lvalue, {@code #v} for a declaration; empty for plain text
 * @param own the text, if it has no parts
 */
record Marked(String marker, String own, List<Marked> parts) {
    static final Marked NOTHING = new Marked("", "", List.of());

    private static final Pattern WRITES = Pattern.compile(" ?(\\+\\+|--|([-+*/%&|^]|<<|>>)?=)\\s*;?\\s*");

    static Marked of(JsonNode printed) {
        if (!printed.isArray()) {
            return new Marked("", printed.isTextual() ? printed.asText() : "", List.of());
        }
        return new Marked(
                printed.path(0).asText(""),
                "",
                Json.elements(printed).stream().skip(1).map(Marked::of).toList());
    }

    boolean is(char kind) {
        return marker.length() > 2 && marker.charAt(1) == kind;
    }

    int number() {
        return Integer.parseInt(marker.substring(2));
    }

    String text() {
        return parts.isEmpty() ? own : parts.stream().map(Marked::text).collect(Collectors.joining());
    }

    /** Each statement has its id before it. */
    String textWithIds() {
        boolean isLabelled = is('k') && !text().startsWith("{");
        return (isLabelled ? "/* stmt_id " + number() + " */ " : "")
                + (parts.isEmpty()
                        ? own
                        : parts.stream().map(Marked::textWithIds).collect(Collectors.joining()));
    }

    /** The parts of this kind at any depth, in order. */
    List<Marked> all(char kind) {
        List<Marked> found = new ArrayList<>();
        collect(kind, true, found);
        return found;
    }

    /** Those that are in no inner statement. */
    List<Marked> direct(char kind) {
        List<Marked> found = new ArrayList<>();
        collect(kind, false, found);
        return found;
    }

    /** The lvalues of a statement, without the arrays that it only indexes. */
    List<Marked> operands() {
        String text = text();
        return direct('l').stream()
                .filter(lvalue -> !Pattern.compile("(?<!\\w)" + Pattern.quote(lvalue.text()) + "\\[")
                        .matcher(text)
                        .find())
                .toList();
    }

    /** The lvalues that it, and the statements in it, assign to. */
    List<String> written() {
        return Stream.concat(Stream.of(this), all('k').stream())
                .filter(code -> code.is('k')
                        && code.parts.size() > 1
                        && code.parts.get(0).is('l')
                        && WRITES.matcher(code.parts.get(1).text()).matches())
                .map(code -> CText.oneLine(code.parts.get(0).text()))
                .toList();
    }

    private void collect(char kind, boolean entersStatements, List<Marked> found) {
        for (Marked part : parts) {
            if (part.is(kind)) {
                found.add(part);
            }
            if (entersStatements || !part.is('s')) {
                part.collect(kind, entersStatements, found);
            }
        }
    }
}
