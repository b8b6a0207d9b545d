package dev.everypath.frontends.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a file's encoding from its bytes, which are more often right than what the file says about itself. */
final class Encodings {
    static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char REPLACEMENT = 0xFFFD;

    private Encodings() {}

    static String decode(byte[] bytes) {
        String text = wideEncoding(bytes).map(wide -> new String(bytes, wide)).orElseGet(() -> decodeNarrow(bytes));
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** UTF-16 and UTF-32 show by a byte order mark, or by the zeros in a first character that is ASCII. */
    static Optional<Charset> wideEncoding(byte[] bytes) {
        if (bytes.length < 4) {
            return Optional.empty();
        }
        if (bytes[0] == 0 && bytes[1] == 0) {
            return Optional.of(Charset.forName("UTF-32BE"));
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return Optional.of(UTF_16BE);
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return Optional.of(bytes[2] == 0 && bytes[3] == 0 ? Charset.forName("UTF-32LE") : UTF_16LE);
        }
        return Optional.empty();
    }

    private static String decodeNarrow(byte[] bytes) {
        // The strict decoder takes two more bytes for each one, which matters for a large file.
        String lenient = new String(bytes, UTF_8);
        if (lenient.indexOf(REPLACEMENT) < 0) {
            return lenient;
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return declaredEncoding(bytes)
                    .map(declared -> new String(bytes, declared))
                    .orElseGet(() -> TextStream.decode(bytes));
        }
    }

    private static Optional<Charset> declaredEncoding(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1);
        Matcher declared = Pattern.compile("(?i)<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf|us-ascii)([a-z][\\w.-]*)")
                .matcher(start);
        boolean usable = declared.find() && Charset.isSupported(declared.group(1));
        return usable ? Optional.of(Charset.forName(declared.group(1))) : Optional.empty();
    }
}
