package dev.everypath.cli.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** A way in which people save a file, or a place where they use it. */
enum Saving {
    CLEAN,
    BOM,
    CRLF,
    UTF16_WINDOWS,
    UTF16_BIG_ENDIAN,
    LATIN1,
    LATIN1_COMMENT_IN_UTF8,
    TABS,
    NO_FINAL_NEWLINE,
    NON_ASCII_PATH,
    UPPER_CASE_EXTENSION,
    TURKISH,
    GERMAN;

    /** Stands in the comments of each text. */
    static final String REMARK = "déjà vu";

    private static final String MARK = Character.toString(0xFEFF);

    byte[] bytes(String text) {
        return switch (this) {
            case BOM -> (MARK + text).getBytes(UTF_8);
            case CRLF -> text.replace("\n", "\r\n").getBytes(UTF_8);
            case UTF16_WINDOWS -> (MARK + text.replace("\n", "\r\n")).getBytes(UTF_16LE);
            case UTF16_BIG_ENDIAN -> (MARK + text).getBytes(UTF_16BE);
            case LATIN1 -> text.getBytes(ISO_8859_1);
            case LATIN1_COMMENT_IN_UTF8 ->
                bytewise(MARK + text).replace(bytewise(REMARK), REMARK).getBytes(ISO_8859_1);
            case TABS -> text.replace("  ", "\t").getBytes(UTF_8);
            case NO_FINAL_NEWLINE -> text.stripTrailing().getBytes(UTF_8);
            default -> text.getBytes(UTF_8);
        };
    }

    String folder() {
        return this == NON_ASCII_PATH ? "Meine Modelle ü 模型" : "models";
    }

    String name(String file) {
        int dot = file.lastIndexOf('.');
        return this == UPPER_CASE_EXTENSION
                ? file.substring(0, dot) + file.substring(dot).toUpperCase(Locale.ROOT)
                : file;
    }

    Locale locale() {
        return Locale.forLanguageTag(this == TURKISH ? "tr-TR" : this == GERMAN ? "de-DE" : "en-US");
    }

    private static String bytewise(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
