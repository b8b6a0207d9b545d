package dev.everypath.frontends.internal.datum;

import dev.everypath.engine.internal.space.Collected;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a value in a state by its path, which may name a variable, all the cells of one, or a part of one. */
public final class StateData {
    private static final String SIZE = "size";
    private static final int LONGEST_PATH = 1000;
    private static final int LONGEST_VALUE = 200;

    private final Map<String, Value> variables;

    public StateData(PlainState state) {
        variables = state.variables();
    }

    /**
     * Says how the model differs from what was seen at this path; empty if they agree.
     *
     * @param witness where it was seen, such as {@code the log}
     */
    public Optional<String> against(String path, Datum seen, String witness) {
        Datum value = at(path);
        if (value != null && Agreement.between(seen, value)) {
            return Optional.empty();
        }
        String name = Wording.shorten(path, LONGEST_VALUE);
        String other = witness + " has " + Wording.shorten(seen.toString(), LONGEST_VALUE);
        if (value != null) {
            return Optional.of("the model has " + name + " = " + Wording.shorten(value.toString(), LONGEST_VALUE)
                    + ", but " + other);
        }
        return unknown(path)
                .or(() -> seen.equals(Datum.NULL)
                        ? Optional.empty()
                        : Optional.of("the model has no " + name + ", but " + other));
    }

    /** Says so if nothing can agree at this path, as it names neither a value nor a key that a map lacks. */
    public Optional<String> unknown(String path) {
        int step = lastStep(path);
        Datum whole = step <= 0 || path.charAt(step) != '[' ? null : at(path.substring(0, step));
        if ((whole != null && (whole.kind() == Datum.Kind.MAP || whole.equals(Datum.bag(List.of()))))
                || at(path) != null) {
            return Optional.empty();
        }
        String hint = Spelling.didYouMean(path, names());
        return Optional.of("the model has no variable '" + Wording.shorten(path, LONGEST_VALUE) + "'"
                + (hint.isEmpty() ? "; it has " + Spelling.list(variables.keySet()) : hint));
    }

    private @Nullable Datum at(String path) {
        Value value = variables.get(path);
        if (value != null) {
            return PrintedDatum.read(value.text());
        } else if (path.length() > LONGEST_PATH) {
            return null;
        }
        Datum assembled = assembled(path);
        int step = lastStep(path);
        if (assembled != null || step <= 0) {
            return assembled;
        }
        Datum whole = at(path.substring(0, step));
        return whole == null ? null : part(whole, path.substring(step));
    }

    private static @Nullable Datum part(Datum whole, String step) {
        if (step.charAt(0) == '.') {
            boolean isSize = step.equals("." + SIZE) && !whole.isScalar() && whole.kind() != Datum.Kind.RECORD;
            return isSize ? Datum.word(Integer.toString(whole.parts().size())) : whole.member(step.substring(1));
        }
        String key = step.substring(1, step.length() - 1);
        if (whole.kind() == Datum.Kind.SEQUENCE && key.matches("[0-9]{1,9}")) {
            int index = Integer.parseInt(key);
            return index < whole.parts().size() ? whole.parts().get(index) : null;
        }
        Datum wanted = PrintedDatum.read(key);
        for (int i = 0; i < whole.keys().size(); i++) {
            if (Agreement.between(wanted, whole.keys().get(i))) {
                return whole.parts().get(i);
            }
        }
        return null;
    }

    /** Arrays and objects are listed one cell at a time; this puts those below a path together again. */
    private @Nullable Datum assembled(String path) {
        Set<String> steps = new LinkedHashSet<>();
        for (String name : variables.keySet()) {
            if (name.length() > path.length() + 1 && name.startsWith(path) && isStep(name.charAt(path.length()))) {
                steps.add(name.substring(path.length(), endOfStep(name, path.length())));
            }
        }
        if (steps.isEmpty()) {
            return null;
        }
        Value size = variables.get(path + "." + SIZE);
        Collected collection = size != null && size.data() instanceof Long ? size.members() : null;
        if (collection != null) {
            steps.remove("." + SIZE);
        }
        List<Datum> keys = new ArrayList<>();
        List<Datum> parts = new ArrayList<>();
        for (String step : steps) {
            keys.add(
                    step.charAt(0) == '.'
                            ? Datum.word(step.substring(1))
                            : PrintedDatum.read(step.substring(1, Math.max(1, step.length() - 1))));
            parts.add(Objects.requireNonNullElse(at(path + step), Datum.NULL));
        }
        if (collection != null) {
            return collection.kind() == Collected.Kind.MAP ? Datum.map(keys, parts) : Datum.sequence(parts);
        } else if (steps.stream().anyMatch(step -> step.charAt(0) == '.')) {
            return new Datum(Datum.Kind.RECORD, "", keys, parts);
        }
        boolean isArray =
                IntStream.range(0, keys.size()).allMatch(i -> keys.get(i).equals(Datum.word(Integer.toString(i))));
        return isArray ? Datum.sequence(parts) : Datum.map(keys, parts);
    }

    private Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (String name : variables.keySet()) {
            for (int end = 0; end < name.length(); ) {
                end = endOfStep(name, end);
                names.add(name.substring(0, end));
            }
        }
        return names;
    }

    private static boolean isStep(char c) {
        return c == '.' || c == '[';
    }

    private static int lastStep(String path) {
        int last = 0;
        for (int start = 0; start < path.length(); start = endOfStep(path, start)) {
            last = start;
        }
        return last > 0 && path.charAt(last) == '[' && !path.endsWith("]") ? 0 : last;
    }

    /** A key can hold dots and brackets of its own. */
    private static int endOfStep(String path, int start) {
        int depth = path.charAt(start) == '[' ? 1 : 0;
        boolean isQuoted = false;
        for (int at = start + 1; at < path.length(); at++) {
            char c = path.charAt(at);
            if (isQuoted) {
                at += c == '\\' ? 1 : 0;
                isQuoted = c != '"';
            } else if (depth == 0 && isStep(c)) {
                return at;
            } else if (depth > 0) {
                isQuoted = c == '"';
                depth += c == '[' ? 1 : c == ']' ? -1 : 0;
            }
        }
        return path.length();
    }
}
