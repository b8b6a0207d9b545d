package dev.everypath.frontends.internal.export;

import dev.everypath.frontends.internal.report.Printable;

/** Keeps a model's names and values text, in documents that other programs parse. */
public final class Markup {
    private Markup() {}

    /** One line, with a visible escape for each character that XML forbids or that UTF-8 cannot carry. */
    public static String line(String text) {
        return lines(Printable.line(text));
    }

    /** As {@link #line}, for text whose line breaks are meant. */
    public static String lines(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        Printable.lines(text).codePoints().forEach(point -> {
            if (Character.getType(point) == Character.SURROGATE || point == 0xFFFE || point == 0xFFFF) {
                safe.append("\\u").append(Integer.toHexString(point));
            } else {
                safe.appendCodePoint(point);
            }
        });
        return safe.toString();
    }

    /** For the content of an element, or for an attribute in double quotes if the text is one line. */
    public static String xml(String text) {
        return lines(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
