package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * An annotation, or something else that Frama-C gives a status.
 *
 * @param id made of its function and its text, so that it is the same in every run
 * @param function empty for a lemma or an axiom
 * @param statement -1 if it is about none
 * @param status Frama-C's, of which only {@code valid} is a proof
 */
record Property(
        String id,
        String kind,
        String function,
        int statement,
        Place place,
        String text,
        String predicate,
        String status) {
    static final String RUNTIME_ERROR = "rte";
    static final String PRECONDITION = "call_precondition";
    static final String SMOKE = "prop_wp_smoke_";
    private static final int LONGEST_ID = 120;
    private static final Set<String> SUMS_UP_OTHERS = Set.of("behavior", "axiomatic", "reachable");
    private static final Pattern AT_A_CALL = Pattern.compile("status of '(.*)' of (\\w+) at stmt \\d+");

    /** Leaves out the axioms of the library, and its contracts but for the functions that the user has defined. */
    static List<Property> in(List<JsonNode> rows, Toolchain tools, Predicate<String> isDefined) {
        Map<String, Boolean> isLibrary = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        return rows.stream()
                .filter(row -> !SUMS_UP_OTHERS.contains(row.path("kind").asText()))
                .filter(row -> row.hasNonNull("kinstr")
                        || isDefined.test(row.path("fct").asText(""))
                        || !isLibrary.computeIfAbsent(
                                row.at("/source/file").asText(), file -> tools.isLibrary(Source.pathOf(file))))
                .map(Property::of)
                .sorted(Comparator.comparing(Property::place)
                        .thenComparingInt(Property::statement)
                        .thenComparing(Property::id))
                .map(property -> property.numbered(counts.merge(property.id, 1, Integer::sum)))
                .toList();
    }

    private static Property of(JsonNode row) {
        int statement = row.hasNonNull("kinstr")
                ? Integer.parseInt(row.get("kinstr").asText().substring(2))
                : -1;
        String given = row.path("kind").asText();
        String kind = row.hasNonNull("alarm")
                ? RUNTIME_ERROR
                : switch (given) {
                    case "instance" -> PRECONDITION;
                    case "assigns" -> statement < 0 ? given : "loop_assigns";
                    case "decreases" -> statement < 0 ? given : "loop_variant";
                    default -> given;
                };
        String text = CText.oneLine(row.path("descr").asText()).replaceFirst(";$", "");
        text = (kind.equals("loop_assigns") ? "loop " : "")
                + AT_A_CALL.matcher(text).replaceFirst("call $2: $1");
        String function = row.path("fct").asText("");
        String shown = text.length() <= LONGEST_ID
                ? text
                : Wording.shorten(text, LONGEST_ID - 10) + Json.sha256(text).substring(0, 10);
        return new Property(
                function.isEmpty() ? shown : function + ": " + shown,
                kind,
                function,
                statement,
                Place.of(row.path("source")),
                text,
                CText.oneLine(row.path("predicate").asText("")),
                row.path("status").asText());
    }

    private Property numbered(int number) {
        return number == 1
                ? this
                : new Property(id + " #" + number, kind, function, statement, place, text, predicate, status);
    }

    boolean isValid() {
        return status.equals("valid");
    }

    /** An axiom, or something that is admitted. */
    boolean isAssumed() {
        return status.equals("considered_valid");
    }

    /** Whether it fails wherever it is reached. */
    boolean isDisproved() {
        return status.equals("invalid") || status.equals("invalid_under_hyp");
    }

    boolean isInContract() {
        return statement < 0 && !function.isEmpty();
    }

    /** What a contract takes for granted. */
    boolean isPremise() {
        return kind.equals("assumes") || (kind.equals("requires") && statement < 0);
    }

    /** A precondition is proved at each call, and nothing calls {@code main}. */
    boolean isGoal() {
        return !isAssumed() && (!isPremise() || (kind.equals("requires") && function.equals(Project.MAIN)));
    }

    ObjectNode json() {
        ObjectNode entry = Json.object().put("id", id).put("kind", kind).put("status", status);
        if (!function.isEmpty()) {
            entry.put("function", function);
        }
        if (statement >= 0) {
            entry.put("stmt_id", statement);
        }
        return place.into(predicate.isEmpty() ? entry : entry.put("predicate", predicate));
    }
}
