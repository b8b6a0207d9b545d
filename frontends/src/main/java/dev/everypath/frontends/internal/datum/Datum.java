package dev.everypath.frontends.internal.datum;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A value as a tree, whether a model printed it, JSON carried it or a Java object gave it.
 *
 * @param text that of a word or a string; the name of a record, if it is known
 * @param keys those of a map, or the names of a record's fields; one for each part
 */
public record Datum(Kind kind, String text, List<Datum> keys, List<Datum> parts) {
    public static final Datum NULL = word("null");

    /** How a value is made. */
    public enum Kind {
        /** A number, a boolean, the name of a constant, or null. */
        WORD,
        STRING,
        SEQUENCE,
        /** A collection without an order. */
        BAG,
        MAP,
        RECORD
    }

    public static Datum word(String text) {
        return new Datum(Kind.WORD, text, List.of(), List.of());
    }

    public static Datum string(String text) {
        return new Datum(Kind.STRING, text, List.of(), List.of());
    }

    public static Datum sequence(List<Datum> elements) {
        return new Datum(Kind.SEQUENCE, "", List.of(), elements);
    }

    public static Datum bag(List<Datum> elements) {
        return new Datum(Kind.BAG, "", List.of(), elements);
    }

    public static Datum map(List<Datum> keys, List<Datum> values) {
        return new Datum(Kind.MAP, "", keys, values);
    }

    /** What JSON calls an object. */
    public static Datum object(Map<String, Datum> members) {
        return map(members.keySet().stream().map(Datum::string).toList(), List.copyOf(members.values()));
    }

    public boolean isScalar() {
        return kind == Kind.WORD || kind == Kind.STRING;
    }

    /** The field or the entry that is called so; null if there is none. */
    public @Nullable Datum member(String name) {
        for (int i = 0; i < keys.size(); i++) {
            if (keys.get(i).isScalar() && keys.get(i).text.equals(name)) {
                return parts.get(i);
            }
        }
        return null;
    }

    /** As a model prints it. */
    @Override
    public String toString() {
        return switch (kind) {
            case WORD -> text;
            case STRING -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            case SEQUENCE, RECORD -> joined(text + "[", "]");
            case BAG, MAP -> joined("{", "}");
        };
    }

    private String joined(String open, String close) {
        StringJoiner all = new StringJoiner(", ", open, close);
        for (int i = 0; i < parts.size(); i++) {
            all.add((keys.isEmpty() ? "" : keys.get(i) + "=") + parts.get(i));
        }
        return all.toString();
    }
}
