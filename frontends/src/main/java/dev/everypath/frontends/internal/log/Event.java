package dev.everypath.frontends.internal.log;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.JsonData;
import dev.everypath.frontends.internal.datum.StateData;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.JsonReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a log.
 *
 * @param text as it is written, in JSON
 * @param cue what it says of a step; null if it only shows a state
 * @param state some values after it, by their paths
 * @param otherKeys those that mean nothing to a model
 */
public record Event(long line, String text, @Nullable Cue cue, Datum state, List<String> otherKeys) {
    private static final List<String> KEYS = List.of("action", "args", "process", "state");
    private static final Set<String> COMMON_KEYS =
            Set.of("date", "status", "stage", "start", "stack", "progress", "processId");

    /** Any other key is the log's own business. The path is what a refusal calls the log. */
    static Event parse(String path, long line, String text) {
        String place = path + ":" + line;
        Datum event = json(place, text);
        if (event.kind() != Datum.Kind.MAP) {
            throw JsonData.refusal(place, "each line must be one JSON object, such as {\"action\": \"open\"}");
        }
        String action = name(place, event, "action");
        String process = name(place, event, "process");
        Datum arguments = given(event, "args");
        Datum state = Objects.requireNonNullElse(given(event, "state"), Datum.object(Map.of()));
        List<String> otherKeys = event.keys().stream()
                .map(Datum::text)
                .filter(key -> !KEYS.contains(key))
                .toList();
        if (state.kind() != Datum.Kind.MAP) {
            throw JsonData.refusal(place, "'state' must be an object, with a value for each variable that it shows");
        } else if (action == null && process == null && state.parts().isEmpty()) {
            throw JsonData.refusal(
                    place,
                    "the event says nothing, as it has no 'action', 'process' or 'state'"
                            + otherKeys.stream()
                                    .map(Event::hint)
                                    .filter(hint -> !hint.isEmpty())
                                    .findFirst()
                                    .orElse(""));
        }
        return new Event(
                line,
                text,
                action == null && process == null && arguments == null ? null : new Cue(action, process, arguments),
                state,
                otherKeys);
    }

    private static Datum json(String place, String text) {
        try (JsonParser json = JsonData.parser(text)) {
            try {
                json.nextToken();
                Datum value = JsonData.read(json);
                if (json.nextToken() != null) {
                    throw JsonData.refusal(place, "there is more after the event; each needs a line of its own");
                }
                return value;
            } catch (JsonProcessingException e) {
                int column = (e.getLocation() == null ? json.currentLocation() : e.getLocation()).getColumnNr();
                throw JsonData.refusal(
                        place + ":" + column,
                        JsonReader.complaint(e)
                                + (column > text.stripTrailing().length()
                                        ? "; each event must be one object on one line"
                                        : ""));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the text is in memory", e);
        }
    }

    private static @Nullable Datum given(Datum event, String key) {
        Datum value = event.member(key);
        return Datum.NULL.equals(value) ? null : value;
    }

    private static @Nullable String name(String place, Datum event, String key) {
        Datum value = given(event, key);
        if (value != null && (value.kind() != Datum.Kind.STRING || value.text().isBlank())) {
            throw JsonData.refusal(place, "'" + key + "' must be a name, in quotes");
        }
        return value == null ? null : value.text();
    }

    /** Empty unless the key looks like a misspelt one of ours. */
    static String hint(String key) {
        return COMMON_KEYS.contains(key) ? "" : Spelling.didYouMean(key.equals("arguments") ? "args" : key, KEYS);
    }

    /** How a state differs from what this event shows, if it does. */
    Optional<String> against(PlainState after) {
        if (state.parts().isEmpty()) {
            return Optional.empty();
        }
        StateData data = new StateData(after);
        for (int i = 0; i < state.parts().size(); i++) {
            Datum seen = state.parts().get(i);
            Optional<String> difference = data.against(state.keys().get(i).text(), seen, "the log");
            if (difference.isPresent()) {
                return difference;
            }
        }
        return Optional.empty();
    }
}
