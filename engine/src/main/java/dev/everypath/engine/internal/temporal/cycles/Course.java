package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.temporal.graph.Teams;
import java.util.Arrays;
import java.util.OptionalInt;

/**
 * A run in the graph, before it is replayed. Step {@code i} leads from state {@code i} to state {@code i + 1}. In a
 * lasso the last state is the one at which the loop starts.
 */
public final class Course {
    private static final int NO_LOOP = -1;

    private int[] states = new int[16];
    private int[] teams = new int[16];
    private int steps;
    private int loopStart = NO_LOOP;
    private boolean isShortest;

    public Course(int first) {
        states[0] = first;
    }

    public int steps() {
        return steps;
    }

    public int state(int index) {
        return states[index];
    }

    public int last() {
        return states[steps];
    }

    public int team(int step) {
        return teams[step];
    }

    public OptionalInt loopStart() {
        return loopStart == NO_LOOP ? OptionalInt.empty() : OptionalInt.of(loopStart);
    }

    public boolean isShortest() {
        return isShortest;
    }

    public void add(int state, int team) {
        if (steps + 1 == states.length) {
            states = Arrays.copyOf(states, 2 * states.length);
            teams = Arrays.copyOf(teams, states.length);
        }
        teams[steps++] = team;
        states[steps] = state;
        isShortest = false;
    }

    /** Goes on with a run that starts where this one ends. */
    public void append(Course rest) {
        boolean shortest = rest.steps == 0 ? isShortest : steps == 0 && rest.isShortest;
        if (rest.loopStart != NO_LOOP) {
            loopStart = steps + rest.loopStart;
        }
        for (int step = 0; step < rest.steps; step++) {
            add(rest.state(step + 1), rest.team(step));
        }
        isShortest = shortest;
    }

    /** The same lasso without the steps that nobody takes and that change nothing, save one if the loop has no other. */
    public Course withoutPauses() {
        Course brisk = new Course(states[0]);
        for (int step = 0; step < steps; step++) {
            if (step == loopStart) {
                brisk.startLoop();
            }
            boolean isPause = states[step] == states[step + 1] && teams[step] == Teams.NOBODY;
            if (!isPause || (step == steps - 1 && brisk.loopStart == brisk.steps)) {
                brisk.add(states[step + 1], teams[step]);
            }
        }
        brisk.isShortest = isShortest;
        brisk.tighten();
        return brisk;
    }

    void markShortest() {
        isShortest = true;
    }

    void startLoop() {
        loopStart = steps;
    }

    /** Writes the same infinite run with fewer steps: an automaton may go round the model's loop several times. */
    void tighten() {
        if (loopStart == NO_LOOP) {
            return;
        }
        int length = steps - loopStart;
        int period = 1;
        while (length % period != 0 || !repeatsEvery(period)) {
            period++;
        }
        steps = loopStart + period;
        while (loopStart > 0 && isSameStep(loopStart - 1, steps - 1)) {
            loopStart--;
            steps--;
        }
    }

    private boolean repeatsEvery(int period) {
        for (int step = loopStart + period; step < steps; step++) {
            if (!isSameStep(step, step - period)) {
                return false;
            }
        }
        return true;
    }

    private boolean isSameStep(int one, int other) {
        return states[one] == states[other] && teams[one] == teams[other];
    }
}
