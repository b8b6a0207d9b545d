package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A function of the user's, or one of the library's that is called.
 *
 * @param isDefined whether it has a body to prove
 * @param listing nothing for one of the library's
 * @param names by its marker, the name of each variable that it declares
 */
record CFunction(
        String name,
        String signature,
        Place place,
        boolean isDefined,
        Marked listing,
        List<Statement> statements,
        Map<String, String> names,
        Set<String> callees) {
    private static final Pattern LOOP = Pattern.compile("(?s)while \\(.*");

    /** A statement of the normalised code, where every loop is a {@code while}. Blocks are left out. */
    record Statement(int id, Place place, Marked code) {
        boolean isLoop() {
            return LOOP.matcher(head()).matches();
        }

        /** Its first line. */
        String head() {
            return code.text().lines().findFirst().orElse("");
        }

        ObjectNode json() {
            return Json.object().put("stmt_id", id).put("line", place.line()).put("code", head());
        }
    }

    /** Its contract and its signature. */
    String heading() {
        return declaration().text();
    }

    Set<String> formals() {
        return declaredIn(declaration());
    }

    Set<String> declaredIn(Marked code) {
        return code.all('v').stream()
                .map(variable -> names.getOrDefault(variable.marker(), ""))
                .collect(Collectors.toSet());
    }

    /** Whether it is a variable of its own, whose address it never takes. */
    boolean isPrivate(String variable) {
        return names.containsValue(variable)
                && !Pattern.compile("& ?" + Pattern.quote(variable) + "\\b(?!->)")
                        .matcher(CText.masked(listing.text()))
                        .find();
    }

    List<Statement> loops() {
        return statements.stream().filter(Statement::isLoop).toList();
    }

    Optional<Statement> statement(int id) {
        return statements.stream().filter(statement -> statement.id() == id).findFirst();
    }

    boolean returnsAValue() {
        return statements.stream().anyMatch(statement -> statement.head().startsWith("return "));
    }

    boolean contains(Place other) {
        return other.file().equals(place.file())
                && other.line() >= place.line()
                && statements.stream().anyMatch(statement -> statement.place().line() >= other.line());
    }

    private Marked declaration() {
        return listing.direct('v').stream().findFirst().orElse(Marked.NOTHING);
    }
}
