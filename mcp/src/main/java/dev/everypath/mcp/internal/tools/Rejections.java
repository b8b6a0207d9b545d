package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.mcp.internal.json.Json;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refused input as a result, which is how {@code mc_parse} and {@code mc_check} give it. */
final class Rejections {
    private static final Pattern PLACE = Pattern.compile("(.*?):([0-9]{1,9})(:[0-9]+)?");

    private Rejections() {}

    /** Answers the call, or else says why its input is rejected. A mistake in the call itself stays an error. */
    static ObjectNode orResult(ToolCall call, Supplier<ObjectNode> answer) {
        try {
            return answer.get();
        } catch (Rejection rejection) {
            if (List.of("usage", "unwritable").contains(rejection.kind())) {
                throw rejection;
            }
            ObjectNode result = call.result().put("outcome", "rejected");
            result.putArray("warnings");
            return result.set("rejection", of(rejection, call.kind()));
        }
    }

    /** The kind is that of the model. */
    static ObjectNode of(Rejection rejection, String kind) {
        String path = Objects.requireNonNullElse(rejection.path(), "");
        Matcher place = PLACE.matcher(path);
        String construct = switch (rejection.kind()) {
            case "input-too-large" -> "source";
            case "ltl", "ctl" -> "formula";
            case "expression" -> "expression";
            default -> (kind.equals("petri") && !place.matches() && !path.isEmpty()) ? path : kind;
        };
        ObjectNode json = Json.object()
                .put("kind", rejection.kind().equals("expression") ? "ir" : rejection.kind())
                .put("construct", construct);
        if (place.matches()) {
            json.put("file", place.group(1)).put("line", Integer.parseInt(place.group(2)));
        }
        return json.put("reason", rejection.getMessage());
    }
}
