package dev.everypath.frontends.internal.source;

/** Shows a place in one line of a user's text. */
public final class Caret {
    private static final int CONTEXT = 60;

    private Caret() {}

    /** Two indented lines: the text around a place, given in code points from 0, and a caret under it. */
    public static String under(String line, int at) {
        int length = line.codePointCount(0, line.length());
        int from = Math.max(0, at - CONTEXT);
        int to = Math.min(length, at + CONTEXT);
        StringBuilder excerpt = new StringBuilder(from > 0 ? "  ..." : "  ");
        String caret = " ".repeat(excerpt.length() + at - from) + "^";
        line.substring(line.offsetByCodePoints(0, from), line.offsetByCodePoints(0, to))
                .codePoints()
                .forEach(point -> excerpt.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return excerpt + (to < length ? "...\n" : "\n") + caret;
    }
}
