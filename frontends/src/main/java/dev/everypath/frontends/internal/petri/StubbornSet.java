package dev.everypath.frontends.internal.petri;

/**
 * Chooses which of the enabled transitions to fire from a marking, on one thread and without allocating.
 *
 * <p>A set is stubborn if it holds the rivals of each enabled member and, for each other member, the helpers of one test
 * that fails. Firings outside the set then neither enable nor disable a member, so a member can always go first.
 */
final class StubbornSet {
    /** The tokens in each place. */
    interface Marking {
        long tokens(int place);
    }

    private final Conflicts conflicts;
    private final int[] enabled;
    private int enabledCount;

    /** An entry counts only while it equals the clock for its array, which saves clearing them. */
    private final long[] enabledAt;

    private final long[] barredAt;
    private final long[] chosenAt;
    private final long[] memberAt;
    private final long[] groupAt;
    private long marking;
    private long attempt;
    private long choice;

    private final int[] members;
    private int memberCount;
    private int enabledMembers;
    private int fewest;

    StubbornSet(Conflicts conflicts) {
        int count = conflicts.transitions();
        this.conflicts = conflicts;
        this.enabled = new int[count];
        this.enabledAt = new long[count];
        this.barredAt = new long[count];
        this.chosenAt = new long[count];
        this.memberAt = new long[count];
        this.groupAt = new long[conflicts.groups.length];
        this.members = new int[count];
    }

    /** Begins with another marking. */
    void clear() {
        marking++;
        enabledCount = 0;
    }

    void addEnabled(int transition) {
        enabled[enabledCount++] = transition;
        enabledAt[transition] = marking;
        if (conflicts.keepsRuns && conflicts.holdUpReduction.get(transition)) {
            barredAt[transition] = marking;
        }
    }

    int enabledCount() {
        return enabledCount;
    }

    /** Says how many of the enabled transitions must fire. If that is not all, {@link #keeps} says which. */
    int choose(Marking tokens) {
        fewest = enabledCount;
        if (fewest > 1 && !conflicts.keepsRuns && conflicts.visible.length > 0) {
            // A run that changes what the properties see has a member in it, so no run is put off for ever.
            begin();
            if (!addAll(conflicts.visible) || !close(tokens)) {
                return enabledCount;
            } else if (enabledMembers > 0) {
                keep();
                return fewest;
            }
        }
        for (int i = 0; i < enabledCount && fewest > 1; i++) {
            begin();
            if (add(enabled[i]) && close(tokens)) {
                keep();
            }
            // A set that has this transition has all of its set too, and so cannot be better.
            barredAt[enabled[i]] = marking;
        }
        return fewest;
    }

    /** Whether to fire the transition at this position among the enabled ones. */
    boolean keeps(int position) {
        return chosenAt[enabled[position]] == choice;
    }

    private void begin() {
        attempt++;
        memberCount = 0;
        enabledMembers = 0;
    }

    /** Says whether the set became stubborn while it was still of use. */
    private boolean close(Marking tokens) {
        for (int next = 0; next < memberCount; next++) {
            int member = members[next];
            if (enabledAt[member] == marking) {
                for (int group : conflicts.rivals[member]) {
                    if (!addGroup(group)) {
                        return false;
                    }
                }
            } else if (!addGroup(failingTest(member, tokens).helpers())) {
                return false;
            }
        }
        return true;
    }

    private Conflicts.Test failingTest(int disabled, Marking tokens) {
        for (Conflicts.Test test : conflicts.tests[disabled]) {
            if (!test.passes(tokens.tokens(test.place()))) {
                return test;
            }
        }
        throw new IllegalStateException("transition " + disabled + " is enabled, but did not fire");
    }

    private boolean addGroup(int group) {
        boolean isKnown = groupAt[group] == attempt;
        groupAt[group] = attempt;
        return isKnown || addAll(conflicts.groups[group]);
    }

    private boolean addAll(int[] transitions) {
        for (int transition : transitions) {
            if (!add(transition)) {
                return false;
            }
        }
        return true;
    }

    private boolean add(int transition) {
        if (memberAt[transition] == attempt) {
            return true;
        }
        memberAt[transition] = attempt;
        members[memberCount++] = transition;
        return enabledAt[transition] != marking || (barredAt[transition] != marking && ++enabledMembers < fewest);
    }

    private void keep() {
        choice++;
        fewest = enabledMembers;
        for (int i = 0; i < memberCount; i++) {
            chosenAt[members[i]] = choice;
        }
    }
}
