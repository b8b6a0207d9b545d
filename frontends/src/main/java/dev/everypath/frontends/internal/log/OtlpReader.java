package dev.everypath.frontends.internal.log;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.JsonData;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the spans that stand for steps in OpenTelemetry's JSON: one export request, or one after another. */
final class OtlpReader {
    private static final String PREFIX = "everypath.";
    private static final List<String> WAY_TO_SPANS = List.of("resourceSpans", "scopeSpans", "spans");
    private static final Set<String> SPAN_KEYS =
            Set.of("name", "spanId", "startTimeUnixNano", "endTimeUnixNano", "attributes");
    private static final Pattern START = Pattern.compile("\\s*\\{\\s*\"resourceSpans\"");

    private final String path;
    private final Predicate<String> isAction;
    private final SpanSorter sorter;
    private final Runnable checkpoint;
    private long skipped;
    private int line;

    /** A span counts if it has an attribute of ours, or if its name is that of an action. */
    OtlpReader(String path, Predicate<String> isAction, SpanSorter sorter, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        this.path = path;
        this.isAction = isAction;
        this.sorter = sorter;
    }

    static boolean recognises(CharSequence start) {
        return START.matcher(start).lookingAt();
    }

    /** Returns how many spans stand for no step. */
    long read(Reader text) throws IOException {
        try (JsonParser json = JsonData.parser(text)) {
            json.disable(JsonParser.Feature.AUTO_CLOSE_SOURCE);
            try {
                while (json.nextToken() != null) {
                    descend(json, 0);
                }
            } catch (JsonProcessingException e) {
                throw JsonData.refusal(path, json, e);
            }
        }
        return skipped;
    }

    private void descend(JsonParser json, int level) throws IOException {
        line = json.currentTokenLocation().getLineNr();
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw refusal("expected an object here, as in any OTLP JSON");
        }
        Map<String, Datum> span = new HashMap<>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String key = json.currentName();
            JsonToken token = json.nextToken();
            if (level == WAY_TO_SPANS.size() && SPAN_KEYS.contains(key)) {
                span.put(key, JsonData.read(json));
            } else if (level == WAY_TO_SPANS.size()
                    || !key.equals(WAY_TO_SPANS.get(level))
                    || token == JsonToken.VALUE_NULL) {
                json.skipChildren();
            } else if (token == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    descend(json, level + 1);
                }
            } else {
                line = json.currentTokenLocation().getLineNr();
                throw refusal("'" + key + "' must be an array");
            }
        }
        if (level == WAY_TO_SPANS.size()) {
            add(span);
        }
    }

    private void add(Map<String, Datum> span) throws IOException {
        checkpoint.run();
        Map<String, Datum> event = event(attributes(span.getOrDefault("attributes", Datum.NULL)));
        String name = span.getOrDefault("name", Datum.string("")).text();
        if (!event.containsKey("action") && (isAction.test(name) || event.containsKey("args"))) {
            event.put("action", Datum.string(name));
        }
        if (event.isEmpty()) {
            skipped++;
            return;
        }
        Map<String, Datum> ordered = new TreeMap<>(event);
        if (span.containsKey("spanId")) {
            ordered.put("span", span.get("spanId"));
        }
        long start = time(span, "startTimeUnixNano");
        long end = time(span, "endTimeUnixNano");
        if (end < start) {
            throw refusal("the span '" + name + "' ends before it starts");
        }
        sorter.add(new Span(start, end, line, JsonData.text(Datum.object(ordered))));
    }

    private Map<String, Datum> event(Map<String, Datum> attributes) {
        Map<String, Datum> event = new HashMap<>();
        Map<String, Map<String, Datum>> members = new HashMap<>();
        attributes.forEach((key, value) -> {
            String ours = key.startsWith(PREFIX) ? key.substring(PREFIX.length()) : "";
            if (ours.startsWith("arg.") || ours.startsWith("state.")) {
                members.computeIfAbsent(ours.startsWith("arg.") ? "args" : "state", first -> new LinkedHashMap<>())
                        .put(ours.substring(ours.indexOf('.') + 1), value);
            } else if (List.of("action", "process", "args", "state").contains(ours)) {
                event.put(ours, value);
            } else if (!ours.isEmpty()) {
                throw refusal("unknown attribute '" + key + "'; after '" + PREFIX
                        + "' comes action, process, args, arg.NAME, state or state.NAME");
            }
        });
        members.forEach((key, values) -> {
            if (event.put(key, Datum.object(values)) != null) {
                throw refusal("a span has '" + PREFIX + key + "' both as a whole and in parts");
            }
        });
        return event;
    }

    private Map<String, Datum> attributes(Datum list) {
        Map<String, Datum> attributes = new LinkedHashMap<>();
        for (Datum attribute : list.parts()) {
            Datum key = attribute.member("key");
            if (key == null) {
                throw refusal("an attribute has no 'key'");
            }
            attributes.put(key.text(), value(Objects.requireNonNullElse(attribute.member("value"), Datum.NULL)));
        }
        return attributes;
    }

    /** OTLP wraps each value in an object whose one key names its type, and writes whole numbers as strings. */
    private Datum value(Datum wrapped) {
        if (wrapped.keys().isEmpty()) {
            return Datum.NULL;
        }
        Datum content = wrapped.parts().get(0);
        Datum values = Objects.requireNonNullElse(content.member("values"), Datum.NULL);
        return switch (wrapped.keys().get(0).text()) {
            case "arrayValue" ->
                Datum.sequence(values.parts().stream().map(this::value).toList());
            case "kvlistValue" -> Datum.object(attributes(values));
            case "intValue" -> Datum.word(content.text());
            default -> content;
        };
    }

    private long time(Map<String, Datum> span, String key) {
        String digits = span.getOrDefault(key, Datum.NULL).text();
        if (!digits.matches("[1-8][0-9]{18}|[1-9][0-9]{0,17}")) {
            throw refusal("a span needs '" + key + "', as a whole number of nanoseconds");
        }
        return Long.parseLong(digits);
    }

    private Rejection refusal(String cause) {
        return JsonData.refusal(path + ":" + line, cause);
    }
}
