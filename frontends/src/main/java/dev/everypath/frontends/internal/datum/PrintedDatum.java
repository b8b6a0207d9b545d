package dev.everypath.frontends.internal.datum;

import java.util.ArrayList;
import java.util.List;

/** Reads a value back from the way in which models print it. */
public final class PrintedDatum {
    private static final int DEEPEST = 100;
    private static final String MARKS = "[]{}(),=\"";
    private static final String OPTIONAL = "Optional";

    private final String text;
    private int at;
    private boolean failed;

    private PrintedDatum(String text) {
        this.text = text;
    }

    /** Text of any other form is one word. An {@code Optional} is its content, or null. */
    public static Datum read(String text) {
        PrintedDatum reader = new PrintedDatum(text);
        Datum value = reader.value(0);
        reader.skipSpaces();
        return reader.failed || reader.at < text.length() ? Datum.word(text) : value;
    }

    private Datum value(int depth) {
        failed |= depth > DEEPEST;
        if (failed) {
            return Datum.NULL;
        } else if (take('"')) {
            return string();
        } else if (take('\'')) {
            return character();
        } else if (take('[')) {
            return members(Datum.Kind.SEQUENCE, "", ']', depth);
        } else if (take('(')) {
            return members(Datum.Kind.SEQUENCE, "", ')', depth);
        } else if (take('{')) {
            return members(Datum.Kind.BAG, "", '}', depth);
        }
        int start = at;
        while (at < text.length() && MARKS.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at).strip();
        failed |= word.isEmpty();
        if (take('[')) {
            return members(Datum.Kind.RECORD, word, ']', depth);
        }
        return word.equals(OPTIONAL + ".empty") ? Datum.NULL : Datum.word(word);
    }

    private Datum members(Datum.Kind kind, String name, char close, int depth) {
        List<Datum> keys = new ArrayList<>();
        List<Datum> parts = new ArrayList<>();
        if (!take(close)) {
            do {
                Datum first = value(depth + 1);
                if (take('=')) {
                    keys.add(first);
                    parts.add(value(depth + 1));
                } else {
                    parts.add(first);
                }
            } while (!failed && take(','));
            failed |= !take(close);
        }
        if (name.equals(OPTIONAL) && keys.isEmpty() && parts.size() == 1) {
            return parts.get(0);
        }
        Datum.Kind found = kind == Datum.Kind.BAG && !keys.isEmpty() ? Datum.Kind.MAP : kind;
        failed |= keys.size() != (found == Datum.Kind.MAP || found == Datum.Kind.RECORD ? parts.size() : 0);
        return new Datum(found, name, keys, parts);
    }

    private Datum string() {
        StringBuilder content = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' && at + 1 < text.length() ? 1 : 0;
            content.append(text.charAt(at++));
        }
        failed |= !take('"');
        return Datum.string(content.toString());
    }

    private Datum character() {
        int end = text.indexOf('\'', at + 1);
        String written = end < 0 ? "" : text.substring(at, end);
        at = Math.max(at, end + 1);
        if (written.matches("\\\\u\\p{XDigit}{4}")) {
            return Datum.string(Character.toString(Integer.parseInt(written.substring(2), 16)));
        }
        failed |= written.length() != 1;
        return Datum.string(written);
    }

    private boolean take(char mark) {
        skipSpaces();
        boolean isThere = at < text.length() && text.charAt(at) == mark;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private void skipSpaces() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
    }
}
