package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The layout of every JSON document that we write: one object, indented by two spaces, and a final line break. */
public final class JsonOutput {
    /** Writes the fields of the document's object. */
    public interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private JsonOutput() {}

    public static void write(Writer out, Fields fields) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        try {
            JsonGenerator json = new JsonFactory()
                    .setStreamWriteConstraints(StreamWriteConstraints.builder()
                            .maxNestingDepth(Integer.MAX_VALUE)
                            .build())
                    .createGenerator(out);
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
            json.writeRaw('\n');
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How documents spell a constant. */
    public static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** How documents spell an outcome, as in {@code invalid-model}. */
    static String hyphenated(Enum<?> constant) {
        return spelling(constant).replace('_', '-');
    }

    public static void writeTexts(JsonGenerator json, String field, List<String> texts) throws IOException {
        json.writeFieldName(field);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    static void writeUnlessEmpty(JsonGenerator json, String field, List<String> texts) throws IOException {
        if (!texts.isEmpty()) {
            writeTexts(json, field, texts);
        }
    }

    static void writeUnlessEmpty(JsonGenerator json, String field, @Nullable String text) throws IOException {
        if (text != null && !text.isEmpty()) {
            json.writeStringField(field, text);
        }
    }
}
