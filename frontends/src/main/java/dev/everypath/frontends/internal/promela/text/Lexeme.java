package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One word, and where the user wrote it. A word that a macro made stands where the macro was used.
 *
 * @param expansion the use of a macro that made it, if one did
 * @param inlineUse the name of the outermost inline that it came from, where that is used
 */
public record Lexeme(
        Kind kind,
        String text,
        Source source,
        int offset,
        int line,
        Gap gap,
        @Nullable Expansion expansion,
        @Nullable Lexeme inlineUse) {

    /** What sort of word it is. */
    public enum Kind {
        NAME,
        /** The name of a macro that was met inside its own expansion, and is never expanded. */
        SPENT_NAME,
        NUMBER,
        CHARACTER,
        STRING,
        SYMBOL,
        END
    }

    /** What came before it. */
    public enum Gap {
        NONE,
        SPACE,
        /** A line end inside a comment or after a backslash, which does not end a directive. */
        SOFT_LINE,
        LINE;

        public boolean isLineEnd() {
            return this == SOFT_LINE || this == LINE;
        }
    }

    /** One use of a macro, as written. It is compared by identity. */
    public static final class Expansion {
        private final String text;
        private int size;

        Expansion(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }

        /** How many words it came to. */
        public int size() {
            return size;
        }

        void count() {
            size++;
        }
    }

    public boolean is(String word) {
        return text.equals(word);
    }

    public boolean isName() {
        return kind == Kind.NAME || kind == Kind.SPENT_NAME;
    }

    public Origin origin() {
        return new Origin(source.path(), line, "");
    }

    public Problem problem(String kind, String cause) {
        return new Problem(kind, this, cause);
    }

    /** Another word at this place. */
    public Lexeme as(Kind otherKind, String otherText) {
        return new Lexeme(otherKind, otherText, source, offset, line, gap, expansion, inlineUse);
    }

    public Lexeme after(Gap otherGap) {
        return otherGap == gap ? this : new Lexeme(kind, text, source, offset, line, otherGap, expansion, inlineUse);
    }

    /** This word, standing where another does. */
    Lexeme at(Lexeme place, Gap otherGap, @Nullable Expansion from) {
        return new Lexeme(kind, text, place.source, place.offset, place.line, otherGap, from, inlineUse);
    }

    /** This word, as part of one use of an inline. */
    Lexeme within(Lexeme use) {
        return new Lexeme(
                kind, text, source, offset, line, gap, expansion, use.inlineUse == null ? use : use.inlineUse);
    }

    /** Words on one line, spaced as they were written. */
    public static String join(List<Lexeme> words) {
        StringBuilder text = new StringBuilder();
        for (Lexeme word : words) {
            text.append(word.gap == Gap.NONE || text.length() == 0 ? "" : " ").append(word.text);
        }
        return text.toString();
    }
}
