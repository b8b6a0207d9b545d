package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The C or its annotations were refused. */
final class NotLoaded extends RuntimeException {
    static final String HEADER_NOT_FOUND = "header_not_found";
    private static final int LONGEST_LINE = 160;
    private static final Pattern OF_THE_PREPROCESSOR =
            Pattern.compile("(?m)^(.+?):(\\d{1,9})(?::\\d+)?: (?:fatal )?error: (.*)$");
    private static final Pattern LINES = Pattern.compile("^syntax error: Location: between lines \\d+ and (\\d{1,9}),");
    private static final Pattern NO_HEADER = Pattern.compile("(.*): No such file or directory");
    private static final Pattern UNDECLARED = Pattern.compile(
            "(?:Cannot resolve variable|Cannot find type|unbound logic (?:variable|function|predicate)|no such type) '?(\\w+)");
    private static final Pattern AFTER_A_TYPE = Pattern.compile("syntax error at or before '([A-Za-z_]\\w*)'");

    private final String category;
    private final transient Place place;
    private final String cause;
    private final String subject;

    /** The subject is the header or the name that is missing, or empty. */
    NotLoaded(String category, Place place, String cause, String subject) {
        super(place.prefix() + cause, null, false, false);
        this.category = category;
        this.place = place;
        this.cause = cause;
        this.subject = subject;
    }

    /** The function gives the text of a line, or nothing. */
    static NotLoaded of(Scratch.Outcome outcome, Function<Place, String> lines) {
        if (!outcome.cut().isEmpty()) {
            return new NotLoaded("timeout", Place.NONE, outcome.cut(), "");
        }
        Matcher error = OF_THE_PREPROCESSOR.matcher(outcome.err());
        if (error.find()) {
            Place place = Place.of(error.group(1), Integer.parseInt(error.group(2)));
            Matcher header = NO_HEADER.matcher(error.group(3));
            return header.matches()
                    ? new NotLoaded(
                            HEADER_NOT_FOUND,
                            place,
                            "the header " + header.group(1) + " is neither in Frama-C's libc nor on the include paths",
                            header.group(1))
                    : new NotLoaded("other", place, error.group(3), "");
        }
        Message first = Message.in(outcome.out()).stream()
                .filter(Message::isError)
                .findFirst()
                .orElse(new Message("kernel", "", Place.NONE, true, Message.failure(outcome)));
        // The place of such an error is that of the last declaration before it.
        Matcher range = LINES.matcher(first.text());
        Place place = range.find() ? new Place(first.place().file(), Integer.parseInt(range.group(1))) : first.place();
        String cause = first.text()
                .replaceFirst("\\.? Ignoring .*", "")
                .replaceFirst("^syntax error: Location: .* before or at token: (.*)", "syntax error at or before '$1'");
        return undeclared(cause, lines.apply(place))
                .map(name -> new NotLoaded("undeclared_name", place, cause, name))
                .orElseGet(() -> new NotLoaded("other", place, cause, ""));
    }

    /** To the parser, an unknown type is a name that another follows. */
    private static Optional<String> undeclared(String cause, String line) {
        Matcher name = UNDECLARED.matcher(cause);
        Matcher token = AFTER_A_TYPE.matcher(cause);
        if (name.find()) {
            return Optional.of(name.group(1));
        } else if (!token.find()) {
            return Optional.empty();
        }
        return Pattern.compile("\\b(\\w+_t|[A-Z]\\w*)[\\s*]+" + token.group(1) + "\\b")
                .matcher(line)
                .results()
                .map(type -> type.group(1))
                .findFirst();
    }

    String category() {
        return category;
    }

    Place place() {
        return place;
    }

    /** Without the place. */
    String cause() {
        return cause;
    }

    String subject() {
        return subject;
    }

    /** With the line that it is about. */
    Rejection rejection() {
        String line = Files.isRegularFile(Source.pathOf(place.file())) ? Parser.line(place) : "";
        return new Rejection(
                category.equals("missing_file") ? "unreadable" : "syntax",
                place.file().isEmpty() ? null : place.toString(),
                getMessage() + (line.isBlank() ? "" : "\n  " + Wording.shorten(line.strip(), LONGEST_LINE)));
    }

    ObjectNode json() {
        ObjectNode result = place.into(
                Json.object().put("ok", false).put("error", getMessage()).put("category", category));
        if (category.equals(HEADER_NOT_FOUND)) {
            ArrayNode remedies =
                    result.putObject("missing_header").put("header", subject).putArray("remedies");
            remedies.addObject()
                    .put("remedy", "include_is_dead")
                    .put("how", "If nothing of it is used, remove the #include.");
            remedies.addObject().put("remedy", "include_paths").put("how", "If the project has it, name its folder.");
            remedies.addObject()
                    .put("remedy", "declaration_only_stub")
                    .put("how", "Write one that only declares what is used. Never define a call away.");
        }
        return result;
    }
}
