package dev.everypath.mcp.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a result down to what fits a small context, and says in {@code omitted} how much of each list is gone. */
final class Abridger {
    /** With the envelope of the protocol, that is under 16,000. */
    private static final int REPLY_BYTES = 15_700;

    private static final int BYTES_ALONE = 14_500;
    private static final int LONGEST_LIST = 256;
    private static final int SHORTEST_LIST = 2;
    private static final int LONGEST_TEXT = 600;
    private static final int SHORTEST_TEXT = 120;
    /** The verdicts go last, and the gaps never. */
    private static final String VERDICTS = "properties";

    private static final String GAPS = "incomplete";
    /** Of these, the end says as much as the start. */
    private static final Pattern IN_ORDER_OF_TIME =
            Pattern.compile("(.*\\.)?(prefix|loop|steps|user_names|calls|inputs|per_level)");

    private static final Pattern NAMES_SOMETHING = Pattern.compile(".*(path|id|sha256|receipt)");

    private final ObjectNode whole;
    private final Map<String, Integer> limits = new HashMap<>();
    private final Map<String, Integer> longest = new TreeMap<>();
    private final Map<String, Integer> omitted = new TreeMap<>();
    private int longestText = LONGEST_TEXT;

    /** A result, and the text for a client that reads no structure. */
    record Reply(ObjectNode structured, String text) {
        static Reply of(ObjectNode result) {
            return new Reply(result, Json.compact(result));
        }

        long bytes() {
            return size(structured) + size(TextNode.valueOf(text));
        }
    }

    private Abridger(ObjectNode whole) {
        this.whole = whole;
    }

    static Reply fit(ObjectNode result) {
        Reply reply = Reply.of(result);
        return reply.bytes() <= REPLY_BYTES ? reply : new Abridger(result).fit();
    }

    /** For the message of an error. */
    static String shorten(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int head = text.offsetByCodePoints(0, text.codePointCount(0, most * 2 / 3));
        int tail =
                text.offsetByCodePoints(text.length(), -text.codePointCount(text.length() - most / 3, text.length()));
        return text.substring(0, head) + " [" + Wording.count(tail - head, "character") + " left out] "
                + text.substring(tail);
    }

    private Reply fit() {
        ObjectNode cut = cut();
        while (Reply.of(cut).bytes() > REPLY_BYTES && halveLongest(false)) {
            cut = cut();
        }
        if (Reply.of(cut).bytes() <= REPLY_BYTES) {
            return Reply.of(cut);
        }
        // There is no room to say it twice.
        longestText = size(cut) > BYTES_ALONE ? SHORTEST_TEXT : longestText;
        for (cut = cut(); size(cut) > BYTES_ALONE; cut = cut()) {
            if (!halveLongest(true)) {
                throw new ToolError(
                        "the result does not fit a summary, as its names are too long; ask for detail 'full'");
            }
        }
        ObjectNode gist =
                cut.deepCopy().retain("session_id", "outcome", "verdict", "counts", "complete", "report_path");
        return new Reply(cut, Json.compact(gist.put("note", "the rest is in the structured result alone")));
    }

    private boolean halveLongest(boolean evenVerdicts) {
        Optional<Map.Entry<String, Integer>> list = longest.entrySet().stream()
                .filter(entry -> entry.getValue() > SHORTEST_LIST
                        && !entry.getKey().equals(GAPS)
                        && (evenVerdicts || !entry.getKey().equals(VERDICTS)))
                .max(Map.Entry.comparingByValue());
        list.ifPresent(entry -> limits.put(entry.getKey(), Math.max(SHORTEST_LIST, entry.getValue() * 3 / 4)));
        return list.isPresent();
    }

    private ObjectNode cut() {
        longest.clear();
        omitted.clear();
        ObjectNode cut = (ObjectNode) cut(whole, "");
        return omitted.isEmpty() ? cut : cut.set("omitted", Json.tree(omitted));
    }

    private JsonNode cut(JsonNode node, String path) {
        if (node.isTextual()) {
            return NAMES_SOMETHING.matcher(path).matches()
                    ? node
                    : TextNode.valueOf(shorten(node.asText(), longestText));
        } else if (node.isObject()) {
            ObjectNode object = Json.object();
            node.properties()
                    .forEach(field -> object.set(
                            field.getKey(),
                            cut(field.getValue(), (path.isEmpty() ? "" : path + ".") + field.getKey())));
            return object;
        } else if (!node.isArray()) {
            return node;
        }
        List<JsonNode> kept = keep(Json.elements(node), path);
        longest.merge(path, kept.size(), Math::max);
        if (kept.size() < node.size()) {
            omitted.merge(path, node.size() - kept.size(), Integer::sum);
        }
        ArrayNode array = Json.object().arrayNode();
        kept.forEach(element -> array.add(cut(element, element.isArray() ? path + "[]" : path)));
        return array;
    }

    private List<JsonNode> keep(List<JsonNode> all, String path) {
        int most = limits.getOrDefault(path, LONGEST_LIST);
        if (all.size() <= most) {
            return all;
        } else if (IN_ORDER_OF_TIME.matcher(path).matches()) {
            int head = most / 3;
            return Stream.concat(
                            all.subList(0, head).stream(), all.subList(all.size() - (most - head), all.size()).stream())
                    .toList();
        }
        return IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> urgency(all.get(i))))
                .limit(most)
                .sorted()
                .map(all::get)
                .toList();
    }

    private static int urgency(JsonNode element) {
        return switch (element.path("status").asText()) {
            case "violated", "invalid-model" -> 0;
            case "verified" -> element.path("flags").isEmpty() ? 2 : 1;
            default -> 1;
        };
    }

    private static long size(JsonNode node) {
        return Json.compact(node).getBytes(UTF_8).length;
    }
}
