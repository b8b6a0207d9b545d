package dev.everypath.frontends.internal.datum;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Decides whether a value that was seen outside agrees with a model's. Of a record it may show only some fields. */
public final class Agreement {
    /** The key under which JSON can name the class of a record. */
    private static final String TYPE = "@type";

    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,400}(\\.[0-9]{1,400})?([eE][-+]?[0-9]{1,4})?");

    private Agreement() {}

    public static boolean between(Datum seen, Datum model) {
        if (seen.isScalar()) {
            return ofScalar(seen, model);
        }
        return switch (model.kind()) {
            case WORD -> isNamed(seen, model.text()) && seen.parts().size() == (seen.member(TYPE) == null ? 0 : 1);
            case STRING -> false;
            case RECORD ->
                seen.kind() == Datum.Kind.SEQUENCE ? inOrder(seen.parts(), model.parts()) : ofRecord(seen, model);
            case MAP ->
                model.parts().isEmpty()
                        ? ofCollection(seen, model)
                        : seen.kind() == Datum.Kind.MAP && inAnyOrder(entries(seen), entries(model));
            case SEQUENCE, BAG -> ofCollection(seen, model);
        };
    }

    private static boolean ofScalar(Datum seen, Datum model) {
        if (!model.isScalar()) {
            Datum spelt = seen.kind() == Datum.Kind.STRING ? PrintedDatum.read(seen.text()) : seen;
            return !spelt.isScalar() && between(spelt, model);
        } else if (model.kind() == Datum.Kind.STRING) {
            return seen.text().equals(model.text()) && !seen.equals(Datum.NULL);
        } else if (model.equals(Datum.NULL)) {
            // The string "null" is what careless code makes of one.
            return seen.equals(Datum.NULL);
        }
        String one = asNumber(seen.text());
        String other = asNumber(model.text());
        return one.equals(other)
                || (NUMBER.matcher(one).matches()
                        && NUMBER.matcher(other).matches()
                        && new BigDecimal(one).compareTo(new BigDecimal(other)) == 0);
    }

    /** Promela's booleans are bits. */
    private static String asNumber(String word) {
        return word.equals("true") ? "1" : word.equals("false") ? "0" : word;
    }

    private static boolean ofRecord(Datum seen, Datum model) {
        boolean isTyped = !seen.text().isEmpty() || seen.member(TYPE) != null;
        if (seen.kind() == Datum.Kind.BAG || (isTyped && !model.text().isEmpty() && !isNamed(seen, model.text()))) {
            return false;
        }
        for (int i = 0; i < seen.keys().size(); i++) {
            String name = seen.keys().get(i).text();
            Datum field = model.member(name);
            if (!name.equals(TYPE) && (field == null || !between(seen.parts().get(i), field))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNamed(Datum seen, String name) {
        Datum type = seen.member(TYPE);
        return (type == null ? seen.text() : type.text()).equals(name);
    }

    private static boolean ofCollection(Datum seen, Datum model) {
        if (seen.kind() == Datum.Kind.MAP || seen.kind() == Datum.Kind.RECORD) {
            // An empty map is printed as an empty set is.
            return seen.kind() == Datum.Kind.MAP
                    && seen.parts().isEmpty()
                    && model.parts().isEmpty();
        }
        return (seen.kind() == Datum.Kind.SEQUENCE && model.kind() == Datum.Kind.SEQUENCE)
                ? inOrder(seen.parts(), model.parts())
                : inAnyOrder(seen.parts(), model.parts());
    }

    private static List<Datum> entries(Datum map) {
        return IntStream.range(0, map.keys().size())
                .mapToObj(i -> Datum.sequence(
                        List.of(key(map.keys().get(i)), map.parts().get(i))))
                .toList();
    }

    /** JSON has only strings for keys. */
    private static Datum key(Datum key) {
        return key.equals(Datum.string(Datum.NULL.text())) ? Datum.NULL : key;
    }

    private static boolean inOrder(List<Datum> seen, List<Datum> model) {
        return seen.size() == model.size()
                && IntStream.range(0, seen.size()).allMatch(i -> between(seen.get(i), model.get(i)));
    }

    /** An element that shows few fields can agree with several, so this looks for a perfect matching. */
    private static boolean inAnyOrder(List<Datum> seen, List<Datum> model) {
        int[] partners = new int[model.size()];
        Arrays.fill(partners, -1);
        return seen.size() == model.size()
                && IntStream.range(0, seen.size())
                        .allMatch(element -> place(element, seen, model, partners, new BitSet()));
    }

    private static boolean place(int element, List<Datum> seen, List<Datum> model, int[] partners, BitSet tried) {
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] < 0 && between(seen.get(element), model.get(i))) {
                partners[i] = element;
                return true;
            }
        }
        for (int i = 0; i < partners.length; i++) {
            if (partners[i] >= 0 && !tried.get(i) && between(seen.get(element), model.get(i))) {
                tried.set(i);
                if (place(partners[i], seen, model, partners, tried)) {
                    partners[i] = element;
                    return true;
                }
            }
        }
        return false;
    }
}
