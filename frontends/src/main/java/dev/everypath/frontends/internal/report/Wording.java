package dev.everypath.frontends.internal.report;

import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers and columns as reports print them, the same in every locale. */
public final class Wording {
    /** What stands for a step in which nobody moves. */
    public static final String PAUSE = "(nothing happens)";

    private static final int LONGEST_LIST = 400;
    private static final Set<String> BLANKS = Set.of("0", "false", "[]", "{}");

    private Wording() {}

    public static String number(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A sentence on how many of these have a count, with the names of those that have none. */
    public static String coverage(Map<String, Long> counts, String noun) {
        List<String> missed = counts.entrySet().stream()
                .filter(count -> count.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
        return Printable.line("Covered: " + number(counts.size() - missed.size()) + " of " + count(counts.size(), noun)
                + (missed.isEmpty() ? "." : "; not " + shorten(Spelling.list(missed), LONGEST_LIST) + "."));
    }

    /** What stands for the middle of a long run. */
    public static String stepsLeftOut(int steps) {
        return "... " + count(steps, "step") + " left out ...";
    }

    /** Among many variables, such as the places of a net, those with such a value would hide the rest. */
    public static boolean isBlank(String value) {
        return BLANKS.contains(value);
    }

    static String seconds(long millis) {
        return millis / 1000 + "." + millis % 1000 / 100 + millis % 100 / 10 + " s";
    }

    public static String shorten(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 3)) + "...";
    }

    /** At most so many lines, the last of which counts those left out. */
    public static List<String> atMost(int most, List<String> lines) {
        if (lines.size() <= most) {
            return lines;
        }
        List<String> shown = new ArrayList<>(lines.subList(0, most - 1));
        shown.add("and " + number(lines.size() - shown.size()) + " more");
        return shown;
    }

    static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** The items, each but the last with the mark after it, on as few lines of this width as hold them. */
    public static List<String> fill(List<String> items, String mark, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i + 1 < items.size() ? mark : "");
            if (!line.isEmpty() && line.length() + 1 + item.length() > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(item);
        }
        if (!items.isEmpty()) {
            lines.add(line.toString());
        }
        return lines;
    }

    /** One line for each row. A cell longer than {@code widest} pushes its own row out, and no other. */
    public static List<String> table(List<List<String>> rows, int widest) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                int width = row.get(column).length();
                widths[column] = Math.max(widths[column], width <= widest ? width : 0);
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                if (widths[column] > 0 || !cell.isEmpty()) {
                    line.append("  ").append(cell).append(" ".repeat(Math.max(0, widths[column] - cell.length())));
                }
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
