package dev.everypath.frontends.internal.listing;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction, with its fields in order. Equal fields make equal objects. */
public record JsonObject(Map<String, Object> fields) {
    public JsonObject() {
        this(new LinkedHashMap<>());
    }

    /** Adds a scalar, an enum constant, an origin, an object, fields that write themselves, or a list of such. */
    public JsonObject put(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** As {@link #put}, but leaves out what is null, false or empty. */
    public JsonObject putAny(String name, @Nullable Object value) {
        boolean nothing = value == null || value.equals(false) || value.equals("") || value.equals(List.of());
        return nothing ? this : put(name, Objects.requireNonNull(value));
    }

    public void writeFields(JsonGenerator json) throws IOException {
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeFieldName(field.getKey());
            write(field.getValue(), json);
        }
    }

    public static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof JsonObject object) {
            json.writeStartObject();
            object.writeFields(json);
            json.writeEndObject();
        } else if (value instanceof JsonOutput.Fields streamed) {
            json.writeStartObject();
            streamed.writeTo(json);
            json.writeEndObject();
        } else if (value instanceof List<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                write(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof Origin origin) {
            write(
                    new JsonObject()
                            .putAny("file", origin.file())
                            .putAny("line", origin.line() > 0 ? origin.line() : null)
                            .putAny("name", origin.name()),
                    json);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), json);
        } else {
            json.writeObject(value instanceof Enum<?> constant ? JsonOutput.spelling(constant) : value);
        }
    }
}
