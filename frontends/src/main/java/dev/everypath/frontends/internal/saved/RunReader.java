package dev.everypath.frontends.internal.saved;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.JsonData;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.frontends.internal.source.TextStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a saved run, one step at a time, since it can be as long as any counterexample. */
public final class RunReader {
    private static final List<String> KEYS =
            List.of("schema", "model", "property", "fairness", "start", "steps", "loop_start");
    private static final List<String> STEP_KEYS =
            List.of("process", "action", "arguments", "partner", "line", "changes");

    private final String path;
    private final JsonParser json;
    private final Map<String, Datum> fields = new HashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();
    private @Nullable List<StoredStep> steps;
    private int line = 1;

    private RunReader(String path, JsonParser json) {
        this.path = path;
        this.json = json;
    }

    public static StoredRun read(Path file) {
        String path = file.toString();
        try (InputStream bytes = Source.open(file, path)) {
            return read(TextStream.of(bytes), path);
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
    }

    /** The path is what a refusal calls it. */
    public static StoredRun read(Reader text, String path) {
        try (JsonParser json = JsonData.parser(text)) {
            try {
                return new RunReader(path, json).document();
            } catch (JsonProcessingException e) {
                throw JsonData.refusal(path, json, e);
            }
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
    }

    private StoredRun document() throws IOException {
        require(json.nextToken() == JsonToken.START_OBJECT, "this is no saved run; --save-run writes one");
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String key = json.currentName();
            JsonToken token = json.nextToken();
            line = json.currentTokenLocation().getLineNr();
            if (key.equals("steps")) {
                require(token == JsonToken.START_ARRAY, "'steps' must be an array");
                steps = steps();
            } else {
                fields.put(key, JsonData.read(json));
                lines.put(key, line);
            }
            if (key.equals("schema")) {
                requireKnownSchema();
            }
        }
        require(json.nextToken() == null, "there is more after the end of the document");
        requireKnownSchema();
        for (String key : fields.keySet()) {
            line = lines.getOrDefault(key, 1);
            refuseMisspelt(key, KEYS);
        }
        line = 1;
        List<StoredStep> all = steps;
        if (all == null) {
            throw refusal("'steps' is missing");
        }
        return new StoredRun(
                string(field("model"), "model"),
                property(),
                constant(
                        Strength.values(),
                        Objects.requireNonNullElse(field("fairness"), Datum.string("none")),
                        "fairness"),
                start(),
                all,
                loopStart(all.size()));
    }

    private void requireKnownSchema() {
        Datum schema = field("schema");
        String name = schema == null ? "" : schema.text();
        require(
                name.startsWith("everypath-run/"),
                "this is no saved run, as its 'schema' is not " + StoredRun.SCHEMA + "; --save-run writes one");
        require(
                name.equals(StoredRun.SCHEMA),
                "this run is saved as " + name + ", which needs a later version of Everypath");
    }

    private List<StoredStep> steps() throws IOException {
        List<StoredStep> read = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            line = json.currentTokenLocation().getLineNr();
            StoredStep step = step(JsonData.read(json));
            require(!step.action().isEmpty() || !step.process().isEmpty(), "a step needs an 'action'");
            read.add(step);
        }
        return read;
    }

    private StoredStep start() {
        Datum start = field("start");
        return start == null ? StoredStep.of(Spot.NO_CHOICE, Map.of()) : step(start);
    }

    private StoredStep step(Datum step) {
        require(step.kind() == Datum.Kind.MAP, "a step must be an object");
        step.keys().forEach(key -> refuseMisspelt(key.text(), STEP_KEYS));
        Datum action = step.member("action");

        Datum arguments = Objects.requireNonNullElse(step.member("arguments"), Datum.sequence(List.of()));
        require(arguments.kind() == Datum.Kind.SEQUENCE, "'arguments' must be an array");
        Datum partner = step.member("partner");
        Datum sourceLine = step.member("line");
        return new StoredStep(
                string(action, "action"),
                arguments.parts(),
                string(step.member("process"), "process"),
                partner == null ? null : step(partner),
                sourceLine == null ? 0 : number(sourceLine, "line", Integer.MAX_VALUE),
                changes(step.member("changes")));
    }

    /** Any other key may be one that a later version has added. */
    private void refuseMisspelt(String key, List<String> known) {
        String hint = known.contains(key) ? "" : Spelling.didYouMean(key, known);
        require(hint.isEmpty(), "unknown key '" + key + "'" + hint);
    }

    private Map<String, String> changes(@Nullable Datum written) {
        Map<String, String> changes = new LinkedHashMap<>();
        if (written != null) {
            require(
                    written.kind() == Datum.Kind.MAP && written.parts().stream().allMatch(Datum::isScalar),
                    "'changes' must be an object of printed values");
            for (int i = 0; i < written.keys().size(); i++) {
                changes.put(written.keys().get(i).text(), written.parts().get(i).text());
            }
        }
        return changes;
    }

    private StoredRun.@Nullable Property property() {
        Datum property = field("property");
        if (property == null) {
            return null;
        }
        Datum kind = property.member("kind");
        if (kind == null || property.member("id") == null) {
            throw refusal("'property' needs an 'id' and a 'kind'");
        }
        return new StoredRun.Property(
                string(property.member("id"), "id"),
                constant(Goal.Kind.values(), kind, "kind"),
                string(property.member("text"), "text"));
    }

    private OptionalInt loopStart(int stepCount) {
        Datum start = field("loop_start");
        return start == null ? OptionalInt.empty() : OptionalInt.of(number(start, "loop_start", stepCount) - 1);
    }

    /** Also makes its line the place of the next refusal. */
    private @Nullable Datum field(String key) {
        line = lines.getOrDefault(key, 1);
        return fields.get(key);
    }

    private String string(@Nullable Datum value, String key) {
        require(value == null || value.kind() == Datum.Kind.STRING, "'" + key + "' must be a string");
        return value == null ? "" : value.text();
    }

    private int number(Datum value, String key, int most) {
        require(
                value.kind() == Datum.Kind.WORD
                        && value.text().matches("[1-9][0-9]{0,9}")
                        && Long.parseLong(value.text()) <= most,
                "'" + key + "' must be a whole number from 1 to " + most);
        return Integer.parseInt(value.text());
    }

    private <E extends Enum<E>> E constant(E[] constants, Datum value, String key) {
        List<String> names = Stream.of(constants).map(JsonOutput::spelling).toList();
        require(names.contains(value.text()), "'" + key + "' must be one of " + Spelling.list(names));
        return constants[names.indexOf(value.text())];
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw refusal(otherwise);
        }
    }

    private Rejection refusal(String cause) {
        return JsonData.refusal(path + ":" + line, cause);
    }
}
