package dev.everypath.frontends.internal.page;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every string a text: no markup survives in the JSON, and a character that is invisible or turns the writing
 * direction round is spelled out for the reader.
 */
final class InertText extends CharacterEscapes {
    private static final String MARKUP = "<>&";

    @Override
    public int[] getEscapeCodesForAscii() {
        int[] codes = standardAsciiEscapesForJSON();
        for (int c = 0; c < codes.length; c++) {
            if (isUnseen(c)) {
                codes[c] = ESCAPE_CUSTOM;
            } else if (MARKUP.indexOf(c) >= 0) {
                codes[c] = ESCAPE_STANDARD;
            }
        }
        return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
        if (!isUnseen(c)) {
            return null;
        }
        return new SerializedString(
                switch (c) {
                    case '\t' -> " ";
                    case '\n' -> "\\\\n";
                    default -> String.format(Locale.ROOT, "\\\\u%04x", c);
                });
    }

    private static boolean isUnseen(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
