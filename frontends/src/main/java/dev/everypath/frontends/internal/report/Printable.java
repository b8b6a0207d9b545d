package dev.everypath.frontends.internal.report;

import java.util.HexFormat;

/** Keeps users' text from steering a terminal: control characters become visible escapes. */
public final class Printable {
    private Printable() {}

    /** Text that must stay on one line. */
    public static String line(String text) {
        return lines(text).replace("\n", "\\n");
    }

    /** Text whose line breaks are meant. */
    public static String lines(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                safe.append(' ');
            } else if (c != '\n' && (Character.isISOControl(c) || changesLayout(c))) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Unicode's line separators, and its overrides of the writing direction. */
    private static boolean changesLayout(char c) {
        return (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
