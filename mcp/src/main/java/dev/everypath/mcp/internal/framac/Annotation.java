package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One that is to be injected. A number that is not given is -1.
 *
 * @param acsl whole, with its keyword and its semicolon, on one line
 */
record Annotation(String function, Kind kind, String acsl, int statement, int line, int column) {
    private static final Pattern IN_A_COMMENT = Pattern.compile("(?s)/\\*@(.*?)@?\\*/|//@(.*)");
    private static final Pattern LEAVES_ITS_COMMENT = Pattern.compile("/\\*|\\*/|//|#|%:|\\?\\?|@|[\\p{Cntrl}]");

    /** Each has the name that Frama-C's property of that kind has here. */
    enum Kind {
        GHOST,
        LEMMA,
        REQUIRES,
        ENSURES,
        ASSIGNS,
        DECREASES,
        LOOP_INVARIANT,
        LOOP_ASSIGNS,
        LOOP_VARIANT,
        ASSERT;

        String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }

        String keyword() {
            return spelling().replace('_', ' ');
        }

        boolean isOfALoop() {
            return name().startsWith("LOOP_");
        }

        boolean isInTheBody() {
            return isOfALoop() || this == GHOST || this == ASSERT;
        }
    }

    /** The text may lack its keyword and its semicolon, or be a whole comment. */
    static Annotation of(String function, JsonNode given) {
        Kind kind = Kind.valueOf(given.path("kind").asText().toUpperCase(Locale.ROOT));
        String text = given.path("acsl").asText().strip();
        Matcher comment = IN_A_COMMENT.matcher(text);
        text = CText.oneLine(comment.matches() ? comment.group(comment.group(1) == null ? 2 : 1) : text);
        if (!text.matches(kind.keyword() + "\\b.*")) {
            text = kind.keyword() + " "
                    + (kind.isOfALoop()
                            ? text.replaceFirst("^" + kind.keyword().substring("loop ".length()) + " ", "")
                            : text);
        }
        return new Annotation(
                function,
                kind,
                text.endsWith(";") || (kind == Kind.GHOST && text.endsWith("}")) ? text : text + ";",
                given.path("stmt_id").asInt(-1),
                given.path("line").asInt(-1),
                given.path("column").asInt(-1));
    }

    /** Why its text cannot go into a comment, if it cannot. */
    Optional<String> fault() {
        return LEAVES_ITS_COMMENT
                .matcher(acsl)
                .results()
                .findFirst()
                .map(found -> "an annotation cannot have '" + found.group() + "' in it");
    }

    Annotation at(int newLine, int newColumn) {
        return new Annotation(function, kind, acsl, -1, newLine, newColumn);
    }

    /** As {@code inject_all_annotations} takes it. */
    ObjectNode json() {
        ObjectNode entry = Json.object().put("kind", kind.spelling()).put("acsl", acsl);
        return line < 0 ? entry : entry.put("line", line).put("column", column);
    }

    @Override
    public String toString() {
        return function + (line < 0 ? "" : ", at " + line + ":" + column) + ": " + acsl;
    }
}
