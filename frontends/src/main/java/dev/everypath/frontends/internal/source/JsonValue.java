package dev.everypath.frontends.internal.source;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value in a JSON file, with accessors that refuse any other type at the right place.
 *
 * @param path the way to it from the root, such as {@code places[0].initial}; {@code $} for the root
 * @param token the token that it starts with
 * @param text a scalar as it is written, without quotes
 */
public record JsonValue(
        Source source,
        String path,
        int offset,
        int line,
        JsonToken token,
        String text,
        Map<String, JsonValue> members,
        List<JsonValue> elements) {

    /** Requires an object with none but these keys. */
    public void allowOnly(List<String> keys) {
        expect(token == JsonToken.START_OBJECT, "an object");
        members.forEach((key, value) -> {
            if (!keys.contains(key)) {
                String hint = Spelling.didYouMean(key, keys);
                throw value.reject("unknown key '" + key + "'"
                        + (hint.isEmpty() ? "; the keys are " + Spelling.list(keys) : hint));
            }
        });
    }

    public Optional<JsonValue> optional(String key) {
        return Optional.ofNullable(members.get(key));
    }

    public JsonValue required(String key) {
        expect(token == JsonToken.START_OBJECT, "an object");
        return optional(key).orElseThrow(() -> reject("'" + key + "' is missing"));
    }

    public List<JsonValue> asArray() {
        expect(token == JsonToken.START_ARRAY, "an array");
        return elements;
    }

    public String asString() {
        expect(token == JsonToken.VALUE_STRING, "a string");
        return text;
    }

    public boolean asBoolean() {
        expect(token.isBoolean(), "true or false");
        return token == JsonToken.VALUE_TRUE;
    }

    public int asInt(int min, int max) {
        long value = token == JsonToken.VALUE_NUMBER_INT && text.length() < 18 ? Long.parseLong(text) : Long.MIN_VALUE;
        expect(value >= min && value <= max, "a whole number from " + min + " to " + max);
        return (int) value;
    }

    public long asLong() {
        boolean fits = token == JsonToken.VALUE_NUMBER_INT && new BigInteger(text).bitLength() < Long.SIZE;
        expect(fits, "a whole number of at most 64 bits");
        return Long.parseLong(text);
    }

    public Rejection reject(String cause) {
        return new Rejection("schema", path, source.describe(offset, path + ": " + cause));
    }

    private void expect(boolean met, String expected) {
        if (!met) {
            String found = switch (token) {
                case START_OBJECT -> "an object";
                case START_ARRAY -> "an array";
                case VALUE_STRING -> "a string";
                default -> text;
            };
            throw reject("expected " + expected + ", but found " + found);
        }
    }
}
