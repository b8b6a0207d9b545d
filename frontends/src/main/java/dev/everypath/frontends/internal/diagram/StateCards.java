package dev.everypath.frontends.internal.diagram;

import dev.everypath.engine.internal.space.Collected;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The text of each state in a picture. What is the same in all of them is said once, in a note. */
final class StateCards {
    private static final int MOST_LINES = 16;
    private static final int MOST_MEMBERS = 6;
    private static final int MOST_DETAILS = 100;
    private static final int MOST_NOTES = 4;
    private static final int FEW_VARIABLES = 6;
    private static final int LINE_WIDTH = 60;
    private static final int NOTE_WIDTH = 100;
    private static final int DETAIL_WIDTH = 300;

    private final Map<String, String> constants = new LinkedHashMap<>();
    private final Set<String> blanks = new TreeSet<>();
    private final boolean hidesBlanks;

    StateCards(List<PlainState> states) {
        Set<String> names = new HashSet<>();
        for (int i = 0; i < states.size(); i++) {
            Map<String, Value> values = states.get(i).variables();
            names.addAll(values.keySet());
            if (i == 0 && states.size() > 1) {
                values.forEach((name, value) -> constants.put(name, value.text()));
            }
            constants.entrySet().removeIf(constant -> {
                Value value = values.get(constant.getKey());
                return value == null || !value.text().equals(constant.getValue());
            });
        }
        hidesBlanks = names.size() - constants.size() > FEW_VARIABLES;
    }

    List<String> lines(PlainState state) {
        List<String> lines = locations(state);
        state.variables().forEach((name, value) -> {
            if (!constants.containsKey(name) && isShown(value.text())) {
                lines.addAll(assignment(name, value));
            }
        });
        return shortened(lines, MOST_LINES, LINE_WIDTH);
    }

    List<String> details(PlainState state) {
        List<String> lines = locations(state);
        state.variables().forEach((name, value) -> {
            if (isShown(value.text())) {
                lines.add(name + " = " + value.text());
            }
        });
        return shortened(lines, MOST_DETAILS, DETAIL_WIDTH);
    }

    /** To be asked for after the cards. */
    List<String> notes() {
        List<String> same = new ArrayList<>();
        constants.forEach((name, value) -> {
            if (isShown(value)) {
                same.add(Wording.shorten(name + " = " + value, LINE_WIDTH));
            }
        });
        if (!same.isEmpty()) {
            same.set(0, "In every state drawn: " + same.get(0));
        }
        List<String> filled = Wording.fill(same, ",", NOTE_WIDTH);
        List<String> notes = new ArrayList<>(filled.subList(0, Math.min(filled.size(), MOST_NOTES)));
        if (filled.size() > MOST_NOTES) {
            notes.add("and more that does not change");
        }
        if (!blanks.isEmpty()) {
            notes.add("Values that are " + String.join(" or ", blanks) + " are left out.");
        }
        return notes;
    }

    private boolean isShown(String value) {
        if (hidesBlanks && Wording.isBlank(value)) {
            blanks.add(value);
            return false;
        }
        return true;
    }

    /** Cut off on one line, different collections would often read alike. */
    private static List<String> assignment(String name, Value value) {
        String line = name + " = " + value.text();
        Collected members = value.members();
        if (line.length() <= LINE_WIDTH || members == null || members.kind() == Collected.Kind.MAP) {
            return List.of(line);
        }
        return Stream.concat(
                        Stream.of(name + ":"),
                        Wording.atMost(MOST_MEMBERS, members.texts()).stream().map(member -> "  " + member))
                .toList();
    }

    private static List<String> locations(PlainState state) {
        List<String> places = new ArrayList<>();
        state.locations().forEach((process, location) -> places.add(process + " at " + location));
        return places;
    }

    private static List<String> shortened(List<String> lines, int most, int width) {
        return Wording.atMost(most, lines).stream()
                .map(line -> Wording.shorten(line, width))
                .toList();
    }
}
