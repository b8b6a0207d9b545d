package dev.everypath.mcp.internal.framac;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Looks at the words of C and ACSL, without parsing them. */
final class CText {
    private static final Pattern WORD = Pattern.compile("(?<![\\w\\\\])[A-Za-z_]\\w*");
    private static final Pattern VARIABLE = Pattern.compile("(?<![\\w\\\\.]|->)[A-Za-z_]\\w*");
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** A comment or a literal: from its first character to just past its last. */
    record Span(int start, int end) {}

    private CText() {}

    static String oneLine(String text) {
        return BLANKS.matcher(text).replaceAll(" ").strip();
    }

    static Set<String> words(String text) {
        return matches(WORD, text);
    }

    /** The words that are no fields. */
    static Set<String> variables(String text) {
        return matches(VARIABLE, text);
    }

    /** With blanks in the place of comments and literals. Offsets and lines stay as they are. */
    static String masked(String text) {
        StringBuilder masked = new StringBuilder(text);
        for (Span span : spans(text)) {
            for (int i = span.start(); i < span.end(); i++) {
                if (!isLineEnd(text.charAt(i))) {
                    masked.setCharAt(i, ' ');
                }
            }
        }
        return masked.toString();
    }

    static List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            char first = text.charAt(at);
            int end = at;
            if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                end = close < 0 ? text.length() : close + 2;
            } else if (text.startsWith("//", at)) {
                end = endOf(text, at, '\n');
            } else if (first == '"' || first == '\'') {
                end = endOf(text, at, first);
            }
            if (end > at) {
                spans.add(new Span(at, end));
            }
            at = Math.max(end, at + 1);
        }
        return spans;
    }

    static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    private static int endOf(String text, int start, char closer) {
        int at = start + 1;
        while (at < text.length() && !isLineEnd(text.charAt(at))) {
            if (text.charAt(at) == closer) {
                return at + 1;
            }
            at += text.startsWith("\\\r\n", at) ? 3 : text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static Set<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
