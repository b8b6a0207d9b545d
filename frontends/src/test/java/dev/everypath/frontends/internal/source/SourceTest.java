package dev.everypath.frontends.internal.source;

import static dev.everypath.frontends.internal.Checks.source;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void readsUnicodeWithOrWithoutAMark(String encoding) {
        for (String mark : List.of("", Character.toString(0xFEFF))) {
            byte[] bytes = (mark + "<größe>\r\n€\r").getBytes(Charset.forName(encoding));
            assertThat(source("f", bytes).text()).isEqualTo("<größe>\n€\n");
        }
    }

    @Test
    void readsOlderEncodings() {
        String cyrillic = "<?xml version='1.0' encoding='KOI8-R'?><сеть/>";
        assertThat(source("f", cyrillic.getBytes(Charset.forName("KOI8-R"))).text())
                .isEqualTo(cyrillic);
        assertThat(source("f", "größe €".getBytes(Charset.forName("windows-1252")))
                        .text())
                .isEqualTo("größe €");
    }

    @Test
    void aStrayByteLeavesTheRestOfUtf8AsItIs() {
        byte[] bytes = "größe // caf?".getBytes(UTF_8);
        bytes[bytes.length - 1] = (byte) 0xE9;

        assertThat(source("f", bytes).text()).isEqualTo("größe // café");
    }

    @Test
    void namesTheLimitThatAJsonNumberPasses() {
        assertThatThrownBy(() -> JsonReader.read(source("f", "1".repeat(1001))))
                .hasMessageContainingAll("f:1:", "past a limit on JSON", "(1001) exceeds the maximum allowed (1000)");
    }

    @Test
    void hashesTheStoredBytes() {
        assertThat(source("f", "abc").sha256()).startsWith("ba7816bf8f01cfea");
        assertThat(source("f", "a\r\n").sha256())
                .isNotEqualTo(source("f", "a\n").sha256());
    }

    @Test
    void refusesWhatItCannotRead(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.pnml");
        assertThatThrownBy(() -> Source.read(huge)).hasMessage(huge + ": there is no such file");
        assertThatThrownBy(() -> Source.read(folder)).hasMessageContaining("is a folder");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Source.MAX_BYTES + 1L);
        }
        assertThatThrownBy(() -> Source.read(huge)).hasMessageContaining("over 64 MiB");
    }

    @Test
    void readsNoEntityOfADtd(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "7");
        for (String value : List.of("SYSTEM '" + other.toUri() + "'", "'7'")) {
            Source xml = source("f.xml", "<!DOCTYPE a [<!ENTITY e " + value + ">]>\n<a>&e;</a>");
            assertThatThrownBy(() -> XmlReader.read(xml)).hasMessageStartingWith("f.xml:1:1: DTDs are not read");
        }
        String absentDtd = "<!DOCTYPE a SYSTEM '" + folder.resolve("absent.dtd").toUri() + "'><a>&lt;</a>";
        assertThat(XmlReader.read(source("f.xml", absentDtd)).text()).isEqualTo("<");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> XmlReader.read(source("f", "<a>".repeat(50_000))))
                .hasMessageContaining("1000 deep");
        assertThatThrownBy(() -> JsonReader.read(source("f", "[".repeat(50_000))))
                .hasMessageContaining("100 deep");
    }

    @Test
    void everyTruncatedFileGetsALocatedError() {
        String xml =
                "<?xml version='1.0'?>\n<!-- c --><!DOCTYPE a SYSTEM 'a.dtd'><a b='1'>\n <c>&amp;<![CDATA[x]]></c></a>";
        String json = "{\"a\": [1, true, {\"b\": \"\\n\"}],\n \"c\": null}";
        for (int length = 0; length < xml.length(); length++) {
            Source cut = source("f", xml.substring(0, length));
            assertThatThrownBy(() -> XmlReader.read(cut)).hasMessageMatching("(?s)f:\\d+:\\d+: .*");
        }
        for (int length = 0; length < json.length(); length++) {
            Source cut = source("f", json.substring(0, length));
            assertThatThrownBy(() -> JsonReader.read(cut))
                    .hasMessageMatching("(?s)f:\\d+:\\d+: .*")
                    .hasMessageNotContaining("Source:");
        }
    }
}
