package dev.everypath.frontends.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextStreamTest {
    /** Long enough for a character to lie across the end of a buffer. */
    private static final String TEXT = "{Zoë für 5 €}".repeat(10_000);

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void readsEachEncodingWithOrWithoutGzip(String encoding) throws IOException {
        byte[] bytes = TEXT.getBytes(Charset.forName(encoding));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        }

        assertThat(read(bytes)).isEqualTo(TEXT);
        assertThat(read(packed.toByteArray())).isEqualTo(TEXT);
    }

    @Test
    void aLastCharacterThatIsCutShortEndsIt() throws IOException {
        assertThat(read(new byte[] {'a', (byte) 0xC3})).isEqualTo("aÃ");
        assertThat(read(new byte[0])).isEmpty();
    }

    private static String read(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        TextStream.of(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }
}
