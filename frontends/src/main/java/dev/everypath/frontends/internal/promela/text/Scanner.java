package dev.everypath.frontends.internal.promela.text;

import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts a file into words. It refuses only an unclosed comment: skipped text may hold anything. */
final class Scanner {
    private static final Set<String> PAIRS =
            Set.of("::", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "!!", "??", "..", "##");

    private final Source source;
    private final String text;
    private int position;
    private int line = 1;
    private @Nullable Lexeme peeked;

    Scanner(Source source) {
        this.source = source;
        this.text = source.text();
    }

    Source source() {
        return source;
    }

    Lexeme peek() {
        if (peeked == null) {
            peeked = scan();
        }
        return peeked;
    }

    /** The next word; at the end of the file, a word of kind {@code END} for ever. */
    Lexeme next() {
        Lexeme word = peek();
        peeked = null;
        return word;
    }

    /** The rest of a directive. */
    List<Lexeme> restOfLine() {
        List<Lexeme> words = new ArrayList<>();
        while (peek().kind() != Lexeme.Kind.END && peek().gap() != Lexeme.Gap.LINE) {
            Lexeme word = next();
            words.add(word.gap() == Lexeme.Gap.SOFT_LINE ? word.after(Lexeme.Gap.SPACE) : word);
        }
        return words;
    }

    private Lexeme scan() {
        Lexeme.Gap gap = skipGap();
        int start = position;
        if (start == text.length()) {
            return new Lexeme(
                    Lexeme.Kind.END, "", source, text.stripTrailing().length(), line, Lexeme.Gap.LINE, null, null);
        }
        int startLine = line;
        Lexeme.Kind kind = skipWord();
        return new Lexeme(
                kind, text.substring(start, position).replace("\\\n", ""), source, start, startLine, gap, null, null);
    }

    private Lexeme.Kind skipWord() {
        char first = text.charAt(position);
        if (isWordCharacter(first)) {
            while (position < text.length() && isWordCharacter(text.charAt(position))) {
                position++;
            }
            return first <= '9' ? Lexeme.Kind.NUMBER : Lexeme.Kind.NAME;
        }
        if ((first == '"' || first == '\'') && skipQuoted(first)) {
            return first == '"' ? Lexeme.Kind.STRING : Lexeme.Kind.CHARACTER;
        }
        if (text.startsWith("...", position) || text.startsWith("-->", position)) {
            position += 3;
        } else if (position + 2 <= text.length() && PAIRS.contains(text.substring(position, position + 2))) {
            position += 2;
        } else {
            position += Character.charCount(text.codePointAt(position));
        }
        return Lexeme.Kind.SYMBOL;
    }

    private boolean skipQuoted(char quote) {
        int limit = quote == '"' ? text.length() : Math.min(text.length(), position + 4);
        int lines = 0;
        for (int at = position + 1; at < limit && text.charAt(at) != '\n'; at++) {
            if (text.charAt(at) == quote) {
                position = at + 1;
                line += lines;
                return true;
            }
            if (text.charAt(at) == '\\') {
                lines += text.startsWith("\n", ++at) ? 1 : 0;
            }
        }
        return false;
    }

    private Lexeme.Gap skipGap() {
        int start = position;
        int startLine = line;
        boolean newLine = position == 0;
        while (position < text.length()) {
            char next = text.charAt(position);
            if (next == '\n') {
                newLine = true;
                skipTo(position + 1);
            } else if (Character.isWhitespace(next) || next == '\u00a0') {
                position++;
            } else if (next == '\\' && spliceEnd(position) > 0) {
                skipTo(spliceEnd(position));
            } else if (text.startsWith("/*", position)) {
                skipBlockComment();
            } else if (text.startsWith("//", position)) {
                while (position < text.length() && text.charAt(position) != '\n') {
                    skipTo(text.startsWith("\\\n", position) ? position + 2 : position + 1);
                }
            } else {
                break;
            }
        }
        if (newLine || line > startLine) {
            return newLine ? Lexeme.Gap.LINE : Lexeme.Gap.SOFT_LINE;
        }
        return position > start ? Lexeme.Gap.SPACE : Lexeme.Gap.NONE;
    }

    /** Where the next line starts, if only blanks follow this backslash on its own; else 0. */
    private int spliceEnd(int backslash) {
        int at = backslash + 1;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return text.startsWith("\n", at) ? at + 1 : 0;
    }

    private void skipBlockComment() {
        int end = text.indexOf("*/", position + 2);
        if (end < 0) {
            throw new Lexeme(Lexeme.Kind.SYMBOL, "/*", source, position, line, Lexeme.Gap.NONE, null, null)
                    .problem(Problem.SYNTAX, "this comment is never closed");
        }
        skipTo(end + 2);
    }

    private void skipTo(int end) {
        for (; position < end; position++) {
            line += text.charAt(position) == '\n' ? 1 : 0;
        }
    }

    private static boolean isWordCharacter(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
