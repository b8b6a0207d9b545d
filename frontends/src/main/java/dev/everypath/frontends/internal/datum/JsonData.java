package dev.everypath.frontends.internal.datum;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.JsonReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads values from JSON that is too long to hold as a whole, and writes them. */
public final class JsonData {
    private static final int DEEPEST = 100;
    private static final JsonFactory STRICT = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();
    private static final Pattern LITERAL =
            Pattern.compile("true|false|null|-?(0|[1-9][0-9]{0,99})(\\.[0-9]{1,99})?([eE][-+]?[0-9]{1,9})?");

    private JsonData() {}

    public static JsonParser parser(Reader text) throws IOException {
        return STRICT.createParser(text);
    }

    public static JsonParser parser(String text) throws IOException {
        return STRICT.createParser(text);
    }

    /** The value that begins at the current token. */
    public static Datum read(JsonParser json) throws IOException {
        JsonToken token = json.currentToken();
        if (token == null) {
            throw new JsonParseException(json, "it ends too soon");
        } else if (!token.isStructStart()) {
            return token == JsonToken.VALUE_STRING ? Datum.string(json.getText()) : Datum.word(json.getText());
        }
        List<Datum> keys = new ArrayList<>();
        List<Datum> parts = new ArrayList<>();
        while (json.nextToken() != (token == JsonToken.START_ARRAY ? JsonToken.END_ARRAY : JsonToken.END_OBJECT)) {
            if (token == JsonToken.START_OBJECT) {
                keys.add(Datum.string(json.currentName()));
                json.nextToken();
            }
            parts.add(read(json));
        }
        return token == JsonToken.START_ARRAY ? Datum.sequence(parts) : Datum.map(keys, parts);
    }

    public static String text(Datum value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = STRICT.createGenerator(text)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException("the text is in memory", e);
        }
        return text.toString();
    }

    private static void write(Datum value, JsonGenerator json) throws IOException {
        if (value.kind() == Datum.Kind.WORD && LITERAL.matcher(value.text()).matches()) {
            json.writeRawValue(value.text());
        } else if (value.isScalar()) {
            json.writeString(value.text());
        } else if (value.kind() == Datum.Kind.MAP || value.kind() == Datum.Kind.RECORD) {
            json.writeStartObject();
            for (int i = 0; i < value.parts().size(); i++) {
                json.writeFieldName(value.keys().get(i).text());
                write(value.parts().get(i), json);
            }
            json.writeEndObject();
        } else {
            json.writeStartArray();
            for (Datum part : value.parts()) {
                write(part, json);
            }
            json.writeEndArray();
        }
    }

    /** The refusal of a file that is not JSON, at the place where the parser saw that. */
    public static Rejection refusal(String path, JsonParser json, JsonProcessingException failure) {
        JsonLocation at = failure.getLocation() == null ? json.currentLocation() : failure.getLocation();
        return refusal(path + ":" + at.getLineNr() + ":" + at.getColumnNr(), JsonReader.complaint(failure));
    }

    public static Rejection refusal(String place, String cause) {
        return new Rejection("schema", place, place + ": " + cause);
    }
}
