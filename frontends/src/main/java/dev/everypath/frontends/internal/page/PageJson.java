package dev.everypath.frontends.internal.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes records as the JSON that the page's scripts read; {@code types.js} describes the same records. */
public final class PageJson {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            List<Method> accessors = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            return accessors;
        }
    };

    private PageJson() {}

    /** The text can stand inside a script element. It leaves the writer open. */
    public static void write(Record data, Writer out) throws IOException {
        JsonFactory factory = new JsonFactoryBuilder()
                .characterEscapes(new InertText())
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(out)) {
            value(data, json);
        }
    }

    private static void value(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof List<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                value(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof Enum<?> constant) {
            json.writeString(JsonOutput.spelling(constant));
        } else if (value instanceof Record fields) {
            object(fields, json);
        } else {
            json.writeObject(value);
        }
    }

    private static void object(Record fields, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Method accessor : ACCESSORS.get(fields.getClass())) {
            json.writeFieldName(accessor.getName());
            try {
                value(accessor.invoke(fields), json);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot read " + accessor, e);
            }
        }
        json.writeEndObject();
    }
}
