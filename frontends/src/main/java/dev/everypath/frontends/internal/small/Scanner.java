package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** A place in a text that moves forward. It rests on the start of a token, where an error should point. */
final class Scanner {
    static final int MAX_DEPTH = Formula.MAX_HEIGHT;

    private static final int LONGEST_QUOTED = 40;

    private final Source source;
    private final String text;
    private final boolean crossesLines;
    private int at;
    private int tokenEnd;
    private int depth;
    private int line = 1;
    private int lineCountedTo;

    Scanner(Source source) {
        this(source, true);
    }

    /** Without {@code crossesLines}, the end of a line is a token. */
    Scanner(Source source, boolean crossesLines) {
        this.source = source;
        this.text = source.text();
        this.crossesLines = crossesLines;
        moveTo(0);
    }

    static boolean isSpace(int c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }

    static boolean isInvisible(int c) {
        return Character.isSpaceChar(c) || Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    }

    static boolean isLowerCase(int c) {
        return c >= 'a' && c <= 'z';
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    int offset() {
        return at;
    }

    int line() {
        for (; lineCountedTo < at; lineCountedTo++) {
            line += text.charAt(lineCountedTo) == '\n' ? 1 : 0;
        }
        return line;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean sees(String token) {
        return text.startsWith(token, at);
    }

    boolean sees(IntPredicate first) {
        return !atEnd() && first.test(text.charAt(at));
    }

    /** Whether these are the next two tokens. */
    boolean seesBefore(String token, String following) {
        return sees(token) && text.startsWith(following, afterSpace(at + token.length()));
    }

    boolean accept(String token) {
        boolean found = sees(token);
        if (found) {
            moveTo(at + token.length());
        }
        return found;
    }

    /** Takes a word, unless it is only the start of a longer one. */
    boolean acceptWord(String word, IntPredicate letters) {
        int end = at + word.length();
        return (end >= text.length() || !letters.test(text.charAt(end))) && accept(word);
    }

    void expect(String token) {
        if (!accept(token)) {
            throw expected("'" + token + "'");
        }
    }

    /** Takes as many of these characters as there are, which may be none. */
    String run(IntPredicate letters) {
        String run = text.substring(at, endOfRun(letters));
        if (!run.isEmpty()) {
            moveTo(at + run.length());
        }
        return run;
    }

    /** Takes one or more of these characters; {@code what} is how an error calls them. */
    String word(IntPredicate letters, String what) {
        if (!sees(letters)) {
            throw expected(what);
        }
        return run(letters);
    }

    /** Reads items with commas between them, up to and including the closing token, and says whether there were any. */
    boolean list(String close, Runnable item) {
        if (accept(close)) {
            return false;
        }
        do {
            item.run();
        } while (accept(","));
        if (!accept(close)) {
            throw expected("',' or '" + close + "'");
        }
        return true;
    }

    /** Passes over comments that run from this mark to the end of their line. */
    void skipComments(String mark) {
        while (sees(mark)) {
            moveTo(endOfRun(c -> c != '\n'));
        }
    }

    /** Reads something that can hold another of its kind. */
    <T> T nested(Supplier<T> inner) {
        if (++depth > MAX_DEPTH) {
            throw tooDeep(at);
        }
        T read = inner.get();
        depth--;
        return read;
    }

    /** What has been read since an offset, on one line. */
    String textFrom(int start) {
        return text.substring(start, tokenEnd).replaceAll("\\s+", " ");
    }

    Rejection expected(String what) {
        return expected(what, "");
    }

    /** With a hint, which starts with its own punctuation. */
    Rejection expected(String what, String hint) {
        return malformed(atEnd() ? tokenEnd : at, "expected " + what + ", but found " + found() + hint);
    }

    Rejection malformed(int offset, String cause) {
        return source.reject("syntax", offset, cause);
    }

    Rejection meaningless(int offset, String cause) {
        return source.reject("semantic", offset, cause);
    }

    Rejection tooDeep(int offset) {
        return malformed(offset, "this is nested more than " + MAX_DEPTH + " deep, which is the limit");
    }

    static String quote(String word) {
        return "'" + Wording.shorten(word, LONGEST_QUOTED) + "'";
    }

    private String found() {
        if (atEnd()) {
            return "the end of the text";
        }
        int next = text.codePointAt(at);
        if (next == '\n') {
            return "the end of the line";
        } else if (next < ' ' || next > '~') {
            return Spelling.character(next);
        }
        return quote(text.substring(at, Math.max(at + 1, endOfRun(c -> c == '_' || Character.isLetterOrDigit(c)))));
    }

    private int endOfRun(IntPredicate letters) {
        int end = at;
        while (end < text.length() && letters.test(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private void moveTo(int end) {
        tokenEnd = end;
        at = afterSpace(end);
    }

    private int afterSpace(int from) {
        int end = from;
        while (end < text.length() && isSpace(text.charAt(end)) && (crossesLines || text.charAt(end) != '\n')) {
            end++;
        }
        return end;
    }
}
