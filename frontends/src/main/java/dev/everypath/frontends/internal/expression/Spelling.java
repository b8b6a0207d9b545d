package dev.everypath.frontends.internal.expression;

import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Helps a user who has mistyped a name. */
public final class Spelling {
    private static final int MOST_LISTED = 20;
    private static final int LONGEST_COMPARED = 200;

    private Spelling() {}

    /** The end of a message: {@code "; did you mean 'x'?"}, or empty if no known name is close. */
    public static String didYouMean(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse("");
    }

    /** The names, separated by commas; of a long list, the start and the number left out. */
    public static String list(Collection<String> names) {
        String start = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return names.size() <= MOST_LISTED ? start : start + " and " + (names.size() - MOST_LISTED) + " more";
    }

    /** Names a character that is invisible, or that may look like another. */
    public static String character(int point) {
        String name = Objects.requireNonNullElse(Character.getName(point), "unassigned");
        return String.format(Locale.ROOT, "the character U+%04X (%s)", point, name.toLowerCase(Locale.ROOT));
    }

    /** The first of the known names that are fewest edits away, if that is few for a name of this length. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        String best = null;
        int tooFar = (typed.length() + 1) / 3 + 1;
        for (String name : known) {
            if (Math.abs(name.length() - typed.length()) < tooFar) {
                int edits = edits(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (edits < tooFar) {
                    tooFar = edits;
                    best = name;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
