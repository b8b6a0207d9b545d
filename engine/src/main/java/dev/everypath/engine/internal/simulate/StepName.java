package dev.everypath.engine.internal.simulate;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a user calls a step: its position among the enabled ones, as in {@code @2}, or any of its process, its command
 * and its {@code file:line}, in that order. The same of a rendezvous's receiver may follow. Spacing is free.
 */
public record StepName(String text) {
    /** Whether this name fits the step in any way but by its position. */
    public boolean fits(StepLabel label) {
        return label.command().equals(text) || spells(partsWithPartner(label));
    }

    /** The choices that this name fits in the closest way that it fits any. */
    List<Choice> select(List<Choice> choices) {
        if (text.matches("@[1-9][0-9]{0,8}")) {
            int position = Integer.parseInt(text.substring(1));
            return position <= choices.size() ? List.of(choices.get(position - 1)) : List.of();
        }
        List<Predicate<StepLabel>> ways = List.of(
                label -> label.command().equals(text),
                label -> spells(parts(label)),
                label -> spells(partsWithPartner(label)));
        for (Predicate<StepLabel> fits : ways) {
            List<Choice> fitting =
                    choices.stream().filter(choice -> fits.test(choice.label())).toList();
            if (!fitting.isEmpty()) {
                return fitting;
            }
        }
        return List.of();
    }

    /** For each part of a label, the ways to write it. */
    private static List<List<String>> parts(StepLabel label) {
        List<List<String>> parts = new ArrayList<>();
        parts.add(List.of(label.process(), upTo(':', label.process())));
        String command = label.command();
        parts.add(label.process().isEmpty() ? List.of(command, upTo('(', command)) : List.of(command));
        Origin origin = label.origin();
        if (origin != null) {
            String place = origin.fileAndLine();
            int folderEnd = Math.max(place.lastIndexOf('/'), place.lastIndexOf('\\'));
            parts.add(List.of(place, place.substring(folderEnd + 1)));
        }
        return parts;
    }

    private static List<List<String>> partsWithPartner(StepLabel label) {
        List<List<String>> parts = parts(label);
        StepLabel partner = label.partner();
        if (partner != null) {
            parts.addAll(parts(partner));
        }
        return parts;
    }

    private static String upTo(char mark, String whole) {
        return whole.indexOf(mark) < 0 ? whole : whole.substring(0, whole.indexOf(mark));
    }

    /** Whether the name is made of some of these parts, in their order. */
    private boolean spells(List<List<String>> parts) {
        Set<Integer> reached = new HashSet<>(Set.of(0));
        for (List<String> spellings : parts) {
            for (int from : List.copyOf(reached)) {
                for (String spelling : spellings) {
                    reached.add(skip(spelling, from));
                }
            }
        }
        return !text.isBlank() && reached.contains(text.length());
    }

    /** Where the next word starts if the name has this part at {@code from}; otherwise {@code from}. */
    private int skip(String part, int from) {
        int at = from;
        for (int i = 0; i < part.length(); i++) {
            if (!Character.isWhitespace(part.charAt(i))) {
                at = skipSpaces(at);
                if (at == text.length() || text.charAt(at++) != part.charAt(i)) {
                    return from;
                }
            }
        }
        int next = skipSpaces(at);
        return next > at || at == text.length() ? next : from;
    }

    private int skipSpaces(int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
