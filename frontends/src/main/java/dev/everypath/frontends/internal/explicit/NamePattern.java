package dev.everypath.frontends.internal.explicit;

import java.util.Arrays;
import java.util.BitSet;

/** A name in which {@code *} stands for any text, and {@code #} for any text without a dot. */
record NamePattern(String text) {
    boolean hasWildcard() {
        return text.indexOf('*') >= 0 || text.indexOf('#') >= 0;
    }

    /** The numbers of the names that it matches whole. */
    BitSet select(NameTable names) {
        BitSet selected = new BitSet();
        boolean[] reached = new boolean[text.length() + 1];
        for (int number = 0; number < names.size(); number++) {
            if (matches(names.get(number), reached)) {
                selected.set(number);
            }
        }
        return selected;
    }

    /** Follows all ways to match at once, so that no pattern takes exponential time. */
    private boolean matches(String name, boolean[] reached) {
        Arrays.fill(reached, false);
        reached[0] = true;
        skipWildcards(reached);
        for (int i = 0; i < name.length(); i++) {
            if (!consume(name.charAt(i), reached)) {
                return false;
            }
            skipWildcards(reached);
        }
        return reached[text.length()];
    }

    /** Returns whether any way is left. */
    private boolean consume(char next, boolean[] reached) {
        boolean any = false;
        reached[text.length()] = false;
        for (int at = text.length() - 1; at >= 0; at--) {
            if (reached[at]) {
                char wanted = text.charAt(at);
                boolean stays = wanted == '*' || (wanted == '#' && next != '.');
                reached[at] = stays;
                reached[at + 1] |= wanted == next;
                any |= stays || wanted == next;
            }
        }
        return any;
    }

    private void skipWildcards(boolean[] reached) {
        for (int at = 0; at < text.length(); at++) {
            reached[at + 1] |= reached[at] && (text.charAt(at) == '*' || text.charAt(at) == '#');
        }
    }
}
